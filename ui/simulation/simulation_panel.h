#pragma once

#include "ui/simulation/simulation_actions.h"

#include <QWidget>

class QTabWidget;

namespace trunnion {

/// Everything about running the model: the transport over the joints, drives and events, beside the plot.
class SimulationPanel : public QWidget {
    Q_OBJECT

public:
    /// It also fills the Simulate menu.
    SimulationPanel(Editor& editor, Stage& stage, ActionRegistry& registry);
    ~SimulationPanel() override;

    [[nodiscard]] Player& player() { return playback_.player; }
    [[nodiscard]] Watch& watch() { return playback_.watch; }
    [[nodiscard]] RunTools& tools() { return playback_.tools; }

    [[nodiscard]] QSize sizeHint() const override { return {860, 240}; }

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QTabWidget* makeLists();
    void toastIfUnseen();

    Playback playback_;
    SimulationActions actions_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
