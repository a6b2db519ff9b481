#include "ui/terrain/drive_keys.h"

namespace trunnion {
namespace {

const std::map<int, Helm> helmKeys{{Qt::Key_W, {1, 0}},     {Qt::Key_Up, {1, 0}},   {Qt::Key_S, {-1, 0}},
                                   {Qt::Key_Down, {-1, 0}}, {Qt::Key_D, {0, 1}},    {Qt::Key_Right, {0, 1}},
                                   {Qt::Key_A, {0, -1}},    {Qt::Key_Left, {0, -1}}};

} // namespace

DriveKeys::DriveKeys(QWidget& viewport, std::unique_ptr<Driver> driver, ActionRegistry& registry)
    : QObject(&viewport), driver_(std::move(driver)) {
    QAction* action =
        registry.add({.id = "simulate.drive",
                      .menu = Menu::Simulate,
                      .text = tr("Dri&ve"),
                      .tip = tr("Runs the model with the keys working its motors, under a following camera."),
                      .icon = "simulate-drive",
                      .shortcut = Qt::Key_F6,
                      .checkable = true},
                     [this] { driver_->driving() ? driver_->stop() : driver_->start(); });
    action->setAutoRepeat(false);
    following_ = driver_->drivingChanged.connect([this, action] {
        action->setChecked(driver_->driving());
        down_.clear();
    });
    viewport.installEventFilter(this);
}

bool DriveKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut && !down_.empty()) {
        down_.clear();
        steer();
    }
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress && type != QEvent::KeyRelease)
        return false;
    const auto& stroke = static_cast<QKeyEvent&>(*event);
    const bool chord =
        type != QEvent::KeyRelease && stroke.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
    if (!driver_->driving() || !helmKeys.contains(stroke.key()) || chord)
        return false;
    if (type == QEvent::KeyPress)
        down_.insert(stroke.key());
    else if (type == QEvent::KeyRelease && !stroke.isAutoRepeat())
        down_.remove(stroke.key());
    steer();
    event->accept();
    return true;
}

void DriveKeys::steer() {
    Helm helm;
    for (const int key : down_)
        helm = {helm.throttle + helmKeys.at(key).throttle, helm.right + helmKeys.at(key).right};
    driver_->steer({glm::sign(helm.throttle), glm::sign(helm.right)});
}

} // namespace trunnion
