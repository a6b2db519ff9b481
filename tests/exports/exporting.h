#pragma once

#include "app/workspace/exporters.h"
#include "tests/editing/editor_window.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStandardPaths>

namespace trunnion::test {

/// A model, and a folder to export it into.
struct Exporting {
    explicit Exporting(std::string_view commands) : model(commands) {}
    explicit Exporting(const LoadedModel& loaded) : model(loaded) {}

    /// In the format of the name's extension.
    Result<> write(const QString& name);
    [[nodiscard]] QString operator/(const QString& name) const { return folder.filePath(name); }
    /// Everything in the folder and below it, hidden files too, sorted.
    [[nodiscard]] QStringList files() const;

    TestModel model;
    QTemporaryDir folder;
    ExportOptions options;
    Progress progress = [](double) { return true; };
    QString remarks; ///< Of the last export.
};

LoadedModel exampleModel(const std::string& name);

/// What a program printed. The test fails if the program does.
QString outputOf(const QString& program, const QStringList& arguments);
QJsonObject jsonFrom(const QString& program, const QStringList& arguments);

/// The number that is the `index`th after `label` in a report.
double figureAfter(const QString& report, const QString& label, int index = 0);

} // namespace trunnion::test

#define NEEDS_PROGRAM(name)                                                                                            \
    do {                                                                                                               \
        if (QStandardPaths::findExecutable(name).isEmpty())                                                            \
            QSKIP(name " is not installed.");                                                                          \
    } while (false)
