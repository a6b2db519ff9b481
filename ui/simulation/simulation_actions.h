#pragma once

#include "ui/actions/action_registry.h"
#include "ui/simulation/playback.h"

#include <array>

namespace trunnion {

/// The speeds on offer, slowest first.
inline constexpr std::array runSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 100.0, 1000.0, flatOut};

/// The Simulate menu, with each action enabled only while it can do something.
class SimulationActions : public QObject {
    Q_OBJECT

public:
    SimulationActions(ActionRegistry& registry, Playback& playback);

Q_SIGNALS:
    void exportWanted();

private:
    void addTransport();
    void addDriveKeys();
    void addObserving();
    void changeSpeed(int by);
    void refresh();

    ActionRegistry& registry_;
    Playback& playback_;
    Player& player_;
    QList<QAction*> needingRun_;
    QList<QAction*> needingDrive_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
