#pragma once

#include "ui/actions/action_registry.h"
#include "ui/viewport/viewport.h"
#include "ui/walking/caption.h"
#include "ui/walking/run_keys.h"

#include <QElapsedTimer>

namespace trunnion {

/// A clear sheet over the viewport. It shows the scripts' messages; and during a walk it takes the mouse, keeps the
/// visitor going, and says what the keys do.
class WalkView : public QWidget {
    Q_OBJECT

public:
    WalkView(Viewport& viewport, Editor& editor, Stage& stage, Player& player, RunTools& tools,
             ActionRegistry& registry);

    [[nodiscard]] Walk& walk() { return walk_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* /*event*/) override {}
    void contextMenuEvent(QContextMenuEvent* /*event*/) override {}

private:
    void addPanels();
    void followWalking();
    void advance();

    Viewport& viewport_;
    Stage& stage_;
    Walk walk_;
    RunKeys keys_;
    QAction* action_ = nullptr;
    QWidget* help_ = nullptr;
    Caption* offer_ = new Caption("walkOffer", 1, this);
    Caption* message_ = new Caption("scriptMessage", 1.4, this);
    QTimer ticker_;
    QElapsedTimer sinceTick_;
    QPointF pointer_;
    bool dragged_ = false;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
