#include "ui/files/storage.h"

#include "core/io/xrwise.h"
#include "core/model/limits.h"
#include "ui/widgets/system_errors.h"

#include <QCryptographicHash>
#include <QSaveFile>
#include <QStandardPaths>

namespace trunnion {

Result<QByteArray> readWholeFile(const QString& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return refuse(Text::tr("It is not a file. Choose a file, not a folder or a device."));
    if (std::cmp_greater(info.size(), limits::fileBytes))
        return refuse(Text::tr("It is larger than %1 MB. Choose a smaller file.").arg(limits::fileBytes >> 20U));
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return refuse(readingFailure(file.errorString()));
    return bytes;
}

Result<> writeAtomically(const QString& path, std::initializer_list<std::string_view> pieces) {
    QSaveFile file(path);
    // Unbuffered, since Qt 6.4 commits a file even when flushing its last bytes fails.
    bool written = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (const std::string_view piece : pieces)
        written = written && file.write(piece.data(), std::ssize(piece)) == std::ssize(piece);
    if (!written || !file.commit())
        return refuse(writingFailure(file.errorString()));
    return {};
}

bool holdsXrwise(const QString& path) {
    QFile file(path);
    const uchar* bytes =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    return bytes != nullptr &&
           isXrwise({QByteArrayView(bytes, file.size()).data(), static_cast<std::size_t>(file.size())});
}

QDir dataFolder(const QString& name) {
    QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + '/' + name);
    folder.mkpath(".");
    return folder;
}

QString keyOf(const QString& path) {
    std::error_code ignored;
    const QFileInfo file(std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), ignored));
    return QCryptographicHash::hash(file.filePath().toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

} // namespace trunnion
