#include "ui/files/backups.h"

#include "ui/files/storage.h"

#include <QDateTime>

namespace trunnion {

void backUp(const QString& path, int count) {
    const QFileInfo original(path);
    if (count == 0 || !original.isFile())
        return;
    const QFileInfoList earlier = backupsOf(path);
    const qlonglong number = earlier.isEmpty() ? 1 : earlier.front().baseName().toLongLong() + 1;
    QFile copy(dataFolder("backups/" + keyOf(path)).filePath(QString("%1.trunnion").arg(number, 8, 10, QChar('0'))));
    if (!QFile::copy(path, copy.fileName()))
        return;
    if (copy.open(QIODevice::ReadOnly))
        copy.setFileTime(original.lastModified(), QFile::FileModificationTime);
    for (const QFileInfo& old : earlier.mid(count - 1))
        QFile::remove(old.filePath());
}

QFileInfoList backupsOf(const QString& path) {
    return QDir(dataFolder("backups").filePath(keyOf(path)))
        .entryInfoList({"*.trunnion"}, QDir::Files, QDir::Name | QDir::Reversed);
}

} // namespace trunnion
