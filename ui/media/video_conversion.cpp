#include "ui/media/video_conversion.h"

#include "ui/codecs/codecs.h"
#include "ui/media/free_file_name.h"
#include "ui/widgets/system_errors.h"

namespace trunnion {

VideoConversion::VideoConversion(const QString& video, std::chrono::duration<double> length, QObject* parent)
    : QObject(parent), video_(video), length_(length), partial_(video + ".XXXXXX.part") {
    connect(ffmpeg_.get(), &QProcess::readyReadStandardOutput, this, &VideoConversion::readProgress);
    connect(ffmpeg_.get(), &QProcess::finished, this, &VideoConversion::finish);
    connect(ffmpeg_.get(), &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            Q_EMIT failed(
                Text::tr("Converting needs the ffmpeg program, which is not installed. Install it, and try again."));
    });
    QTimer::singleShot(0, this, &VideoConversion::start);
}

void VideoConversion::start() {
    if (!partial_.open()) {
        Q_EMIT failed(writingFailure(partial_.errorString()));
        return;
    }
    const auto words = [](const char* text) { return QString(text).split(' '); };
    ffmpeg_->start("ffmpeg",
                   words("-nostdin -y -loglevel error -progress pipe:1 -protocol_whitelist file -format_whitelist")
                       << fileContainers << "-i"
                       << "file:" + video_
                       << words("-vf scale=1280:1280:force_original_aspect_ratio=decrease:force_divisible_by=2 "
                                "-pix_fmt yuv420p -c:v libx264 -preset veryfast -c:a aac -f mp4")
                       << "file:" + partial_.fileName());
}

void VideoConversion::readProgress() {
    const QByteArray key = "out_time_us=";
    while (ffmpeg_->canReadLine())
        if (const QByteArray line = ffmpeg_->readLine().trimmed(); line.startsWith(key) && length_.count() > 0) {
            const std::chrono::microseconds done(line.mid(key.size()).toLongLong());
            Q_EMIT progressed(static_cast<int>(std::clamp(100 * (done / length_), 0.0, 100.0)));
        }
}

void VideoConversion::finish(int code, QProcess::ExitStatus status) {
    const QFileInfo video(video_);
    const QString copy = freeFileName(video.absoluteDir().filePath(video.completeBaseName() + "-converted"), "mp4");
    if (code != 0 || status != QProcess::NormalExit) {
        Q_EMIT failed(Text::tr("ffmpeg stopped: %1")
                          .arg(ffmpeg_->readAllStandardError().trimmed().split('\n').last().toStdString()));
    } else if (!partial_.rename(copy)) {
        Q_EMIT failed(writingFailure(partial_.errorString()));
    } else {
        partial_.setAutoRemove(false);
        QFile::setPermissions(copy, QFile::permissions(video_) | QFile::WriteOwner);
        Q_EMIT finished(copy);
    }
}

} // namespace trunnion
