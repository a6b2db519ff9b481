#include "ui/media/room_feed.h"

#include "ui/codecs/codecs.h"
#include "ui/widgets/qt_types.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QtEndian>

namespace trunnion {
namespace {

// As resources/media/livekit.mjs writes them. The client's own log shares the pipes, so each has a mark.
constexpr QByteArrayView pictureMark = "\1TRN";
constexpr QByteArrayView failureMark = "trunnion: ";
constexpr qsizetype pictureHeaderBytes = 8;
constexpr int clientMissing = 3;

QString helperScript() {
    QFile file(":/media/livekit.mjs");
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

} // namespace

QString liveKitFolder() {
    return qEnvironmentVariable("TRUNNION_LIVEKIT_DIR",
                                QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/livekit");
}

RoomFeed::RoomFeed(const QString& server, const QString& token, QObject* parent) : Feed(parent) {
    connect(helper_.get(), &QProcess::readyReadStandardOutput, this, &RoomFeed::readPictures);
    connect(helper_.get(), &QProcess::finished, this, [this](int code) { Q_EMIT failed(causeOfExit(code)); });
    const auto reportStart = [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            Q_EMIT failed(Text::tr("LiveKit rooms need Node.js, which is not installed. Install it, and try again."));
    };
    connect(helper_.get(), &QProcess::errorOccurred, this, reportStart, Qt::QueuedConnection);
    silence_.callOnTimeout(
        this, [this] { Q_EMIT failed(Text::tr("The room sends no video. Connect again when someone is sending.")); });
    silence_.setSingleShot(true);
    silence_.start(4 * streamPatience);

    QDir().mkpath(liveKitFolder());
    helper_->setWorkingDirectory(liveKitFolder());
    helper_->start("node", {"--input-type=module", "--eval", helperScript()});
    helper_->write(QJsonDocument(QJsonObject{{"server", server}, {"token", token}}).toJson(QJsonDocument::Compact) +
                   '\n');
}

void RoomFeed::readPictures() {
    unread_ += helper_->readAllStandardOutput();
    QImage latest;
    for (qsizetype at = unread_.indexOf(pictureMark); at >= 0; at = unread_.indexOf(pictureMark)) {
        unread_.remove(0, at);
        if (unread_.size() < pictureHeaderBytes)
            break;
        const auto* header = reinterpret_cast<const uchar*>(unread_.constData());
        const int width = qFromLittleEndian<quint16>(header + 4);
        const int height = qFromLittleEndian<quint16>(header + 6);
        const qsizetype length = pictureHeaderBytes + qsizetype{width} * height * 4;
        if (unread_.size() < length)
            break;
        latest = QImage(header + pictureHeaderBytes, width, height, QImage::Format_RGBX8888).copy();
        unread_.remove(0, length);
    }
    if (latest.isNull())
        return;
    silence_.start();
    if (!paused_)
        Q_EMIT pictureArrived(latest);
}

Text RoomFeed::causeOfExit(int code) {
    if (code == clientMissing)
        return Text::tr("LiveKit’s client is not installed. Run “npm install @livekit/rtc-node@1.1.0” in %1.")
            .arg(fromQt(liveKitFolder()));
    for (const QByteArray& line : helper_->readAllStandardError().split('\n'))
        if (line.startsWith(failureMark))
            return fromQt(QString::fromUtf8(line.mid(failureMark.size())));
    return Text::tr("The room has closed. Connect again when someone is sending.");
}

} // namespace trunnion
