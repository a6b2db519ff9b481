#include "ui/files/picture_file.h"
#include "ui/files/storage.h"
#include <QBuffer>

namespace trunnion {

Result<> savePicture(const QImage& image, const QString& path) {
    QBuffer png;
    image.save(&png, "PNG");
    return writeAtomically(path, {viewOf(png.data())});
}

} // namespace trunnion
