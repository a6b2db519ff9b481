#include "ui/media/reel_feed.h"

#include "ui/media/codec_module.h"
#include "ui/media/stills.h"

#include <QThreadPool>

#include <condition_variable>
#include <mutex>

namespace trunnion {

using namespace std::chrono_literals;

/// The worker's side. It outlives the feed, so that ending one never waits.
struct ReelFeed::Player {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    struct Delivery {
        QImage picture;
        QByteArray sound;
        Text failure;
    };

    Origin origin;
    QString location;
    std::atomic<bool> stop = false;
    std::mutex mutex;
    std::condition_variable wake;
    bool paused = false;
    Delivery delivery;

    void run() {
        Result<> result;
        while (result && !stop)
            result = open().and_then([this](const std::unique_ptr<Reel>& reel) { return playThrough(*reel); });
        const std::lock_guard lock(mutex);
        if (!result)
            delivery.failure = result.error();
    }

    [[nodiscard]] Result<std::unique_ptr<Reel>> open() const {
        return codecModule().and_then([this](const Codecs* codecs) {
            if (origin == Origin::Address)
                return codecs->openAddress(location, stop);
            return checkMediaFile(location).and_then([&] { return codecs->openFile(location, stop); });
        });
    }

    Result<> playThrough(Reel& reel) {
        const ReelFacts facts = reel.facts();
        // Sound alone is sent a little early, so that the device never runs dry.
        const Seconds lead = facts.hasPictures ? 0s : 0.2s;
        std::optional<std::chrono::time_point<Clock, Seconds>> start;
        Seconds step = 0s;
        Seconds last = 0s;
        while (std::optional<Sample> sample = reel.next()) {
            std::unique_lock lock(mutex);
            if (!facts.hasPictures || !sample->picture.isNull()) {
                // After a pause, a stall or a jump in the time stamps, carry on from here instead of racing.
                if (const auto now = Clock::now();
                    !start || *start + sample->time < now - 0.3s || sample->time > last + 10s)
                    start = now - sample->time;
                if (!facts.live)
                    wake.wait_until(lock, *start + sample->time - lead, [this] { return stop.load(); });
                step = sample->time - std::exchange(last, sample->time);
            }
            wake.wait(lock, [this] { return stop || !paused; });
            if (!sample->picture.isNull())
                delivery.picture = sample->picture;
            if (delivery.sound.size() < qsizetype{soundRate} * soundFrameBytes)
                delivery.sound += sample->sound;
        }
        if (origin == Origin::Address)
            return refuse(Text::tr("The stream has ended, or has gone silent. Connect again."));
        if (!start)
            return refuse(Text::tr("It has nothing that can be played. Choose another file."));
        std::unique_lock lock(mutex);
        wake.wait_for(lock, std::clamp<Seconds>(step, 0.02s, 1s) + lead, [this] { return stop.load(); });
        return {};
    }

    void change(const std::function<void()>& edit) {
        const std::lock_guard lock(mutex);
        edit();
        wake.notify_all();
    }
};

ReelFeed::ReelFeed(Origin origin, const QString& location, QThreadPool& pool, QObject* parent)
    : Feed(parent), player_(std::make_shared<Player>()) {
    player_->origin = origin;
    player_->location = location;
    pool.start([player = player_] { player->run(); });
    poll_.callOnTimeout(this, &ReelFeed::collect);
    poll_.start(16ms);
}

ReelFeed::~ReelFeed() {
    player_->change([this] { player_->stop = true; });
}

void ReelFeed::setPaused(bool paused) {
    player_->change([&] { player_->paused = paused; });
    if (paused)
        poll_.stop();
    else if (!poll_.isActive())
        poll_.start();
}

void ReelFeed::collect() {
    Player::Delivery delivery;
    {
        const std::lock_guard lock(player_->mutex);
        std::swap(delivery, player_->delivery);
    }
    if (!delivery.picture.isNull())
        Q_EMIT pictureArrived(delivery.picture);
    if (isAudible() && !delivery.sound.isEmpty()) {
        if (!speaker_)
            speaker_ = codecModule().value()->speaker();
        if (*speaker_)
            (*speaker_)->play(delivery.sound);
        Q_EMIT sounded(delivery.sound);
    }
    if (!delivery.failure.empty()) {
        poll_.stop();
        Q_EMIT failed(delivery.failure);
    }
}

} // namespace trunnion
