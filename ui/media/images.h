#pragma once

#include "core/base/result.h"
#include "core/model/scene_properties.h"

#include <QImage>

namespace trunnion {

// For any thread. No image is longer than the renderer takes.

Result<QImage> readPicture(QIODevice& device);

struct Lettering {
    QImage image; ///< White on clear.
    Vec2 ems{0};  ///< Its width and height, in font sizes.
};
Result<Lettering> letter(const QString& text, FontWeight weight);

/// A card with a themed icon and a few words, which stands in for media.
QImage placeholderCard(const QString& icon, const QString& caption);

} // namespace trunnion
