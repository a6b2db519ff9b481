#include "ui/media/collecting.h"

#include "core/scene/media_files.h"
#include "ui/media/free_file_name.h"
#include "ui/media/stills.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/system_errors.h"

#include <QSaveFile>

namespace trunnion {
namespace {

Result<> copyFile(const QString& from, const QString& to, const std::function<bool(double)>& progress) {
    constexpr qint64 piece = 4 << 20;
    QFile source(from);
    QSaveFile copy(to);
    // Unbuffered, since Qt 6.4 commits a file even when flushing its last bytes fails.
    bool good = source.open(QIODevice::ReadOnly) && copy.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    while (good && !source.atEnd()) {
        const QByteArray bytes = source.read(piece);
        good = !bytes.isEmpty() && copy.write(bytes) == bytes.size() &&
               progress(static_cast<double>(source.pos()) / static_cast<double>(source.size()));
    }
    if (good && copy.commit())
        return {};
    const QFileDevice& culprit = source.error() == QFile::NoError ? static_cast<QFileDevice&>(copy) : source;
    return refuse(Text::tr("Cannot copy %1: %2")
                      .arg(fromQt(QFileInfo(from).fileName()))
                      .arg(writingFailure(culprit.errorString())));
}

} // namespace

void collectMedia(Editor& editor, const std::filesystem::path& folder, QWidget* window) {
    if (folder.empty()) {
        editor.perform(refuse(Text::tr("Save the document first, so that its media have a folder to go to.")));
        return;
    }
    const QDir home(folder);
    const QDir target(home.filePath("media"));
    std::map<QString, QString> copies;
    ChangeSet changes = rewriteMedia(editor.environment(), [&](const std::string& reference) {
        const QFileInfo file(pathOf(reference, folder));
        if (!file.isFile() || !file.isNativePath() || file.canonicalFilePath().startsWith(home.canonicalPath() + '/'))
            return reference;
        QString& copy = copies[file.canonicalFilePath()];
        if (copy.isEmpty())
            copy = freeFileName(target.filePath(file.completeBaseName()), file.suffix(), [&](const QString& name) {
                return std::ranges::any_of(copies, [&](const auto& other) { return other.second == name; });
            });
        return copy.toStdString();
    });
    if (changes.empty()) {
        editor.notify({Text::tr("There are no media outside the document’s folder.")});
        return;
    }
    Result<> copied;
    const auto copyAll = [&](const Progress& progress) {
        target.mkpath(".");
        for (double done = 0; const auto& [from, to] : copies) {
            if (copied)
                copied = copyFile(from, to, [&](double share) {
                    return progress((done + share) / static_cast<double>(copies.size()));
                });
            ++done;
        }
    };
    const bool finished = runInBackground(window, translated(Text::tr("Copying media…")), copyAll);
    const Result<Edit> edit = copied.map([&] { return Edit{Text::tr("Collect Media"), std::move(changes)}; });
    if (!finished || !editor.perform(edit))
        for (const auto& [from, to] : copies)
            QFile::remove(to);
}

} // namespace trunnion
