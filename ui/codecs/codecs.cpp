#include "ui/codecs/codecs.h"

#include "ui/codecs/ffmpeg_film.h"
#include "ui/codecs/ffmpeg_reel.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <QPdfDocument>
#include <QTemporaryFile>

namespace trunnion {
namespace {

class DeviceSpeaker : public Speaker {
public:
    explicit DeviceSpeaker(const QAudioDevice& device) : sink_(device, format()) {
        sink_.setBufferSize(qsizetype{soundRate} * soundFrameBytes);
        input_ = sink_.start();
    }

    void play(const QByteArray& sound) override {
        if (input_ != nullptr)
            input_->write(sound);
    }

private:
    static QAudioFormat format() {
        QAudioFormat format;
        format.setSampleRate(soundRate);
        format.setChannelCount(2);
        format.setSampleFormat(QAudioFormat::Int16);
        return format;
    }

    QAudioSink sink_;
    QIODevice* input_ = nullptr;
};

class LibraryCodecs : public Codecs {
public:
    [[nodiscard]] Result<std::unique_ptr<Reel>> openFile(const QString& path,
                                                         const std::atomic<bool>& stop) const override {
        // FFmpeg cannot read a bundled file. It keeps the copy open, so that may go at once.
        const std::unique_ptr<QTemporaryFile> copy(QTemporaryFile::createNativeFile(path));
        return openReel("file:" + (copy ? copy->fileName() : path), {.protocols = "file", .containers = fileContainers},
                        stop);
    }

    [[nodiscard]] Result<std::unique_ptr<Reel>> openAddress(const QString& address,
                                                            const std::atomic<bool>& stop) const override {
        return openReel(address,
                        {.protocols = "http,https,tcp,tls,rtp,crypto",
                         .containers = "rtsp,hls,mpjpeg,mov,matroska,ogg,mpegts,flv,aac"},
                        stop);
    }

    [[nodiscard]] Result<std::unique_ptr<Film>> startFilm(const QString& path, QSize size, double rate) const override {
        return startMp4(path, size, rate);
    }

    [[nodiscard]] Result<PdfPage> page(const QString& path, int number) const override {
        constexpr double side = 2048;
        QPdfDocument document;
        const QPdfDocument::Error error = document.load(path);
        if (error == QPdfDocument::Error::IncorrectPassword)
            return refuse(Text::tr("It needs a password. Save a copy without one."));
        if (error != QPdfDocument::Error::None || document.pageCount() < 1)
            return refuse(Text::tr("It is damaged, or is not a PDF. Choose another file."));
        const int index = std::clamp(number, 1, document.pageCount()) - 1;
        const QImage ink =
            document.render(index, document.pagePointSize(index).scaled(side, side, Qt::KeepAspectRatio).toSize());
        if (ink.isNull())
            return refuse(Text::tr("Page %1 is damaged. Export it again.").arg(index + 1));
        QImage paper(ink.size(), QImage::Format_RGB32);
        paper.fill(Qt::white);
        QPainter(&paper).drawImage(0, 0, ink);
        return PdfPage{paper, document.pageCount()};
    }

    [[nodiscard]] std::unique_ptr<Speaker> speaker() const override {
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        return device.isNull() ? nullptr : std::make_unique<DeviceSpeaker>(device);
    }
};

} // namespace

const Codecs* trunnionCodecs() {
    static const LibraryCodecs codecs;
    return &codecs;
}

} // namespace trunnion
