#include "ui/media/media_show.h"

#include "ui/media/reel_feed.h"
#include "ui/media/room_feed.h"
#include "ui/widgets/qt_types.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace trunnion {
namespace {

constexpr int mostFeeds = 32;

QString messageAbout(const QString& reference, const Text& cause) {
    return translated(Text::tr("%1: %2").arg(fromQt(reference)).arg(cause));
}

} // namespace

MediaShow::MediaShow(Editor& editor, Stage& stage, Appearances& appearances, QObject* parent)
    : QObject(parent), editor_(editor), stage_(stage), appearances_(appearances) {
    loaders_.setMaxThreadCount(2);
    players_.setMaxThreadCount(mostFeeds);
    catchUp_.setSingleShot(true);
    catchUp_.callOnTimeout(this, &MediaShow::catchUp);
    subscriptions_ = {editor.document().layoutChanged().connect([this](const PartIndices& parts) {
                          for (const PartIndex part : parts)
                              touch(part);
                      }),
                      editor.opened.connect([this] {
                          problems_.clear();
                          Q_EMIT problemsChanged(problems_);
                          for (auto& [index, item] : items_)
                              item.id = {};
                          reload();
                      }),
                      stage.cue.connect([this](const MediaCue& cue) { obey(cue); }),
                      stage.lookChanged.connect([this](PartIndex part) { touch(part); }),
                      stage.cleared.connect([this] { rewind(); }),
                      stage.walkingChanged.connect([this] {
                          followSound();
                          touchAll();
                      })};
}

void MediaShow::setFolder(const std::filesystem::path& folder) {
    if (std::exchange(folder_, folder) != folder)
        touchAll();
}

void MediaShow::reload() {
    loads_.clear();
    for (auto& [index, item] : items_) {
        item.failure = {};
        if (item.source.kind == ItemKind::VideoWall)
            item.feed.reset();
    }
    touchAll();
}

PartIndices MediaShow::items(ItemKind kind) const {
    PartIndices found;
    for (const auto& [index, item] : items_)
        if (item.source.kind == kind && editor_.layout().contains(index))
            found.push_back(index);
    return found;
}

bool MediaShow::isPlaying(PartIndex item) const {
    const auto found = items_.find(item);
    return found != items_.end() && found->second.feed && found->second.transport != Transport::Paused;
}

void MediaShow::connectToAddress(PartIndex item, const QString& address) {
    attach(item, std::make_unique<ReelFeed>(ReelFeed::Origin::Address, address, players_, this));
    obey({item, MediaAction::Play});
}

void MediaShow::connectToRoom(PartIndex item, const QString& server, const QString& token) {
    attach(item, std::make_unique<RoomFeed>(server, token, this));
    obey({item, MediaAction::Play});
}

void MediaShow::touch(PartIndex index) {
    touched_.push_back(index);
    if (!catchUp_.isActive())
        catchUp_.start();
}

void MediaShow::touchAll() {
    for (const auto& [index, item] : items_)
        touch(index);
}

void MediaShow::catchUp() {
    for (const PartIndex index : std::exchange(touched_, {}))
        follow(index);
    if (loading_ > 0)
        return;
    std::erase_if(loads_, [](const auto& entry) { return entry.second.expired(); });
    report();
}

void MediaShow::follow(PartIndex index) {
    const Layout& layout = editor_.layout();
    std::optional<MediaSource> source = layout.contains(index) ? sourceOf(layout[index], folder_) : std::nullopt;
    if (const auto old = items_.find(index);
        old != items_.end() && (!source || old->second.id != layout[index].node->id)) {
        items_.erase(old);
        appearances_.remove(index);
    }
    if (!source)
        return;
    Item& item = items_[index];
    if (item.id != layout[index].node->id || item.source != *source)
        item = {.id = layout[index].node->id, .source = *source, .still = item.still};
    source->page += item.pagesTurned;
    item.load = loadOf(*source);
    if (item.load->still) {
        item.still = item.load->still;
        runFeed(index, item);
    } else {
        item.load->waiting.push_back(index);
    }
    present(index);
}

std::shared_ptr<MediaShow::Load> MediaShow::loadOf(const MediaSource& source) {
    std::weak_ptr<Load>& known = loads_[source];
    if (std::shared_ptr<Load> load = known.lock())
        return load;
    auto load = std::make_shared<Load>();
    known = load;
    ++loading_;
    auto* watcher = new QFutureWatcher<Still>(this);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, wanted = known] {
        if (const std::shared_ptr<Load> done = wanted.lock()) {
            done->still = std::make_shared<const Still>(watcher->result());
            std::ranges::copy(std::exchange(done->waiting, {}), std::back_inserter(touched_));
        }
        --loading_;
        catchUp_.start();
        watcher->deleteLater();
    });
    watcher->setFuture(QtConcurrent::run(
        &loaders_, [source, wanted = known] { return wanted.expired() ? Still() : loadStill(source); }));
    return load;
}

