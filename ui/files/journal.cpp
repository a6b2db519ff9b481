#include "ui/files/journal.h"

#include "core/io/change_record.h"
#include "ui/files/storage.h"
#include "ui/widgets/qt_types.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace trunnion {
namespace {

/// A journal starts afresh from a snapshot when it has grown this many times over.
constexpr qint64 growthLimit = 8;
constexpr qint64 smallJournal = 4 << 20;

} // namespace

Journal::Journal(const QString& stem) : lock_(stem + ".lock"), file_(stem + ".journal"), marker_(stem + ".unsaved") {
    lock_.setStaleLockTime(0);
    lock_.tryLock();
}

Journal::~Journal() {
    if (lock_.isLocked() && !marker_.exists())
        file_.remove();
}

std::unique_ptr<Journal> Journal::begin(std::string_view text) {
    auto journal =
        std::make_unique<Journal>(dataFolder("recovery").filePath(QUuid::createUuid().toString(QUuid::Id128)));
    journal->resume();
    if (journal->write(std::to_string(text.size()) + '\n') && journal->write(text))
        journal->resume();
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

Result<> Journal::append(const ChangeSet& changes, const Environment& environment) {
    if (file_.pos() < sizeLimit_ && write(recordChanges(changes)) && write("\n"))
        return {};
    return rewrite(environment);
}

Result<> Journal::rewrite(const Environment& environment) {
    file_.close();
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

Result<LoadedModel> Journal::replay(const Catalog& catalog, const Progress& progress) {
    QFile source(file_.fileName());
    if (!source.open(QIODevice::ReadOnly))
        return refuse(fromQt(source.errorString()));
    const QByteArray text = source.read(std::clamp<qint64>(source.readLine().trimmed().toLongLong(), 0, source.size()));
    const auto goesOn = [&](double) { return !progress || progress(double(source.pos()) / double(source.size())); };
    Result<LoadedModel> model =
        text.isEmpty() ? LoadedModel{std::make_unique<Document>(catalog)} : readModel(viewOf(text), catalog, goesOn);
    if (!model)
        return model;
    qint64 whole = source.pos();
    // A last line with no end is an edit that the crash cut short.
    for (QByteArray line = source.readLine(); line.endsWith('\n'); line = source.readLine()) {
        const Result<ChangeSet> changes =
            replayChanges(viewOf(line).substr(0, line.size() - 1), model->document->environment());
        if (!changes)
            return refuse(changes.error());
        if (!goesOn(0))
            return refuse({});
        model->document->apply(*changes);
        whole = source.pos();
    }
    if (whole == source.size() || file_.resize(whole))
        resume();
    return model;
}

} // namespace trunnion
