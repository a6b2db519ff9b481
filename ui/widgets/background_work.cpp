#include "ui/widgets/background_work.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QTimer>

#include <atomic>
#include <future>

namespace trunnion {

bool runInBackground(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work) {
    using namespace std::chrono_literals;
    constexpr int steps = 100;
    std::atomic<int> done = 0;
    std::atomic<bool> cancelled = false;
    std::future<void> task = std::async(std::launch::async, work, [&](double share) {
        done = std::min(steps - 1, static_cast<int>(share * steps));
        return !cancelled;
    });
    if (task.wait_for(80ms) != std::future_status::ready) {
        QProgressDialog dialog(parent);
        auto* label = new QLabel(title);
        label->setTextFormat(Qt::PlainText);
        dialog.setLabel(label);
        dialog.setWindowModality(Qt::ApplicationModal);
        dialog.setMinimumWidth(360);
        dialog.setMaximum(0);
        QObject::connect(&dialog, &QProgressDialog::canceled, [&] { cancelled = true; });
        QEventLoop loop;
        QTimer poll;
        poll.callOnTimeout([&] {
            if (task.wait_for(0ms) == std::future_status::ready) {
                loop.quit();
            } else if (cancelled) {
                // Until the work has stopped, the window that it is for must stay out of reach.
                dialog.show();
            } else if (done > 0) {
                dialog.setMaximum(steps);
                dialog.setValue(done);
            }
        });
        poll.start(40ms);
        dialog.show();
        loop.exec();
    }
    task.get();
    return !cancelled;
}

} // namespace trunnion
