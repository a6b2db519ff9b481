#include "ui/files/document_file.h"

#include "core/io/ldraw.h"
#include "core/scene/media_files.h"
#include "ui/files/backups.h"
#include "ui/files/examples.h"
#include "ui/files/storage.h"
#include "ui/platform/platform.h"
#include "ui/settings/preferences.h"
#include "ui/widgets/background_work.h"
#include "ui/widgets/qt_types.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QWidget>

namespace trunnion {
namespace {

std::string fileNameOf(const QString& path) {
    return QFileInfo(path).fileName().toStdString();
}

DocumentName nameOfFile(const QString& path) {
    const QFileInfo file(path);
    return {file.completeBaseName(), file.absoluteFilePath()};
}

} // namespace

DocumentFile::DocumentFile(Editor& editor, UndoHistory& history, QWidget* window)
    : QObject(window), editor_(editor), history_(history), window_(window), journal_(Journal::begin({})),
      applied_(editor.environment().applied.connect([this](const ChangeSet& changes) { record(changes); })) {
    history_.setLimit(Preferences::load().undoLimit);
    autosaveTimer_.setSingleShot(true);
    connect(&autosaveTimer_, &QTimer::timeout, this, &DocumentFile::autosave);
    connect(&history_.stack(), &QUndoStack::cleanChanged, this, &DocumentFile::followHistory);
    connect(this, &DocumentFile::settled, this, &releaseFreedMemory, Qt::QueuedConnection);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &DocumentFile::checkDisk);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &DocumentFile::checkDisk);
}

QString DocumentFile::title() const {
    return name_.title.isEmpty() ? tr("Untitled") : name_.title;
}

DocumentFile::Stamp DocumentFile::stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

bool DocumentFile::differsOnDisk() const {
    return !path().isEmpty() && stampOf(path()) != stamp_;
}

void DocumentFile::overlookChangeOnDisk() {
    stamp_ = stampOf(path());
    history_.stack().resetClean();
}

void DocumentFile::startNew() {
    adopt({std::make_unique<Document>(editor_.document().catalog())}, {}, Journal::begin({}));
}

Result<> DocumentFile::open(const QString& path) {
    return load(path, nameOfFile(path));
}

Result<> DocumentFile::openCopy(const QString& path, const QString& title) {
    return load(path, {title, {}});
}

Result<> DocumentFile::load(const QString& source, const DocumentName& name) {
    const QScopedValueRollback busy(busy_, true);
    const Stamp stamp = stampOf(source);
    Result<QByteArray> text;
    Result<LoadedModel> model;
    // A backup's media are beside the file that it is a backup of, which is the open one.
    const std::filesystem::path folder = QFileInfo(name.path.isEmpty() ? path() : source).filesystemAbsolutePath();
    const auto read = [&](const Progress& progress) {
        text = source.startsWith(examplesFolder) ? readExample(source) : readWholeFile(source);
        model = text.and_then([&](const QByteArray& bytes) {
            return readModelFile(viewOf(bytes), source.toStdString(), editor_.document().catalog(), progress);
        });
        if (!model)
            return;
        const ChangeSet anchored = anchorMedia(model->document->environment(), folder);
        model->document->apply(anchored);
        // The journal must find the media after a Save As too, and must not copy an address's password.
        // Nor can it rely on the files that an LDraw model refers to.
        if (isLdrawFile(source.toStdString()) || !anchored.empty() || text->contains("://"))
            text = QByteArray::fromStdString(writeModel(model->document->environment(), model->view));
    };
    if (!runInBackground(window_, tr("Opening %1…").arg(name.title), read))
        return refuse({});
    if (!model)
        return refuse(Text::tr("Cannot open %1: %2").arg(fileNameOf(source)).arg(model.error()));
    // Even a few moulded parts are slow to draw for the first time.
    if (isLdrawFile(source.toStdString()))
        editor_.busy();
    adopt(*model, name, Journal::begin(viewOf(*text)));
    stamp_ = stamp;
    return {};
}

Result<LoadedModel> DocumentFile::readBeside(const QString& path) const {
    Result<LoadedModel> model;
    const auto read = [&](const Progress& progress) {
        model = loadModel(path.toStdString(), editor_.document().catalog(), progress);
        if (!model)
            return;
        model->document->apply(anchorMedia(model->document->environment(), QFileInfo(path).filesystemAbsolutePath()));
        std::ignore = model->document->layout();
    };
    if (!runInBackground(window_, tr("Importing %1…").arg(nameOfFile(path).title), read))
        return refuse({});
    return std::move(model).map_error([](const Text& cause) { return Text::tr("Cannot import %1").arg(cause); });
}

