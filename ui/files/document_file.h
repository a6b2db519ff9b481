#pragma once

#include "core/editor/editor.h"
#include "ui/commands/undo_history.h"
#include "ui/files/journal.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace trunnion {

/// Keeps a window's document safe on disk: opening, saving, the journal, backups and autosave. It asks no questions.
/// A refusal leaves the open document as it was; one with no words means that the user cancelled.
class DocumentFile : public QObject {
    Q_OBJECT

public:
    DocumentFile(Editor& editor, UndoHistory& history, QWidget* window);

    /// Empty until the document has been saved.
    [[nodiscard]] const QString& path() const { return name_.path; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isModified() const { return !history_.stack().isClean(); }
    /// Whether the file is no longer the one that was opened or saved here.
    [[nodiscard]] bool differsOnDisk() const;
    /// Whether its file is an XRWise scene or an LDraw model, so that it can only be saved under another name.
    [[nodiscard]] bool isImported() const { return imported_; }
    /// What the reader of the open file had to say.
    [[nodiscard]] const std::vector<Text>& notices() const { return notices_; }
    [[nodiscard]] bool isOpenElsewhere() const { return claim_ && claim_->error() == QLockFile::LockFailedError; }

    void startNew();
    Result<> open(const QString& path);
    /// Opens an example or a backup as a document that has no file yet.
    Result<> openCopy(const QString& path, const QString& title);
    /// Reads another file, to add to the document.
    [[nodiscard]] Result<LoadedModel> readBeside(const QString& path) const;
    /// Takes the journal over if it can be read.
    Result<> recover(std::unique_ptr<Journal>& journal);
    Result<> save(const QString& path);
    /// The unsaved work is not wanted, so it will not be offered for recovery.
    void abandonChanges() { journal_->markSettled(); }
    /// The next save may replace whatever is on disk now.
    void overlookChangeOnDisk();

Q_SIGNALS:
    /// The title, the path or isModified() has changed.
    void stateChanged();
    /// The document now matches its file, or is another one.
    void settled();
    void changedOnDisk();
    /// The journal or autosave could not write.
    void failed(const QString& message);

private:
    struct Stamp {
        QDateTime time;
        qint64 size = 0;
        friend bool operator==(const Stamp&, const Stamp&) = default;
    };
    static Stamp stampOf(const QString& path);

    Result<> load(const QString& source, const DocumentName& name);
    void adopt(const LoadedModel& model, const DocumentName& name, std::unique_ptr<Journal> journal);
    void attach(const DocumentName& name);
    Result<> write(const QString& path, int backups);
    void record(const ChangeSet& changes);
    void followHistory();
    void autosave();
    void checkDisk();

    Editor& editor_;
    UndoHistory& history_;
    QWidget* window_;
    DocumentName name_;
    Stamp stamp_;
    std::vector<Text> notices_;
    std::unique_ptr<Journal> journal_;
    std::unique_ptr<QLockFile> claim_;
    QFileSystemWatcher watcher_;
    QTimer autosaveTimer_;
    std::uint64_t edits_ = 0;
    bool imported_ = false;
    bool busy_ = false;
    bool backedUp_ = false;
    bool journalWorks_ = true;
    Subscription applied_;
};

} // namespace trunnion
