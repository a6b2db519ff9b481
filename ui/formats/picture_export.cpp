#include "ui/formats/formats.h"

#include "ui/formats/studio.h"

#include <QScopeGuard>

#include <png.h>

#include <ostream>

namespace trunnion {
namespace {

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
        return refuse(Text::tr("There is not enough memory for a picture of that size. Choose a smaller size."));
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

/// Qt's writer tries every filter on every row, which takes twice as long and makes a larger file of a drawn picture.
Result<> encode(const QImage& image, std::ostream& stream, const Progress& progress) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const QScopeGuard release([&] { png_destroy_write_struct(&png, &info); });
    const auto pass = [](png_structp from, png_bytep bytes, std::size_t count) {
        static_cast<std::ostream*>(png_get_io_ptr(from))
            ->write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count));
    };
    png_set_write_fn(png, &stream, pass, [](png_structp) {});
    png_set_IHDR(png, info, image.width(), image.height(), 8,
                 image.hasAlphaChannel() ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, 2);
    png_write_info(png, info);
    for (int row = 0; row < image.height(); ++row) {
        if (!progress(std::lerp(drawingShare, 1, 1.0 * row / image.height())))
            return refuse({});
        png_write_row(png, image.constScanLine(row));
    }
    png_write_end(png, info);
    return {};
}

} // namespace

Result<> exportPng(ExportJob& job, Output& output) {
    if (Result<> sized = job.options.checkSize(ExportOptions::largestPictureSide); !sized)
        return sized;
    return drawInTiles(job).and_then([&](QImage image) {
        image.convertTo(job.options.transparent ? QImage::Format_RGBA8888 : QImage::Format_RGB888);
        return output.write([&](std::ostream& stream) { return encode(image, stream, job.progress); });
    });
}

} // namespace trunnion