Result<> DocumentFile::recover(std::unique_ptr<Journal>& journal) {
    const QScopedValueRollback busy(busy_, true);
    Result<LoadedModel> model;
    const auto replay = [&](const Progress& progress) {
        model = journal->replay(editor_.document().catalog(), progress);
    };
    if (!runInBackground(window_, tr("Recovering unsaved work…"), replay))
        return refuse({});
    if (!model)
        return refuse(Text::tr("Cannot recover the work: %1").arg(model.error()));
    const DocumentName name = journal->name();
    const QDateTime lastEdit = journal->lastEdit();
    adopt(*model, name, std::move(journal));
    history_.stack().resetClean();
    // A file that was saved after the crash holds work of its own.
    if (stamp_.time > lastEdit) {
        stamp_ = {};
        Q_EMIT changedOnDisk();
    }
    return {};
}

void DocumentFile::adopt(const LoadedModel& model, const DocumentName& name, std::unique_ptr<Journal> journal) {
    editor_.announceWorkOn(editor_.environment().nodes().size() + model.document->environment().nodes().size());
    abandonChanges();
    journal_.reset();
    history_.setLimit(Preferences::load().undoLimit);
    editor_.open(model.document->environment(), model.view);
    journal_ = std::move(journal);
    backedUp_ = false;
    notices_ = model.notices;
    attach(name);
}

void DocumentFile::attach(const DocumentName& name) {
    name_ = name;
    imported_ = isLdrawFile(path().toStdString()) || holdsXrwise(path());
    stamp_ = stampOf(path());
    claim_.reset();
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    if (!path().isEmpty()) {
        claim_ = std::make_unique<QLockFile>(dataFolder("open").filePath(keyOf(path())));
        claim_->setStaleLockTime(0);
        claim_->tryLock();
        watcher_.addPaths({path(), QFileInfo(path()).path()});
    }
    autosaveTimer_.stop();
    Q_EMIT stateChanged();
    Q_EMIT settled();
}

Result<> DocumentFile::save(const QString& path) {
    return write(path, Preferences::load().backups);
}

Result<> DocumentFile::write(const QString& path, int backups) {
    if (isLdrawFile(path.toStdString()))
        return refuse(
            Text::tr("%1 would be an LDraw model. Save under a name that ends in .trunnion, or use File > Export.")
                .arg(fileNameOf(path)));
    if (holdsXrwise(path))
        return refuse(
            Text::tr("%1 is an XRWise scene. Save under another name, or export the scene.").arg(fileNameOf(path)));
    const QScopedValueRollback busy(busy_, true);
    const std::uint64_t edits = edits_;
    Result<> result;
    const auto store = [&, nodes = snapshotOf(editor_.environment()), view = editor_.view()](const Progress& progress) {
        Environment copy;
        copy.apply(nodes);
        copy.apply(relateMedia(copy, QFileInfo(path).filesystemAbsolutePath()));
        const std::string text = writeModel(copy, view);
        if (!progress(0.8)) {
            result = refuse({});
            return;
        }
        backUp(path, backups);
        result = writeAtomically(path, {text});
    };
    const DocumentName name = nameOfFile(path);
    runInBackground(window_, tr("Saving %1…").arg(name.title), store);
    if (!result)
        return result.error().empty()
                   ? result
                   : refuse(Text::tr("Cannot save %1: %2").arg(fileNameOf(path)).arg(result.error()));
    backedUp_ = true;
    notices_.clear();
    attach(name);
    if (edits == edits_)
        history_.stack().setClean();
    else
        history_.stack().resetClean();
    return {};
}

void DocumentFile::record(const ChangeSet& changes) {
    ++edits_;
    if (!journal_)
        return;
    journal_->markUnsaved(name_);
    const Result<> written = journal_->append(changes, editor_.environment(), editor_.view());
    if (std::exchange(journalWorks_, written.has_value()) && !written)
        Q_EMIT failed(tr("Edits cannot be kept for recovery, so save often: %1").arg(translated(written.error())));
    if (autosaveTimer_.isActive() || path().isEmpty())
        return;
    if (const Preferences preferences = Preferences::load(); preferences.autosave)
        autosaveTimer_.start(preferences.autosaveDelay);
}

void DocumentFile::followHistory() {
    if (!journal_)
        return;
    if (isModified())
        journal_->markUnsaved(name_);
    else
        journal_->markSettled();
    Q_EMIT stateChanged();
}

void DocumentFile::autosave() {
    const Preferences preferences = Preferences::load();
    if (!preferences.autosave || imported_ || !isModified() || differsOnDisk() || isOpenElsewhere())
        return;
    if (busy_ || QApplication::activeModalWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton) {
        autosaveTimer_.start(std::chrono::seconds(1));
        return;
    }
    // Only the first makes a backup, so that autosaves do not push out the versions that the user chose to save.
    const Result<> saved = write(path(), backedUp_ ? 0 : preferences.backups);
    if (!saved && !saved.error().empty())
        Q_EMIT failed(translated(saved.error()));
}

void DocumentFile::checkDisk() {
    // A file that is replaced drops out of the watch.
    if (watcher_.files().isEmpty() && QFile::exists(path()))
        watcher_.addPath(path());
    if (!busy_ && differsOnDisk())
        Q_EMIT changedOnDisk();
}

} // namespace trunnion
