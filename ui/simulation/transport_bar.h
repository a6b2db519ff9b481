#pragma once

#include "ui/actions/action_registry.h"
#include "ui/simulation/playback.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;

namespace trunnion {

class AmountField;

/// The run's buttons, time, timeline and speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(Playback& playback, const ActionRegistry& registry);

private:
    void setUpTime();
    void setUpSpeed();
    void showReadings();
    [[nodiscard]] QString progress() const;

    Player& player_;
    AmountField* time_;
    QSlider* timeline_;
    QComboBox* speed_;
    QLabel* progress_;
    Subscription subscription_;
};

} // namespace trunnion
