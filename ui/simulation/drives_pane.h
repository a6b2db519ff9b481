#pragma once

#include "ui/simulation/playback.h"

#include <QScrollArea>

class QCheckBox;
class QGridLayout;
class QLabel;
class QRadioButton;
class QSlider;

namespace trunnion {

class AmountField;

/// A slider for each drive, servo and push. What they are set to lasts for the run, and never changes the document.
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
        QCheckBox* power;
    };
    struct PushRow {
        QSlider* slider;
        AmountField* value;
        Span travel;
    };

    void rebuild();
    void addRow(QGridLayout& grid, std::size_t drive);
    void addPushRow(QGridLayout& grid, std::size_t push);
    [[nodiscard]] QString readingOf(std::size_t drive) const;
    void refresh();

    Playback& playback_;
    Player& player_;
    bool stale_ = true;
    std::size_t firstDrive_ = 0;
    std::vector<Row> rows_;
    std::vector<PushRow> pushRows_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
