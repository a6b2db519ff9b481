#include "ui/inspector/file_field.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"

#include <QAction>
#include <QFileDialog>

namespace trunnion {

FileField::FileField() : EntryField([this](const QString& typed) { return take(typed); }) {
    QAction* button = addAction(themedIcon("file-open"), TrailingPosition);
    button->setText(tr("Choose a file"));
    connect(button, &QAction::triggered, this, &FileField::browse);
}

void FileField::setFile(const std::optional<QString>& path, std::optional<ItemKind> kind) {
    path_ = path.value_or(QString());
    kind_ = kind;
    setToolTip(
        plainToolTip(path_.isEmpty() ? tr("Choose a file, or type its path.") : QDir::toNativeSeparators(path_)));
    if (path)
        display(QFileInfo(path_).fileName(), kind == ItemKind::Billboard ? tr("Built-in picture") : tr("None"));
    else
        setMixed();
}

/// Only the name is shown, so a name alone means a file beside the present one.
Result<> FileField::take(const QString& typed) {
    const QFileInfo file(QFileInfo(path_).dir(), typed.trimmed());
    if (typed.trimmed().isEmpty())
        Q_EMIT chosen({});
    else if (file.isFile())
        Q_EMIT chosen(file.absoluteFilePath());
    else
        return refuse(Text::tr("There is no such file. Choose one with the button."));
    return {};
}

void FileField::browse() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Choose a File"), path_, filter() + ";;" + tr("All files (*)"));
    if (!path.isEmpty())
        Q_EMIT chosen(path);
}

QString FileField::filter() const {
    if (kind_ == ItemKind::Billboard)
        return tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.gif *.bmp *.webp *.tif *.tiff *.svg");
    if (kind_ == ItemKind::VideoWall)
        return tr("Videos (%1)").arg("*.mp4 *.m4v *.mov *.webm *.mkv *.avi *.ogv *.mpg *.ts *.mts *.wmv *.flv");
    if (kind_ == ItemKind::Presentation)
        return tr("PDF documents (%1)").arg("*.pdf");
    if (kind_ == ItemKind::Custom)
        return tr("GLB models (%1)").arg("*.glb");
    return tr("Sounds (%1)").arg("*.mp3 *.ogg *.opus *.wav *.flac *.m4a");
}

} // namespace trunnion
