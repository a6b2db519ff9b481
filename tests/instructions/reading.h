#pragma once

#include <QProcess>
#include <QTest>

namespace trunnion::test {

struct Finished {
    int code = -1;
    QString out;
    QString errors;
};

inline Finished runProgram(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(300'000))
        return {.errors = program + ": " + process.errorString()};
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

/// The text of each page, as Poppler reads it, with single spaces. Anything that it objects to is the only page.
inline QStringList pagesOf(const QString& pdf) {
    const Finished read = runProgram("pdftotext", {"-raw", pdf, "-"});
    if (read.code != 0 || !read.errors.isEmpty())
        return {read.errors};
    QStringList pages = read.out.split('\f', Qt::SkipEmptyParts);
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

} // namespace trunnion::test
