#include "ui/records/grey_images.h"

namespace trunnion {

QImage toQt(const GreyImage& image) {
    if (image.pixels.empty())
        return {};
    return QImage(image.pixels.data(), GreyImage::side, GreyImage::side, QImage::Format_Grayscale8)
        .convertToFormat(QImage::Format_RGB32);
}

GreyImage greyImageOf(const QImage& picture) {
    QImage square(GreyImage::side, GreyImage::side, QImage::Format_RGB32);
    square.fill(Qt::white);
    QPainter(&square).drawImage(0, 0, picture.scaled(square.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    square.convertTo(QImage::Format_Grayscale8);
    return {{square.constBits(), square.constBits() + square.sizeInBytes()}};
}

} // namespace trunnion
