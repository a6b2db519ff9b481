#pragma once

#include "core/io/model_file.h"

#include <QDateTime>
#include <QFile>
#include <QLockFile>
#include <QThreadPool>

#include <atomic>

namespace trunnion {

/// What a document is called, and the file it belongs in, if it has one.
struct DocumentName {
    QString title;
    QString path;
};

/// Every node, in a form that can be handed to another thread.
ChangeSet snapshotOf(const Environment& environment);

/// A document's edits, written as they happen so that they outlive a crash. It needs no other file to be read back.
///
/// ID.journal holds the size of the text that was opened, that text, and then a line for each edit. ID.unsaved exists
/// while there is work to recover, and ID.lock while a window has the journal.
///
/// Another version, or other own parts, may build something else from that text. So the first edit has another thread
/// write ID.snapshot: a position in the journal, every node as of then, and the view. Recovery starts there if it can.
class Journal {
public:
    /// A journal for a document that starts as `text`, which is empty for a new one.
    static std::unique_ptr<Journal> begin(std::string_view text);
    /// The journals with unsaved work that no window has, newest first. The caller has them until it lets them go.
    static std::vector<std::unique_ptr<Journal>> abandoned();

    explicit Journal(const QString& stem);
    /// Leaves the files behind only if they hold unsaved work.
    ~Journal();

    /// `environment` has had the changes applied.
    Result<> append(const ChangeSet& changes, const Environment& environment, const ViewState& view);
    void markUnsaved(const DocumentName& name);
    /// The work is in its file, or is not wanted.
    void markSettled();

    [[nodiscard]] DocumentName name() const;
    [[nodiscard]] QDateTime lastEdit() const;
    /// The document as of its last whole edit. Further edits may then be appended.
    Result<LoadedModel> replay(const Catalog& catalog, const Progress& progress);

private:
    Result<> rewrite(const Environment& environment);
    bool write(std::string_view bytes);
    void resume();
    void takeSnapshot(const Environment& environment, const ViewState& view);
    void syncSoon();
    Result<LoadedModel> readStart(QFile& source, const Catalog& catalog, const Progress& progress);

    QLockFile lock_;
    QFile file_; ///< Closed while it lacks an edit.
    QFile marker_;
    QString snapshotPath_;
    qint64 sizeLimit_ = 0;
    bool needsSnapshot_ = false;
    std::atomic<bool> syncQueued_ = false;
    QThreadPool writer_; ///< One thread, so that its jobs keep their order.
};

} // namespace trunnion
