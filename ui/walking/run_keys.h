#pragma once

#include "core/playback/walk.h"

#include <QSet>
#include <QWidget>

namespace trunnion {

/// Takes keys from the viewport, ahead of the window's shortcuts: during a run those that its scripts listen to, and
/// during a walk all that could otherwise edit the model.
class RunKeys : public QObject {
    Q_OBJECT

public:
    RunKeys(QWidget& viewport, Player& player, Walk& walk);

    /// What the keys that are down ask of the visitor.
    [[nodiscard]] Stride stride() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool wants(const QKeyEvent& event) const;
    void press(int key);
    void release(int key);
    void releaseAll();

    Player& player_;
    Walk& walk_;
    QSet<int> down_;
    Subscription ending_;
};

} // namespace trunnion
