#pragma once

#include "ui/codecs/codecs.h"
#include "ui/media/feed.h"

#include <QTimer>

class QThreadPool;

namespace trunnion {

/// Plays a file over and over, or an address once, on a thread of `pool`. Pictures that come too fast are dropped.
class ReelFeed : public Feed {
public:
    enum class Origin { File, Address };

    ReelFeed(Origin origin, const QString& location, QThreadPool& pool, QObject* parent);
    ~ReelFeed() override;

    void setPaused(bool paused) override;

private:
    struct Player;

    void collect();

    std::shared_ptr<Player> player_;
    std::optional<std::unique_ptr<Speaker>> speaker_; ///< Unset until there is something to hear.
    QTimer poll_;
};

} // namespace trunnion
