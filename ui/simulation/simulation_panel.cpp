#include "ui/simulation/simulation_panel.h"

#include "ui/simulation/drives_pane.h"
#include "ui/simulation/events_pane.h"
#include "ui/simulation/joints_pane.h"
#include "ui/simulation/notice_line.h"
#include "ui/simulation/panel_widgets.h"
#include "ui/simulation/plot_pane.h"
#include "ui/simulation/transport_bar.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace trunnion {

SimulationPanel::SimulationPanel(Editor& editor, Stage& stage, ActionRegistry& registry)
    : playback_(editor, stage), actions_(registry, playback_) {
    setObjectName("simulationPanel");
    auto* plot = new PlotPane(playback_, registry);
    connect(&actions_, &SimulationActions::exportWanted, plot, &PlotPane::exportTable);
    auto* sides = new QSplitter;
    sides->addWidget(makeLists());
    sides->addWidget(plot);
    sides->setSizes({1500, 1000});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new TransportBar(playback_, registry));
    column->addWidget(sides, 1);
    column->addWidget(new NoticeLine(playback_));
    subscriptions_.push_back(player().eventsChanged.connect([this] { toastIfUnseen(); }));
}

SimulationPanel::~SimulationPanel() {
    // The panes refer to members, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void SimulationPanel::showEvent(QShowEvent* /*event*/) {
    playback_.setSurveying(true);
}

void SimulationPanel::hideEvent(QHideEvent* /*event*/) {
    playback_.setSurveying(false);
}

QTabWidget* SimulationPanel::makeLists() {
    auto* tabs = new QTabWidget;
    auto* joints = new JointsPane(playback_);
    auto* events = new EventsPane(playback_);
    tabs->setObjectName("runLists");
    tabs->setDocumentMode(true);
    tabs->addTab(joints, tr("Joints"));
    tabs->addTab(new DrivesPane(playback_), tr("Drives"));
    tabs->addTab(events, tr("Events"));

    QToolButton* edit = flatButton("editJoint", tr("Edit Joint…"), tr("Fix, free, limit or drive the selected joint"));
    edit->setEnabled(false);
    edit->setFixedHeight(tabs->tabBar()->sizeHint().height());
    edit->setAutoFillBackground(true);
    tabs->setCornerWidget(edit);
    const auto editSelected = [joints, edit] { joints->editSelected(*edit); };
    connect(edit, &QToolButton::clicked, joints, editSelected);
    connect(joints, &JointsPane::editWanted, joints, editSelected);
    subscriptions_ = {watch().couplingsChanged.connect([this, edit] { edit->setEnabled(!watch().rows().empty()); }),
                      player().eventsChanged.connect([this, tabs, events] {
                          const std::size_t count = player().events().size();
                          tabs->setTabText(tabs->indexOf(events),
                                           count == 0 ? tr("Events") : tr("Events (%1)").arg(count));
                      })};
    return tabs;
}

void SimulationPanel::toastIfUnseen() {
    if (!player().events().empty() && visibleRegion().isEmpty())
        playback_.editor.notify({player().events().back().text, Tone::Warning});
}

} // namespace trunnion
