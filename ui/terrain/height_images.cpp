#include "ui/terrain/height_images.h"

#include "ui/files/picture_file.h"
#include "ui/widgets/qt_types.h"

#include <QFileInfo>
#include <QImageReader>

namespace trunnion {
namespace {

constexpr int widestHeightImage = 4100;

} // namespace

Result<> exportHeights(const Terrain& terrain, const QString& path) {
    const int size = terrain.map().size;
    QImage image(size, size, QImage::Format_Grayscale16);
    forEachInSquare(size, [&](const TileAt& at) {
        reinterpret_cast<HeightLevel*>(image.scanLine(size - 1 - at.y))[at.x] = terrain.tile(at).ground;
    });
    return savePicture(image, path);
}

Result<Terrain> importHeights(Terrain terrain, const QString& path) {
    QImageReader reader(path, "PNG");
    const Text name = fromQt(QFileInfo(path).fileName());
    if (std::max(reader.size().width(), reader.size().height()) > widestHeightImage)
        return refuse(
            Text::tr("“%1” is more than %2 pixels across. Scale it down first.").arg(name).arg(widestHeightImage));
    QImage image = reader.read();
    if (image.isNull())
        return refuse(Text::tr("“%1” cannot be read as a PNG image: %2. Choose another file.")
                          .arg(name)
                          .arg(fromQt(reader.errorString())));
    const int size = terrain.map().size;
    // Qt scales smoothly in 16 bits only in this format.
    image = image.convertToFormat(QImage::Format_RGBX64)
                .scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    forEachInSquare(size, [&](const TileAt& at) {
        const HeightLevel level = reinterpret_cast<const QRgba64*>(image.constScanLine(size - 1 - at.y))[at.x].green();
        if (level == terrain.tile(at).ground)
            return;
        Tile& tile = terrain.edit(at);
        tile.ground = level;
        tile.water = std::min(tile.water, seaLevel);
    });
    return terrain;
}

} // namespace trunnion
