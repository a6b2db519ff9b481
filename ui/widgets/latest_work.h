#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>
#include <stop_token>

namespace trunnion {

/// Runs work on a thread of its own, where only the latest request counts: a new one calls off those before it.
class LatestWork : public QObject {
public:
    /// What the work is given, to hear that it has been called off and to report back.
    struct Job {
        std::stop_token stop;
        LatestWork* owner = nullptr;

        /// Runs `then` on the owner's thread, unless the work has been called off by then.
        void report(std::function<void()> then) const;
    };

    explicit LatestWork(QThread::Priority priority = QThread::InheritPriority);
    ~LatestWork() override;

    void start(std::function<void(const Job&)> work);
    void callOff();
    /// Also while work that has been called off is still winding up.
    [[nodiscard]] bool isBusy() const { return thread_.activeThreadCount() > 0; }

private:
    std::stop_source stop_;
    QThreadPool thread_;
};

} // namespace trunnion
