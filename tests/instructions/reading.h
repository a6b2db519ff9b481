#pragma once

#include "tests/support/program.h"

#include <QTest>

namespace trunnion::test {

/// The text of each page, as Poppler reads it, with single spaces. Anything that it objects to is the only page.
inline QStringList pagesOf(const QString& pdf) {
    const Finished read = runProgram("pdftotext", {"-raw", pdf, "-"});
    if (read.code != 0 || !read.errors.isEmpty())
        return {read.errors};
    QStringList pages = QString(read.out).split('\f', Qt::SkipEmptyParts);
    for (QString& page : pages)
        page = page.simplified();
    return pages;
}

} // namespace trunnion::test
