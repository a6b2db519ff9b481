#include "ui/viewport/viewport.h"

#include "ui/render/pictures.h"
#include "ui/viewport/floating_panels.h"
#include "ui/viewport/marks.h"
#include "ui/viewport/view_cube.h"
#include "ui/widgets/qt_types.h"

#include <QElapsedTimer>

namespace trunnion {

using namespace std::chrono_literals;

constexpr auto restDelay = 180ms;

Viewport::Viewport(Editor& editor, Stage& stage, const Appearances& appearances, QWidget* parent)
    : QWidget(parent), editor_(editor), stage_(stage), appearances_(appearances), lookout_(editor, stage) {
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumSize(320, 240);
    restTimer_.setSingleShot(true);
    restTimer_.callOnTimeout(this, &Viewport::comeToRest);
    connect(&navigator_, &Navigator::menuWanted, this, [this](const QPointF& at) {
        if (editor_.tool()) {
            escape();
            return;
        }
        selecting_->selectForMenu(pointerAt(at));
        Q_EMIT contextMenuWanted(mapToGlobal(at.toPoint()));
    });
    addPanels();
    followEditor();
    QTimer::singleShot(0, this, &Viewport::refresh);
}

Viewport::~Viewport() = default;

void Viewport::addPanels() {
    auto* toast = new Toast(this);
    switchBar_ = new SwitchBar(this);
    auto* cube = new ViewCube(navigator_, this);
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->addWidget(cube, 0, 0, Qt::AlignTop | Qt::AlignRight);
    grid->addWidget(toast, 0, 0, Qt::AlignTop | Qt::AlignHCenter);
    grid->addWidget(switchBar_, 0, 0, Qt::AlignBottom | Qt::AlignHCenter);
    connect(switchBar_, &SwitchBar::pressed, this, &Viewport::trigger);

    subscriptions_.push_back(editor_.notify.connect([toast](const Notice& notice) { toast->display(notice); }));
    subscriptions_.push_back(selecting_->amountWanted.connect([this](const Handle& handle) { askAmount(handle); }));
    subscriptions_.push_back(lookout_.changed.connect([this, cube] {
        cube->setVisible(!lookout_.viewpoint() && !stage_.walking());
        update();
    }));
}

AmountPrompt* Viewport::askAmount(const Handle& handle) {
    auto* prompt = new AmountPrompt(editor_, handle, this);
    const Shot now = shot();
    const std::vector<Pixel> outline = handle.outline(now.camera);
    const Pixel beside = outline.empty() ? now.size() / 2.0 : outline.back() + now.margin + 14.0;
    const glm::ivec2 at =
        glm::clamp(glm::ivec2(beside), {0, 0}, glm::ivec2(width() - prompt->width(), height() - prompt->height()));
    prompt->move(at.x, at.y);
    return prompt;
}

void Viewport::followEditor() {
    for (const Signal<>* signal :
         std::initializer_list<const Signal<>*>{&editor_.selectionChanged, &editor_.hoverChanged, &editor_.viewChanged,
                                                &editor_.overlaysChanged, &stage_.tintsChanged})
        subscriptions_.push_back(signal->connect([this] { update(); }));
    for (const Signal<PartIndex>* signal : {&stage_.lookChanged, &appearances_.changed})
        subscriptions_.push_back(signal->connect([this](PartIndex) { update(); }));
    subscriptions_.push_back(scenery_.changed.connect([this] { update(); }));
    // These may come in the middle of an edit, when a tool cannot yet be asked what it shows.
    const auto refreshSoon = [this] {
        update();
        QTimer::singleShot(0, this, &Viewport::refresh);
    };
    subscriptions_.push_back(editor_.selectionChanged.connect(refreshSoon));
    subscriptions_.push_back(editor_.modeChanged.connect(refreshSoon));
    subscriptions_.push_back(editor_.environment().applied.connect([refreshSoon](const ChangeSet&) { refreshSoon(); }));
    subscriptions_.push_back(editor_.toolChanged.connect([this] { followTool(); }));
    subscriptions_.push_back(editor_.shownPosesChanged.connect([this] {
        resting_ = false;
        restTimer_.start(restDelay);
        update();
    }));
}

void Viewport::followTool() {
    if (editor_.tool()) {
        editor_.hover({});
        qApp->installEventFilter(this);
        setFocus();
        refresh();
    } else {
        qApp->removeEventFilter(this);
        QTimer::singleShot(0, this, &Viewport::refresh);
    }
    update();
}

void Viewport::refresh() {
    const std::shared_ptr<Tool> tool = activeTool();
    switchBar_->display(tool->switches());
    if (const QString hint = translated(tool->hint()); std::exchange(hint_, hint) != hint)
        Q_EMIT hintChanged(hint);
}

Pointer Viewport::pointerAt(const QPointF& at) const {
    const Shot now = shot();
    return {now.camera, Pixel(at.x(), at.y()) - now.margin};
}

void Viewport::send(void (Tool::*handler)(const Pointer&), const QMouseEvent& event) {
    Pointer pointer = pointerAt(event.position());
    navigator_.pinCamera();
    pointer.pressed = event.buttons().testFlag(Qt::LeftButton);
    pointer.shift = event.modifiers().testFlag(Qt::ShiftModifier);
    pointer.control = event.modifiers().testFlag(Qt::ControlModifier);
    const std::shared_ptr<Tool> tool = activeTool();
    std::invoke(handler, *tool, pointer);
    refresh();
    // Pointing alone changes the picture only through the editor's hover, or at a handle.
    if (tool != selecting_ || handler != &Tool::move || pointer.pressed || !selecting_->handles().empty())
        update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    send(&Tool::move, *event);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    send(&Tool::press, *event);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    send(&Tool::release, *event);
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    send(&Tool::doubleClick, *event);
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    editor_.hover({});
}

void Viewport::contextMenuEvent(QContextMenuEvent* event) {
    // The right button's own menu waits for its release, since it may yet orbit.
    if (event->reason() == QContextMenuEvent::Keyboard)
        Q_EMIT contextMenuWanted(event->globalPos());
}

bool Viewport::startsAmount(const QKeyEvent& event) const {
    return selecting_->heldAmount() && event.text().size() == 1 && QString("0123456789.,+-(").contains(event.text());
}

bool Viewport::event(QEvent* event) {
    // Digits otherwise turn the view.
    if (event->type() != QEvent::ShortcutOverride || !startsAmount(static_cast<QKeyEvent&>(*event)))
        return QWidget::event(event);
    event->accept();
    return true;
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        if (selecting_->heldAmount() || !lookout_.leave())
            escape();
    } else if (startsAmount(*event)) {
        const Handle handle = *selecting_->activeHandle();
        // A number with no sign goes the way of the drag.
        const bool backwards = *selecting_->heldAmount() < 0 && !QString("+-").contains(event->text());
        escape();
        askAmount(handle)->begin((backwards ? "-" : "") + event->text());
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool Viewport::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const auto* widget = qobject_cast<QWidget*>(watched);
    const auto& press = static_cast<QKeyEvent&>(*event);
    const bool chord = press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (!widget || widget->window() != window() || widget->testAttribute(Qt::WA_InputMethodEnabled) || chord)
        return false;
    const int key = press.key() == Qt::Key_Tab ? '\t' : press.key();
    const std::vector<ToolSwitch> switches = activeTool()->switches();
    if (key != Qt::Key_Escape && std::ranges::count(switches, key, &ToolSwitch::key) == 0)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        key == Qt::Key_Escape ? escape() : trigger(static_cast<char>(key));
    return true;
}

void Viewport::trigger(char key) {
    const std::shared_ptr<Tool> tool = activeTool();
    const std::vector<ToolSwitch> switches = tool->switches();
    if (const auto found = std::ranges::find(switches, key, &ToolSwitch::key); found != switches.end())
        found->trigger();
    refresh();
    update();
}

void Viewport::escape() {
    if (const std::shared_ptr<Tool> tool = activeTool(); !tool->cancel())
        editor_.setTool(nullptr);
    refresh();
    update();
}

void Viewport::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && scene_)
        scene_->setPalette(palette());
    QWidget::changeEvent(event);
}

