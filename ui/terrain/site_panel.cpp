#include "ui/terrain/site_panel.h"

#include "ui/terrain/site_page.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QComboBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace trunnion {
namespace {

QComboBox* chooser(const QString& name, const QString& meaning) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(meaning);
    box->setToolTip(meaning);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

QWidget* welcomeOf(SiteSession& session) {
    auto* welcome = new QWidget;
    auto* column = new QVBoxLayout(welcome);
    column->addWidget(new Note(SitePanel::tr("Give the model somewhere to go: a generated planet, or a level field.")));
    for (const auto& [type, text] :
         {std::pair(SceneType::Planet, SitePanel::tr("Add Planet")), {SceneType::Field, SitePanel::tr("Add Field")}}) {
        auto* button = new QPushButton(text);
        QObject::connect(button, &QPushButton::clicked, welcome,
                         [&session, type = type, welcome] { session.addScene(type, welcome); });
        column->addWidget(button);
    }
    column->addStretch();
    return welcome;
}

} // namespace

SitePanel::SitePanel(Editor& editor, Stage& stage, Scenery& scenery, ActionRegistry& registry)
    : session_{editor}, stage_(stage), scenery_(scenery) {
    addActions(registry);
    addPage(tr("World"), [this] { return scenesPage(session_); });
    addPage(tr("Map"), [this] { return generatorPage(session_); });
    addPage(tr("Shape"), [this] { return brushPage(session_); });
    stage.setLandSource([this] { return world().land(); });
    scenery.add([this](const Shot& shot, std::vector<Prop>& props) {
        if (const TerrainPtr terrain = world().shownTerrain())
            patches_.addProps(*terrain, session_.layer, shot, props);
    });
    subscriptions_ = {
        world().sceneShown.connect([this] { followScene(); }), editor.modeChanged.connect([this] { followMode(); }),
        world().changed.connect([this] { refresh(); }), session_.layerChanged.connect([this] { scenery_.changed(); })};
}

SitePanel::~SitePanel() {
    stage_.setLandSource({});
    // The pages refer to the session.
    delete body_;
}

void SitePanel::addActions(ActionRegistry& registry) {
    const auto add = [&](const char* id, const QString& text, const QString& tip, const std::function<void()>& run) {
        return registry.add({.id = id, .menu = Menu::Build, .text = text, .tip = tip, .submenu = tr("Sit&e")}, run);
    };
    const auto keepTo = [&editor = session_.editor](const NodeId& scene) {
        editor.perform(keepToScene(editor.bench(), editor.selection().ids(), scene));
    };
    add("site.addPlanet", tr("Add &Planet"), tr("Adds a scene with generated terrain."),
        [this] { session_.addScene(SceneType::Planet, window()); });
    add("site.addField", tr("Add &Field"), tr("Adds a scene with level ground."),
        [this] { session_.addScene(SceneType::Field, window()); });
    mapActions_ = {add("site.putModel", tr("Put &Model on Map"), tr("Stands the model on the ground where you click."),
                       [this] { session_.editor.setTool(modelPlacingTool(session_.editor, world())); }),
                   add("site.frameMap", tr("Show &Whole Map"), tr("Moves the camera back to see all of the map."),
                       [this] { session_.frameMap(); }),
                   add("site.keepInScene", tr("&Keep in This Scene"),
                       tr("Leaves the selection out of the other scenes."), [=, this] { keepTo(world().scene()->id); }),
                   add("site.showInEveryScene", tr("Show in &Every Scene"),
                       tr("Makes the selection appear in all scenes."), [=] { keepTo({}); })};
    siteMode_ = registry.add({.id = "site.mode",
                              .menu = Menu::Build,
                              .text = tr("&Site Mode"),
                              .tip = tr("Switches between building the model and working on its world."),
                              .icon = "site-mode",
                              .shortcut = Qt::Key_F7,
                              .onToolBar = true,
                              .checkable = true,
                              .submenu = tr("Sit&e")},
                             [this] { setInFront(siteMode_->isChecked()); });
    siteMode_->setVisible(false);
    drive_ = registry.find("simulate.drive");
    for (QAction* action : mapActions_)
        action->setEnabled(false);
}

void SitePanel::addPage(const QString& title, std::function<QWidget*()> make) {
    pages_.emplace_back(title, std::move(make));
}

bool SitePanel::followExit() {
    const WorldScene* next = world().scene() != nullptr ? world().findScene(world().scene()->exitTo) : nullptr;
    if (next != nullptr)
        world().show(next->id);
    return next != nullptr;
}

void SitePanel::showEvent(QShowEvent* /*event*/) {
    if (body_ == nullptr)
        build();
    refresh();
}

