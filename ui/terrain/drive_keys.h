#pragma once

#include "core/driving/driver.h"
#include "ui/actions/action_registry.h"

#include <QSet>
#include <QWidget>

namespace trunnion {

/// The Drive command, and the keys that work a model while it is on.
class DriveKeys : public QObject {
    Q_OBJECT

public:
    DriveKeys(QWidget& viewport, std::unique_ptr<Driver> driver, ActionRegistry& registry);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void steer();

    std::unique_ptr<Driver> driver_;
    QSet<int> down_;
    Subscription following_;
};

} // namespace trunnion
