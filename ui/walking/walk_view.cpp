#include "ui/walking/walk_view.h"

#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QPushButton>

namespace trunnion {
namespace {

constexpr std::chrono::milliseconds walkTick{16};
/// After a longer hold-up the visitor goes on from the same place, rather than leap.
constexpr Seconds longestWalkTick{0.25};
constexpr Degrees lookPerPixel{0.2};

/// The keys, and the way out.
class WalkHelp : public FloatingPanel {
public:
    WalkHelp(Walk& walk, QWidget* parent) : FloatingPanel("walkHelp", parent) {
        const std::initializer_list<std::pair<QString, QString>> rows{
            {WalkView::tr("W A S D, arrows"), WalkView::tr("Walk")},
            {WalkView::tr("Drag"), WalkView::tr("Look around")},
            {WalkView::tr("Click, E"), WalkView::tr("Use, pick up")},
            {WalkView::tr("Shift, C"), WalkView::tr("Hurry, crouch")}};
        auto* grid = static_cast<QGridLayout*>(layout());
        grid->setContentsMargins(10, 8, 10, 8);
        grid->setHorizontalSpacing(12);
        grid->setVerticalSpacing(2);
        int row = 0;
        for (const auto& [keys, meaning] : rows) {
            auto* note = new Note(meaning);
            note->setWordWrap(false);
            grid->addWidget(new QLabel(keys), row, 0);
            grid->addWidget(note, row++, 1);
        }
        auto* leave = new QPushButton(WalkView::tr("Stop Walking  [Esc]"));
        leave->setObjectName("stopWalking");
        leave->setFocusPolicy(Qt::NoFocus);
        connect(leave, &QPushButton::clicked, this, [&walk] { walk.stop(); });
        grid->setRowMinimumHeight(row++, 4);
        grid->addWidget(leave, row, 0, 1, 2);
    }
};

} // namespace

WalkView::WalkView(Viewport& viewport, Editor& editor, Stage& stage, Player& player, RunTools& tools,
                   ActionRegistry& registry)
    : QWidget(&viewport), viewport_(viewport), stage_(stage), walk_(editor, stage, player, tools),
      keys_(viewport, player, walk_) {
    setObjectName("walkView");
    setCursor(Qt::OpenHandCursor);
    resize(viewport.size());
    viewport.installEventFilter(this);
    addPanels();
    registry.addSeparator(Menu::Simulate);
    action_ = registry.add({.id = "simulate.walk",
                            .menu = Menu::Simulate,
                            .text = tr("W&alk"),
                            .tip = tr("Walks through the scene from its Entrance, while the model runs."),
                            .icon = "simulate-walk",
                            .shortcut = Qt::Key_F5,
                            .onToolBar = true,
                            .checkable = true},
                           [this] { walk_.visitor() ? walk_.stop() : walk_.start(); });
    action_->setAutoRepeat(false);
    ticker_.setInterval(walkTick);
    ticker_.callOnTimeout(this, &WalkView::advance);
    subscriptions_ = {stage.walkingChanged.connect([this] { followWalking(); }),
                      stage.cleared.connect([this] { message_->display({}); }),
                      player.messageShown.connect([this](const script::ShowMessage& message) {
                          message_->displayFor(QString::fromStdString(message.text), message.duration);
                      })};
    followWalking();
}

void WalkView::addPanels() {
    help_ = new WalkHelp(walk_, this);
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetNoConstraint);
    grid->setRowStretch(0, 3);
    grid->setRowStretch(1, 2);
    // Clear of the toasts along the top edge.
    grid->addWidget(help_, 0, 0, Qt::AlignVCenter | Qt::AlignLeft);
    grid->addWidget(offer_, 1, 0, Qt::AlignTop | Qt::AlignHCenter);
    grid->addWidget(message_, 1, 0, Qt::AlignBottom | Qt::AlignHCenter);
}

void WalkView::followWalking() {
    const bool walking = stage_.walking();
    setAttribute(Qt::WA_TransparentForMouseEvents, !walking);
    action_->setChecked(walking);
    help_->setVisible(walking);
    offer_->display({});
    sinceTick_.start();
    walking ? ticker_.start() : ticker_.stop();
    update();
}

void WalkView::advance() {
    walk_.advance(keys_.stride(), std::min(Seconds(static_cast<double>(sinceTick_.restart()) / 1000), longestWalkTick));
    if (!walk_.visitor())
        return;
    const Text offer = walk_.offer(walk_.visitor()->viewpoint().gaze);
    if (walk_.throughCamera())
        offer_->display(tr("Seen through a camera. Walk on to go back."));
    else
        offer_->display(offer.empty() ? QString() : tr("%1  [E]").arg(translated(offer)));
}

bool WalkView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(viewport_.size());
    return false;
}

void WalkView::paintEvent(QPaintEvent* /*event*/) {
    if (!walk_.visitor() || walk_.throughCamera())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 160));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QRectF(rect()).center(), 2.5, 2.5);
}

void WalkView::mousePressEvent(QMouseEvent* event) {
    viewport_.setFocus();
    pointer_ = event->position();
    dragged_ = false;
}

void WalkView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF by = event->position() - pointer_;
    if (event->buttons() == Qt::NoButton || (!dragged_ && by.manhattanLength() < 4))
        return;
    dragged_ = true;
    pointer_ = event->position();
    walk_.turn(lookPerPixel * by.x(), lookPerPixel * -by.y());
}

void WalkView::mouseReleaseEvent(QMouseEvent* event) {
    if (dragged_ || event->button() != Qt::LeftButton)
        return;
    const Shot shot = viewport_.shot();
    walk_.use(shot.camera.rayThrough(Pixel(event->position().x(), event->position().y()) - shot.margin));
}

} // namespace trunnion
