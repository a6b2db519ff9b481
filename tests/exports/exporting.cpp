#include "tests/exports/exporting.h"
#include "tests/support/program.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

namespace trunnion::test {

Result<> Exporting::write(const QString& name) {
    const std::filesystem::path target = folder.filePath(name).toStdString();
    ExportJob job{model.document, {}, "model.trunnion", options, progress};
    Result<> result = runExport(*exporterFor(target), job, target);
    remarks.clear();
    for (const Text& remark : job.remarks)
        remarks += QString::fromStdString(remark.english());
    return result;
}

QStringList Exporting::files() const {
    QStringList names;
    for (QDirIterator entry(folder.path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         entry.hasNext();)
        names << QDir(folder.path()).relativeFilePath(entry.next());
    names.sort();
    return names;
}

LoadedModel exampleModel(const std::string& name) {
    return loaded(sourcePath("resources/examples/" + name + ".trunnion"));
}

QString outputOf(const QString& program, const QStringList& arguments) {
    const Finished run = runProgram(program, arguments);
    if (run.code != 0)
        QTest::qFail(qPrintable(program + " failed: " + run.errors), __FILE__, __LINE__);
    return run.out;
}

QJsonObject jsonFrom(const QString& program, const QStringList& arguments) {
    return QJsonDocument::fromJson(outputOf(program, arguments).toUtf8()).object();
}

double figureAfter(const QString& report, const QString& label, int index) {
    const QString pattern = QRegularExpression::escape(label) + QString("(?:[^-0-9]*(-?[0-9.]+)){%1}").arg(index + 1);
    const QRegularExpressionMatch match = QRegularExpression(pattern).match(report);
    return match.hasMatch() ? match.captured(1).toDouble() : std::nan("");
}

} // namespace trunnion::test
