#pragma once

#include <QCoreApplication>
#include <QProcess>

namespace trunnion {

/// Ends a process without waiting for it, and deletes it once it has gone or the program ends.
struct EndProcess {
    void operator()(QProcess* process) const {
        process->disconnect();
        process->setParent(QCoreApplication::instance());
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
