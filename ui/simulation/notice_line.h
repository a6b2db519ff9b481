#pragma once

#include "ui/simulation/playback.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace trunnion {

/// The run's latest event; failing that, what the model lacks. It is hidden when there is neither.
class NoticeLine : public QWidget {
    Q_OBJECT

public:
    explicit NoticeLine(Playback& playback);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void refresh();
    void showParts();

    Playback& playback_;
    QLabel* icon_;
    QLabel* words_;
    QToolButton* show_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
