#include "ui/widgets/long_work.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEvent>

namespace trunnion {
namespace {

QEvent::Type longWork() {
    static const auto type = static_cast<QEvent::Type>(QEvent::registerEventType());
    return type;
}

} // namespace

void announceLongWork() {
    QEvent event(longWork());
    QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
}

void announceIfHeld() {
    constexpr std::chrono::milliseconds aWhile{25};
    static QElapsedTimer held;
    static const QMetaObject::Connection turning = QObject::connect(
        QAbstractEventDispatcher::instance(), &QAbstractEventDispatcher::awake, [] { held.invalidate(); });
    if (!held.isValid())
        held.start();
    else if (held.hasExpired(aWhile.count()))
        announceLongWork();
}

bool announcesLongWork(const QEvent& event) {
    return event.type() == longWork();
}

} // namespace trunnion
