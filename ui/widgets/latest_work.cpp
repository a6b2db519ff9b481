#include "ui/widgets/latest_work.h"

namespace trunnion {

void LatestWork::Job::report(std::function<void()> then) const {
    QMetaObject::invokeMethod(owner, [stop = stop, then = std::move(then)] {
        if (!stop.stop_requested())
            then();
    });
}

LatestWork::LatestWork(QThread::Priority priority) {
    thread_.setMaxThreadCount(1);
    thread_.setThreadPriority(priority);
}

LatestWork::~LatestWork() {
    callOff();
}

void LatestWork::start(std::function<void(const Job&)> work) {
    callOff();
    thread_.start([work = std::move(work), job = Job{stop_.get_token(), this}] { work(job); });
}

void LatestWork::callOff() {
    std::exchange(stop_, {}).request_stop();
    thread_.clear();
}

} // namespace trunnion
