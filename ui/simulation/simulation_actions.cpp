#include "ui/simulation/simulation_actions.h"

#include "core/playback/drive_dial.h"
#include "ui/widgets/icons.h"

#include <QAction>

namespace trunnion {

SimulationActions::SimulationActions(ActionRegistry& registry, Playback& playback)
    : registry_(registry), playback_(playback), player_(playback.player) {
    addTransport();
    addDriveKeys();
    addObserving();
    for (const Signal<>* signal : {&player_.stateChanged, &player_.mechanismChanged, &playback.watch.pointsChanged,
                                   &playback.watch.comparedRunsChanged})
        subscriptions_.push_back(signal->connect([this] { refresh(); }));
    refresh();
}

void SimulationActions::addTransport() {
    registry_.add({"simulate.run", Menu::Simulate, tr("&Run or Pause"), tr("Sets the model going, or pauses it."),
                   "simulate-run", Qt::Key_Space, true},
                  [this] { player_.state() == RunState::Running ? player_.pause() : player_.play(); });
    registry_.find("simulate.run")->setAutoRepeat(false);
    registry_.add({"simulate.step", Menu::Simulate, tr("&Step"), tr("Goes on by a hundredth of a second."),
                   "simulate-step", Qt::Key_F10, true},
                  [this] { player_.step(1); });
    needingRun_ = {
        registry_.add({"simulate.stepBack",
                       Menu::Simulate,
                       tr("Step &Back"),
                       tr("Goes back over what has been run."),
                       {},
                       Qt::Key_F9},
                      [this] { player_.step(-1); }),
        registry_.add({"simulate.reset", Menu::Simulate, tr("R&eset"), tr("Ends the run, and puts every part back."),
                       "simulate-reset", Qt::SHIFT | Qt::Key_Space, true},
                      [this] { player_.reset(); }),
        registry_.add({"simulate.keepPose",
                       Menu::Simulate,
                       tr("&Keep This Pose"),
                       tr("Ends the run, and leaves the parts where they are now."),
                       "simulate-keep",
                       {},
                       true},
                      [this] { player_.keepPose(); })};
    registry_.addSeparator(Menu::Simulate);
    registry_.add({"simulate.slower", Menu::Simulate, tr("Slo&wer"), tr("Runs in slower motion."), {}, Qt::Key_Less},
                  [this] { changeSpeed(-1); });
    registry_.add({"simulate.faster", Menu::Simulate, tr("&Faster"), tr("Runs in faster motion."), {}, Qt::Key_Greater},
                  [this] { changeSpeed(1); });
}

void SimulationActions::addDriveKeys() {
    const auto add = [this](const QString& id, const QString& text, const QString& tip, Qt::Key key,
                            const std::function<DriveControl(const DriveDial&, const DriveControl&)>& work) {
        needingDrive_ << registry_.add(
            {.id = id, .menu = Menu::Simulate, .text = text, .tip = tip, .shortcut = key, .submenu = tr("&Drive")},
            [this, work] {
                const std::size_t drive = playback_.currentDrive();
                player_.control(drive, work(DriveDial(player_.mechanism().drives[drive]), player_.controls()[drive]));
            });
    };
    add("simulate.driveUp", tr("Turn &Up"), tr("Raises the current drive's speed, or a servo's angle."),
        Qt::Key_BracketRight, [](const DriveDial& dial, const DriveControl& now) { return dial.turned(now, 1); });
    add("simulate.driveDown", tr("Turn &Down"), tr("Lowers the current drive's speed, or a servo's angle."),
        Qt::Key_BracketLeft, [](const DriveDial& dial, const DriveControl& now) { return dial.turned(now, -1); });
    add("simulate.driveStop", tr("&Stop or Start"), tr("Sets the current drive to 0, or back to the model's value."),
        Qt::Key_Backslash, &DriveDial::toggled);
    add("simulate.driveReverse", tr("&Reverse"), tr("Sends the current drive the other way."), Qt::Key_Apostrophe,
        [](const DriveDial& dial, const DriveControl& now) { return dial.at(0 - DriveDial::valueOf(now)); });
    add("simulate.drivePower", tr("&Power Off or On"), tr("Cuts the current drive's power, so that it turns freely."),
        Qt::Key_P, [](const DriveDial&, DriveControl now) {
            now.powered = !now.powered;
            return now;
        });
    needingDrive_ << registry_.add(
        {.id = "simulate.nextDrive",
         .menu = Menu::Simulate,
         .text = tr("&Next Drive"),
         .tip = tr("Chooses the drive that the keys work."),
         .shortcut = Qt::Key_Semicolon,
         .submenu = tr("&Drive")},
        [this] { playback_.setCurrentDrive((playback_.currentDrive() + 1) % player_.controls().size()); });
}

void SimulationActions::addObserving() {
    registry_.addSeparator(Menu::Simulate);
    registry_.add({"simulate.trace", Menu::Simulate, tr("&Trace a Point"),
                   tr("Draws the path of the point that you click next."), "simulate-trace", Qt::SHIFT | Qt::Key_T},
                  [this] { playback_.tools.pickTrace(); });
    registry_.add({"simulate.clearTraces", Menu::Simulate, tr("&Clear Traces"), tr("Stops tracing every point.")},
                  [this] { playback_.watch.clearTraces(); });
    registry_.add({"simulate.exportPlot", Menu::Simulate, tr("E&xport Plot…"),
                   tr("Saves the plot's figures as a CSV table."), "simulate-export"},
                  [this] { Q_EMIT exportWanted(); });
}

void SimulationActions::changeSpeed(int by) {
    const auto place = std::ranges::lower_bound(runSpeeds, player_.speed()) - runSpeeds.begin() + by;
    player_.setSpeed(runSpeeds[std::clamp<std::ptrdiff_t>(place, 0, runSpeeds.size() - 1)]);
}

void SimulationActions::refresh() {
    const bool started = player_.state() != RunState::Stopped;
    const bool running = player_.state() == RunState::Running;
    QAction* run = registry_.find("simulate.run");
    run->setText(running ? tr("&Pause") : tr("&Run"));
    run->setIcon(themedIcon(running ? "simulate-pause" : "simulate-run"));
    for (QAction* action : std::as_const(needingRun_))
        action->setEnabled(started);
    for (QAction* action : std::as_const(needingDrive_))
        action->setEnabled(started && !player_.controls().empty());
    registry_.find("simulate.clearTraces")->setEnabled(!playback_.watch.watched().points.empty());
    registry_.find("simulate.exportPlot")->setEnabled(started || !playback_.watch.comparedRuns().empty());
}

} // namespace trunnion
