#pragma once

#include "ui/actions/action_registry.h"
#include "ui/simulation/playback.h"

#include <QWidget>

class QComboBox;

namespace trunnion {

class Plot;

/// One measure of the run against time, over that of earlier runs.
class PlotPane : public QWidget {
    Q_OBJECT

public:
    PlotPane(Playback& playback, const ActionRegistry& registry);

    /// Asks for a file, and writes what is plotted to it.
    void exportTable();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUpChoices();
    [[nodiscard]] Measure measure() const;
    /// The present run's, then those of each run that it is compared with.
    [[nodiscard]] std::vector<Curves> curves() const;
    [[nodiscard]] QString placeholder() const;
    void offerPoints();
    void refresh();

    Playback& playback_;
    QComboBox* measure_;
    QComboBox* compared_;
    Plot* plot_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
