#pragma once

#include "core/base/text.h"
#include "ui/media/child_process.h"

#include <QTemporaryFile>

#include <chrono>

namespace trunnion {

/// Has the ffmpeg program write a lighter copy beside a video. Deleting it cancels, and leaves no file behind.
class VideoConversion : public QObject {
    Q_OBJECT

public:
    VideoConversion(const QString& video, std::chrono::duration<double> length, QObject* parent);

Q_SIGNALS:
    void progressed(int percent);
    void finished(const QString& copy);
    void failed(const trunnion::Text& cause);

private:
    void start();
    void readProgress();
    void finish(int code, QProcess::ExitStatus status);

    QString video_;
    std::chrono::duration<double> length_;
    QTemporaryFile partial_;
    ChildProcess ffmpeg_{new QProcess};
};

} // namespace trunnion
