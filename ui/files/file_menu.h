#pragma once

#include "ui/files/document_file.h"
#include "ui/shell/main_window.h"

namespace trunnion {

/// The user's side of DocumentFile: the File menu, the window's title, and every question and message about files.
class FileMenu : public QObject {
    Q_OBJECT

public:
    FileMenu(DocumentFile& file, Editor& editor, MainWindow& window);

    // Each asks about unsaved changes first, shows any failure, and returns whether it succeeded.
    bool open(const QString& path);
    bool openCopy(const QString& path, const QString& title);

    /// Shows a banner for each document that an earlier run left unsaved.
    void offerRecovery();

    /// Asks for a file to write. Empty if the user cancels.
    QString chooseTarget(const QString& title, const QString& filter, const QString& suffix);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addActions();
    void listRecentFiles(QMenu& menu);
    void listBackups(QMenu& menu);
    QString chooseSource(const QString& title);
    void importModel(const QString& path);
    void showNotices(const std::vector<Text>& notices);
    bool save();
    bool saveAs();
    bool mayLeaveDocument();
    bool report(const Result<>& result);
    void finishTyping();
    void showTitle();
    void showSettled();
    void showChangeOnDisk();
    [[nodiscard]] QString startingFolder() const;

    DocumentFile& file_;
    Editor& editor_;
    MainWindow& window_;
};

} // namespace trunnion
