#include "ui/files/journal.h"

#include "core/io/change_record.h"
#include "ui/files/storage.h"
#include "ui/platform/platform.h"
#include "ui/widgets/qt_types.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QUuid>

namespace trunnion {
namespace {

/// A journal starts afresh from a snapshot when it has grown this many times over.
constexpr qint64 growthLimit = 8;
constexpr qint64 smallJournal = 4 << 20;

/// A big model's whole record would be tens of megabytes to hold. Stops, and returns false, when `write` does.
bool recordInSlices(const ChangeSet& changes, const std::function<bool(std::string_view)>& write) {
    constexpr std::ptrdiff_t sliceSize = 500;
    auto first = changes.begin();
    do {
        const auto last = first + std::min(sliceSize, changes.end() - first);
        std::string slice = recordChanges({first, last});
        // The lists in brackets join into one.
        slice.front() = first == changes.begin() ? '[' : ',';
        slice.back() = last == changes.end() ? ']' : ' ';
        if (!write(slice))
            return false;
        first = last;
    } while (first != changes.end());
    return true;
}

/// If it fails, the opened text serves.
void writeSnapshot(const QString& path, qint64 position, const ChangeSet& nodes, const ViewState& view) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return;
    file.write(QByteArray::number(position) + '\n');
    recordInSlices(nodes, [&](std::string_view slice) { return file.write(slice.data(), std::ssize(slice)) >= 0; });
    file.write('\n' + QByteArray::fromStdString(writeModel(Environment(), view)));
    file.commit();
}

Result<> applyRecord(const QByteArray& line, Document& document) {
    return replayChanges(viewOf(line), document.environment()).map([&](const ChangeSet& changes) {
        document.apply(changes);
    });
}

} // namespace

ChangeSet snapshotOf(const Environment& environment) {
    ChangeSet changes;
    changes.reserve(environment.nodes().size());
    for (const auto& [id, node] : environment.nodes())
        changes.push_back({nullptr, node});
    return changes;
}

Journal::Journal(const QString& stem)
    : lock_(stem + ".lock"), file_(stem + ".journal"), marker_(stem + ".unsaved"), snapshotPath_(stem + ".snapshot") {
    writer_.setMaxThreadCount(1);
    lock_.setStaleLockTime(0);
    lock_.tryLock();
}

Journal::~Journal() {
    writer_.waitForDone();
    if (lock_.isLocked() && !marker_.exists()) {
        QFile::remove(snapshotPath_);
        file_.remove();
    }
}

std::unique_ptr<Journal> Journal::begin(std::string_view text) {
    auto journal =
        std::make_unique<Journal>(dataFolder("recovery").filePath(QUuid::createUuid().toString(QUuid::Id128)));
    journal->resume();
    if (journal->write(std::to_string(text.size()) + '\n') && journal->write(text))
        journal->resume();
    journal->needsSnapshot_ = !text.empty();
    return journal;
}

std::vector<std::unique_ptr<Journal>> Journal::abandoned() {
    std::vector<std::unique_ptr<Journal>> journals;
    for (const QFileInfo& file : dataFolder("recovery").entryInfoList({"*.journal"}, QDir::Files, QDir::Time)) {
        auto journal = std::make_unique<Journal>(file.dir().filePath(file.completeBaseName()));
        if (journal->lock_.isLocked() && journal->marker_.exists())
            journals.push_back(std::move(journal));
    }
    return journals;
}

Result<> Journal::append(const ChangeSet& changes, const Environment& environment, const ViewState& view) {
    if (file_.pos() >= sizeLimit_ ||
        !recordInSlices(changes, [this](std::string_view slice) { return write(slice); }) || !write("\n"))
        return rewrite(environment);
    syncSoon();
    if (std::exchange(needsSnapshot_, false))
        takeSnapshot(environment, view);
    return {};
}

void Journal::syncSoon() {
    if (!syncQueued_.exchange(true))
        writer_.start([this, paths = QStringList{file_.fileName(), marker_.fileName()}] {
            syncQueued_ = false;
            std::ranges::for_each(paths, forceToDisk);
        });
}

void Journal::takeSnapshot(const Environment& environment, const ViewState& view) {
    writer_.start([path = snapshotPath_, position = file_.size(), nodes = snapshotOf(environment), view] {
        writeSnapshot(path, position, nodes, view);
    });
}

Result<> Journal::rewrite(const Environment& environment) {
    file_.close();
    writer_.waitForDone();
    QFile::remove(snapshotPath_);
    needsSnapshot_ = false;
    return writeAtomically(file_.fileName(), {"0\n", recordSnapshot(environment), "\n"}).map([this] { resume(); });
}

bool Journal::write(std::string_view bytes) {
    if (file_.isOpen() && file_.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        file_.close();
    return file_.isOpen();
}

void Journal::resume() {
    file_.close();
    file_.open(QIODevice::Append | QIODevice::Unbuffered);
    sizeLimit_ = growthLimit * std::max(file_.size(), smallJournal);
}

void Journal::markUnsaved(const DocumentName& name) {
    if (marker_.size() > 0 || !marker_.open(QIODevice::WriteOnly))
        return;
    marker_.write(QJsonDocument(QJsonObject{{"title", name.title}, {"path", name.path}}).toJson());
    marker_.close();
    syncSoon();
}

void Journal::markSettled() {
    marker_.remove();
}

DocumentName Journal::name() const {
    const QJsonObject name = QJsonDocument::fromJson(readWholeFile(marker_.fileName()).value_or("")).object();
    return {name["title"].toString(), name["path"].toString()};
}

QDateTime Journal::lastEdit() const {
    return QFileInfo(file_).lastModified();
}

/// Leaves `source` at the first edit that the result lacks.
Result<LoadedModel> Journal::readStart(QFile& source, const Catalog& catalog, const Progress& progress) {
    if (QFile snapshot(snapshotPath_); snapshot.open(QIODevice::ReadOnly)) {
        LoadedModel model{std::make_unique<Document>(catalog)};
        const qint64 position = snapshot.readLine().trimmed().toLongLong();
        if (position > 0 && position <= source.size() && applyRecord(snapshot.readLine(), *model.document) &&
            source.seek(position)) {
            if (const Result<LoadedModel> empty = readModel(viewOf(snapshot.readAll()), catalog))
                model.view = empty->view;
            return model;
        }
    }
    const QByteArray text = source.read(std::clamp<qint64>(source.readLine().trimmed().toLongLong(), 0, source.size()));
    needsSnapshot_ = !text.isEmpty();
    return text.isEmpty() ? LoadedModel{std::make_unique<Document>(catalog)}
                          : readModel(viewOf(text), catalog, progress);
}

Result<LoadedModel> Journal::replay(const Catalog& catalog, const Progress& progress) {
    QFile source(file_.fileName());
    if (!source.open(QIODevice::ReadOnly))
        return refuse(fromQt(source.errorString()));
    const auto goesOn = [&](double) { return !progress || progress(double(source.pos()) / double(source.size())); };
    Result<LoadedModel> model = readStart(source, catalog, goesOn);
    if (!model)
        return model;
    qint64 whole = source.pos();
    // A last line with no end is an edit that the crash cut short.
    for (QByteArray line = source.readLine(); line.endsWith('\n'); line = source.readLine()) {
        if (const Result<> applied = applyRecord(line, *model->document); !applied)
            return refuse(applied.error());
        if (!goesOn(0))
            return refuse({});
        whole = source.pos();
    }
    if (whole == source.size() || file_.resize(whole))
        resume();
    return model;
}

} // namespace trunnion
