#pragma once

#include "core/playback/run_tools.h"

#include <QObject>
#include <QTimer>

namespace trunnion {

/// Ties a Player to the window's event loop, and holds what the simulation's actions and panes share.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Editor& edited, Stage& stage);

    /// While it is on, the mechanism follows each edit. Otherwise it waits for a run, and edits cost nothing.
    void setSurveying(bool on);

    /// The drive that the keys work, as a place in the player's controls.
    [[nodiscard]] std::size_t currentDrive() const { return currentDrive_; }
    void setCurrentDrive(std::size_t drive);

    /// Selects parts of the player's mechanism, and brings them into view where they are shown.
    void showParts(const PartIndices& parts);

    Editor& editor;
    Player player;
    Watch watch{editor, player};
    RunTools tools{editor, player, watch};

Q_SIGNALS:
    /// The run has changed. It comes less often than the frames do, since figures cannot be read that fast.
    void readingsChanged();
    void currentDriveChanged();
    /// The model is too large to survey after every edit, so the mechanism stays out of date until it is asked for.
    void surveyPutOff();

private:
    void noteFrame();

    bool surveying_ = false;
    bool readingsOwed_ = false;
    std::size_t currentDrive_ = 0;
    QTimer surveyTimer_;
    QTimer readingsTimer_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
