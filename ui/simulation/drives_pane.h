#pragma once

#include "ui/simulation/playback.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;
class QRadioButton;
class QSlider;

namespace trunnion {

class AmountField;

/// A slider for each drive and servo. What they are set to lasts for the run, and never changes the document.
class DrivesPane : public QScrollArea {
    Q_OBJECT

public:
    explicit DrivesPane(Playback& playback);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        QRadioButton* name;
        QSlider* slider;
        AmountField* value;
        QLabel* torque;
    };

    void rebuild();
    void addRow(QGridLayout& grid, std::size_t drive);
    void refresh();

    Playback& playback_;
    Player& player_;
    bool stale_ = true;
    std::size_t firstDrive_ = 0;
    std::vector<Row> rows_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
