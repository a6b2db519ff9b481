#include "ui/files/examples.h"

#include "ui/files/storage.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace trunnion {

Result<QByteArray> readExample(const QString& path) {
    return readWholeFile(path).map([](const QByteArray& bytes) {
        // resources/CMakeLists.txt lists the same texts for the translators.
        const QRegularExpression texts("\"(?:name|text)\": \"([^\"]*)\"");
        QString file = QString::fromUtf8(bytes);
        qsizetype growth = 0;
        for (const QRegularExpressionMatch& match : texts.globalMatch(file)) {
            QString words = QCoreApplication::translate("Examples", match.captured(1).toUtf8());
            words.replace('"', "\\\"");
            file.replace(match.capturedStart(1) + growth, match.capturedLength(1), words);
            growth += words.size() - match.capturedLength(1);
        }
        return file.toUtf8();
    });
}

} // namespace trunnion
