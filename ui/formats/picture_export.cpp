#include "ui/formats/formats.h"

#include "ui/formats/studio.h"

#include <QImageWriter>

#include <ostream>

namespace trunnion {
namespace {

/// Passes bytes on to a stream until the export is cancelled.
class CancellableDevice : public QIODevice {
public:
    CancellableDevice(std::ostream& stream, std::function<bool()> goesOn)
        : stream_(stream), goesOn_(std::move(goesOn)) {}

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        return goesOn_() && stream_.write(data, size) ? size : -1;
    }

private:
    std::ostream& stream_;
    std::function<bool()> goesOn_;
};

constexpr double drawingShare = 0.8;

/// Tiles keep within the graphics card's limits, and let the window answer between them.
Result<QImage> drawInTiles(ExportJob& job) {
    constexpr int tileSide = 2048;
    Studio studio(job);
    const QRect whole({}, studio.size);
    if (std::max(whole.width(), whole.height()) <= tileSide)
        return studio.draw(job.document.layout());
    QImage image(whole.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return refuse(Text::tr("There is not enough memory for a picture of that size."));
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    for (int top = 0; top < whole.height(); top += tileSide)
        for (int left = 0; left < whole.width(); left += tileSide) {
            const QRect tile = QRect(left, top, tileSide, tileSide) & whole;
            if (!job.progress(drawingShare * (top + tile.height() * (1.0 * left / whole.width())) / whole.height()))
                return refuse({});
            Result<QImage> drawn = studio.draw(job.document.layout(), tile);
            if (!drawn)
                return drawn;
            painter.drawImage(tile.topLeft(), *drawn);
        }
    painter.end();
    return image;
}

} // namespace

Result<> exportPng(ExportJob& job, Output& output) {
    if (Result<> sized = job.options.checkSize(ExportOptions::largestPictureSide); !sized)
        return sized;
    return drawInTiles(job).and_then([&](QImage image) {
        if (!job.options.transparent)
            image.convertTo(QImage::Format_RGB888);
        return output.write([&](std::ostream& stream) {
            CancellableDevice device(stream, [&] { return job.progress(drawingShare); });
            QImageWriter writer(&device, "PNG");
            constexpr int quickestCompression = 89;
            writer.setQuality(quickestCompression);
            const bool written = writer.write(image);
            return written ? Result<>()
                           : refuse(job.progress(1) ? Text::tr("The picture could not be encoded.") : Text());
        });
    });
}

} // namespace trunnion