Result<> Viewport::start() {
    if (!renderer_) {
        editor_.busy();
        renderer_ = Renderer::create();
    }
    if (!*renderer_)
        return refuse(renderer_->error());
    if (!scene_)
        scene_ = std::make_unique<ViewportScene>(editor_, stage_, appearances_, ***renderer_, palette());
    return {};
}

Shot Viewport::shot() const {
    const ViewState view = editor_.view();
    Shot shot{camera(), devicePixelRatioF(), backdropOf(editor_.environment(), backdropFor(palette())), view.grid,
              view.seeThrough && !stage_.walking()};
    if (const std::optional<Viewpoint> viewpoint = lookout_.viewpoint())
        shot.lookFrom(*viewpoint);
    if (scene_)
        scene_->light(shot);
    if (stage_.land()) {
        shot.staged = true;
        shot.grid = false;
        shot.backdrop = backdropOf(editor_.environment(), {Colour::fromRgb(0x7fb0e0), Colour::fromRgb(0xe2edf5)});
    }
    return shot;
}

void Viewport::comeToRest() {
    if (scene_) {
        scene_->settle();
        Renderer& renderer = ***renderer_;
        QElapsedTimer clock;
        clock.start();
        const bool unfinished = (fineFrameTime_ >= 50ms || renderer.isHeavy(shot())) && renderer.advanceFine(shot());
        begunFor_ += std::chrono::milliseconds(clock.elapsed());
        if (unfinished)
            return restTimer_.start(0ms);
    }
    resting_ = true;
    update();
}

