#include "ui/widgets/save_dialog.h"
#include <QFileDialog>

namespace trunnion {

QString askWhereToSave(QWidget* parent, const QString& title, const QString& filter, const QString& suggestion,
                       const QString& folder) {
    QFileDialog dialog(parent, title, folder, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.selectFile(suggestion);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

} // namespace trunnion
