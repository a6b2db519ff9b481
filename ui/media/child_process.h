#pragma once

#include <QProcess>

namespace trunnion {

/// Ends a process without waiting for it, and deletes it once it has gone.
struct EndProcess {
    void operator()(QProcess* process) const {
        process->disconnect();
        if (process->state() == QProcess::NotRunning) {
            process->deleteLater();
            return;
        }
        QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
        process->kill();
    }
};

using ChildProcess = std::unique_ptr<QProcess, EndProcess>;

} // namespace trunnion
