#pragma once

#include <QCoreApplication>
#include <QMap>
#include <QProcess>

namespace trunnion::test {

struct Finished {
    int code = -1; ///< Also if it crashed, or never ended.
    QByteArray out;
    QString errors;
};

struct Surroundings {
    QMap<QString, QString> variables; ///< In place of ours, or besides them.
    QString folder;
    std::function<void(QProcess&)> meanwhile = [](QProcess&) {};
};

inline Finished runProgram(const QString& program, const QStringList& arguments, const Surroundings& around = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : around.variables.asKeyValueRange())
        environment.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(around.folder);
    process.start(program, arguments);
    around.meanwhile(process);
    process.waitForFinished(300'000);
    if (process.error() != QProcess::UnknownError)
        return {.errors = program + ": " + process.errorString()};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Finished runTrunnion(const QStringList& arguments, const Surroundings& around = {}) {
    return runProgram(QCoreApplication::applicationDirPath() + "/trunnion", arguments, around);
}

} // namespace trunnion::test