const QImage& Viewport::drawModel(const Overlay& toolOverlay) {
    Renderer& renderer = ***renderer_;
    std::vector<Figure> live = scene_->catchUp(activeTool()->lifted(), lookout_.audience());
    const auto addGhosts = [&](const Overlay& overlay) {
        for (const GhostPart& ghost : overlay.ghosts)
            live.push_back(scene_->ghostOf(ghost, overlay.ghostTone));
    };
    addGhosts(toolOverlay);
    for (const auto& [owner, overlay] : editor_.overlays())
        addGhosts(overlay);

    // A draft comes first when a fine frame would be felt: always sooner while the camera moves than after an edit.
    const Shot now = shot();
    renderer.placeProps(scenery_.propsFor(now));
    const bool moving = std::exchange(drawnFrom_, now.camera) != now.camera;
    const bool changed = !renderer.hasScene(now, Quality::Draft);
    const bool rested = std::exchange(resting_, false);
    const bool fine =
        changed ? ((rested && !moving) || fineFrameTime_ < (moving ? 12ms : 70ms)) && !renderer.isHeavy(now) : rested;
    if (changed)
        begunFor_ = 0ms;
    const bool refining = fine && !renderer.hasScene(now, Quality::Fine);
    QElapsedTimer clock;
    clock.start();
    const QImage& image = renderer.draw(now, fine ? Quality::Fine : Quality::Draft, live);
    if (refining)
        fineFrameTime_ = std::chrono::milliseconds(clock.elapsed()) + std::exchange(begunFor_, 0ms);
    // A playing video must not put off the rest for ever.
    if (!renderer.hasScene(now, Quality::Fine) && (changed || !restTimer_.isActive()))
        restTimer_.start(restDelay);
    return image;
}

void Viewport::paintMarks(QPainter& painter, const Overlay& toolOverlay) {
    const Shot now = shot();
    MarkPainter marks(painter, now, palette());
    for (const auto& [owner, overlay] : editor_.overlays())
        marks.paint(overlay);
    if (now.staged && !lookout_.viewpoint() && activeTool()->lifted().empty())
        marks.paint(aimsOf(editor_, now.size().x / now.size().y));
    if (!editor_.tool())
        marks.paint(*selecting_);
    marks.paint(toolOverlay);
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    // A camera that was made to frame the model must not follow it as it grows.
    if (!editor_.view().camera)
        navigator_.pinCamera();
    const Overlay toolOverlay = activeTool()->overlay();
    const Result<> started = start();
    const QImage picture = started ? drawModel(toolOverlay) : QImage();

    QPainter painter(this);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    if (started)
        painter.drawImage(QRectF({}, QSizeF(picture.size()) / devicePixelRatioF()), picture);
    else
        painter.fillRect(rect(), palette().window());
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);

    if (!stage_.walking())
        paintMarks(painter, toolOverlay);
    MarkPainter marks(painter, shot(), palette());
    if (!started)
        marks.paintMessage(tr("The model cannot be shown"), translated(started.error()));
    else if (editor_.layout().size() == 0 && !editor_.tool() && !stage_.land())
        marks.paintMessage(tr("Drag a part here to begin"), tr("Take a strip from the Parts panel. Bring the next one "
                                                               "to a hole of it, and the two are bolted together."));
}

Result<QImage> Viewport::screenshot() {
    return start().map([this] {
        editor_.busy();
        editor_.hover({});
        scene_->catchUp({}, lookout_.audience());
        scene_->settle();
        scene_->catchUp({}, lookout_.audience());
        (**renderer_)->placeProps(scenery_.propsFor(shot()));
        return (**renderer_)->draw(shot(), Quality::Print).copy();
    });
}

} // namespace trunnion