void MediaShow::runFeed(PartIndex index, Item& item) {
    const auto look = stage_.looks().find(index);
    const bool hidden =
        (look == stage_.looks().end() ? Look() : look->second).hidden.value_or(editor_.layout()[index].hidden);
    const bool playable = item.source.kind == ItemKind::VideoWall && item.still->form == Still::Form::Picture &&
                          !item.still->needsConverting && item.failure.empty();
    if (playable && !item.feed && !hidden && item.transport != Transport::Stopped)
        attach(index, std::make_unique<ReelFeed>(ReelFeed::Origin::File, item.source.path, players_, this));
    if (!item.feed)
        return;
    item.feed->setPaused(hidden || item.transport == Transport::Paused);
    item.feed->setAudible(stage_.walking() || item.transport == Transport::Playing);
}

void MediaShow::attach(PartIndex index, std::unique_ptr<Feed> feed) {
    if (!items_.contains(index))
        return;
    connect(feed.get(), &Feed::pictureArrived, this, [this, index](const QImage& picture) {
        items_.at(index).picture = picture;
        present(index);
    });
    connect(feed.get(), &Feed::failed, this, [this, index](const Text& cause) {
        Item& item = items_.at(index);
        item.feed->disconnect(this);
        item.feed.release()->deleteLater();
        item.picture = {};
        item.failure = cause;
        touch(index);
    });
    Item& item = items_.at(index);
    item.feed = std::move(feed);
    item.failure = {};
}

void MediaShow::present(PartIndex index) {
    const Item& item = items_.at(index);
    const Layout& layout = editor_.layout();
    if (!item.still || !layout.contains(index) || layout[index].node->id != item.id)
        return;
    PlacedPart placed = layout[index];
    if (const auto look = stage_.looks().find(index); look != stage_.looks().end())
        placed.colour = look->second.colour.value_or(placed.colour);
    const bool fed = !item.picture.isNull();
    Appearance appearance = appearanceOf(placed, fed ? Still{Still::Form::Picture, item.picture} : *item.still);
    appearance.moving = fed && isPlaying(index);
    appearances_.set(index, std::move(appearance));
}

void MediaShow::obey(const MediaCue& cue) {
    const auto found = items_.find(cue.item);
    if (found == items_.end())
        return;
    Item& item = found->second;
    if (cue.action == MediaAction::Play) {
        item.transport = Transport::Playing;
    } else if (cue.action == MediaAction::Pause) {
        item.transport = Transport::Paused;
    } else if (cue.action == MediaAction::Stop) {
        item.transport = Transport::Stopped;
        item.feed.reset();
        item.picture = {};
    } else if (const int last = item.still ? item.still->pageCount : 0; last > 0) {
        const int shown = std::min(item.source.page + item.pagesTurned, last);
        item.pagesTurned =
            std::clamp(shown + (cue.action == MediaAction::NextPage ? 1 : -1), 1, last) - item.source.page;
    }
    touch(cue.item);
}

void MediaShow::rewind() {
    for (auto& [index, item] : items_) {
        item.pagesTurned = 0;
        item.transport = Transport::Automatic;
    }
    touchAll();
}

void MediaShow::followSound() {
    sound_.reset();
    const std::string reference = editor_.environment().settings().get(property::backgroundSound);
    if (!stage_.walking() || reference.empty())
        return;
    sound_ = std::make_unique<ReelFeed>(ReelFeed::Origin::File, pathOf(reference, folder_), players_, this);
    sound_->setAudible(true);
    connect(sound_.get(), &Feed::failed, this, [this, reference](const Text& cause) {
        editor_.notify(
            {fromQt(messageAbout(QFileInfo(QString::fromStdString(reference)).fileName(), cause)), Tone::Warning});
    });
}

void MediaShow::report() {
    std::map<QString, MediaProblem> byMessage;
    const auto add = [&](const MediaProblem& problem) { byMessage.try_emplace(problem.message, problem); };
    for (const auto& [index, item] : items_) {
        const QString name = item.source.path.isEmpty() ? item.source.words : QFileInfo(item.source.path).fileName();
        if (!item.failure.empty())
            add({messageAbout(name, item.failure)});
        else if (item.still && item.still->needsConverting)
            add({messageAbout(name, Text::tr("It needs converting before it can play smoothly.")), item.source.path,
                 item.still->length});
        else if (item.still && !item.still->problem.empty())
            add({translated(item.still->problem)});
    }
    QList<MediaProblem> problems;
    for (const auto& [message, problem] : byMessage)
        problems.push_back(problem);
    if (std::exchange(problems_, problems) != problems)
        Q_EMIT problemsChanged(problems);
}

} // namespace trunnion