void SitePanel::build() {
    scenes_ = chooser("shownScene", tr("The scene that is shown"));
    connect(scenes_, &QComboBox::activated, this, [this](int index) {
        world().show(world().scenes().at(index).id);
        session_.frameMap();
    });
    QComboBox* layers = chooser("mapLayer", tr("What the ground's colours show"));
    for (const ChoiceName& name : namesOf(MapLayer()))
        layers->addItem(translated(name.label));
    connect(layers, &QComboBox::activated, this, [this](int index) {
        session_.layer = static_cast<MapLayer>(index);
        session_.layerChanged();
        if (session_.layer != MapLayer::Landscape)
            tabs_->setCurrentIndex(static_cast<int>(SiteTab::Map));
    });
    tabs_ = new QTabWidget;
    tabs_->setObjectName("sitePages");
    tabs_->setDocumentMode(true);
    for (const auto& [title, make] : pages_) {
        auto* scroller = new QScrollArea;
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        tabs_->addTab(scroller, title);
    }
    connect(tabs_, &QTabWidget::currentChanged, this, [this](int index) {
        session_.changeMode([=](EditingMode& mode) { mode.site.tab = static_cast<SiteTab>(index); });
        if (world().scene() != nullptr)
            makePage(index);
    });

    body_ = new QWidget;
    body_->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 40);
    auto* grid = new QGridLayout(body_);
    grid->setContentsMargins(4, 4, 4, 4);
    auto* choosers = new QHBoxLayout;
    choosers->addWidget(scenes_);
    choosers->addWidget(layers);
    grid->addLayout(choosers, 0, 0, 1, 2);
    grid->addWidget(tabs_, 1, 0, 1, 2);
    for (int place = 0; QAction * action : {mapActions_.front(), drive_}) {
        auto* button = new QPushButton(withoutMnemonic(action->text()));
        button->setToolTip(action->toolTip());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        grid->addWidget(button, 2, place++);
    }
    welcome_ = welcomeOf(session_);
    faults_ = new Note;
    faults_->setObjectName("siteFaults");
    faults_->setMargin(6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (QWidget* part : std::initializer_list<QWidget*>{faults_, welcome_, body_})
        column->addWidget(part);
}

void SitePanel::makePage(int index) {
    auto* scroller = static_cast<QScrollArea*>(tabs_->widget(index));
    if (scroller->widget() != nullptr)
        return;
    QWidget* page = pages_[index].second();
    // It takes the dock's width, so that only its length scrolls.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroller->setWidget(page);
}

void SitePanel::followScene() {
    if (world().scene() == nullptr)
        patches_ = {};
    session_.changeMode(
        [&](EditingMode& mode) { mode.scene = world().scene() != nullptr ? world().scene()->id : NodeId(); });
    stage_.landReplaced();
}

void SitePanel::setInFront(bool inFront) {
    session_.changeMode([=](EditingMode& mode) { mode.workbench = inFront ? Workbench::Site : Workbench::Model; });
}

void SitePanel::followMode() {
    const EditingMode mode = session_.editor.mode();
    const WorldScene* wanted = world().findScene(mode.scene);
    if (wanted == nullptr && world().scene() != nullptr)
        return session_.changeMode([&](EditingMode& each) { each.scene = world().scene()->id; });
    if (wanted != world().scene())
        world().show(mode.scene);
    siteMode_->setChecked(mode.workbench == Workbench::Site);
    if (tabs_ != nullptr)
        tabs_->setCurrentIndex(static_cast<int>(mode.site.tab));
    if (std::exchange(workbench_, mode.workbench) != mode.workbench && world().scene() != nullptr)
        Q_EMIT workbenchChanged(workbench_);
}

void SitePanel::refresh() {
    scenery_.changed();
    const WorldScene* shown = world().scene();
    for (QAction* action : mapActions_)
        action->setEnabled(shown != nullptr);
    siteMode_->setVisible(shown != nullptr);
    if (const bool hasWork = shown != nullptr || !world().faults().empty(); std::exchange(hadWork_, hasWork) != hasWork)
        Q_EMIT wanted(hasWork);
    if (body_ == nullptr || world().shownTerrain() != world().terrain())
        return;
    welcome_->setVisible(shown == nullptr);
    body_->setVisible(shown != nullptr);
    faults_->setVisible(!world().faults().empty());
    if (!world().faults().empty())
        faults_->setText(translated(world().faults().begin()->second));
    scenes_->clear();
    for (const WorldScene& scene : world().scenes())
        scenes_->addItem(QString::fromStdString(scene.name));
    if (shown != nullptr) {
        scenes_->setCurrentIndex(static_cast<int>(shown - world().scenes().data()));
        makePage(tabs_->currentIndex());
    }
}

} // namespace trunnion
