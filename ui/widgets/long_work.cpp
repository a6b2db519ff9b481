#include "ui/widgets/long_work.h"

#include <QCoreApplication>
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

bool announcesLongWork(const QEvent& event) {
    return event.type() == longWork();
}

} // namespace trunnion
