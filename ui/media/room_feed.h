#pragma once

#include "ui/media/child_process.h"
#include "ui/media/feed.h"

#include <QTimer>

namespace trunnion {

/// Where the user installs LiveKit's client with npm.
QString liveKitFolder();

/// The first video of a LiveKit room, from a helper that runs the makers' client in Node.js.
class RoomFeed : public Feed {
public:
    /// The token reaches the helper through a pipe alone.
    RoomFeed(const QString& server, const QString& token, QObject* parent);

    void setPaused(bool paused) override { paused_ = paused; }

private:
    void readPictures();
    [[nodiscard]] Text causeOfExit(int code);

    ChildProcess helper_{new QProcess};
    QByteArray unread_;
    QTimer silence_;
    bool paused_ = false;
};

} // namespace trunnion
