#pragma once

#include "ui/simulation/playback.h"

#include <QListWidget>

namespace trunnion {

/// An event with its time, as one line.
QString describe(const SimulationEvent& event);

/// What has happened in the run, the latest first. A click shows the parts concerned.
class EventsPane : public QListWidget {
    Q_OBJECT

public:
    explicit EventsPane(Playback& playback);

private:
    void refresh();

    Playback& playback_;
    Subscription subscription_;
};

} // namespace trunnion
