#pragma once

#include "core/records/fields.h"

#include <QImage>

namespace trunnion {

/// Null for no picture.
QImage toQt(const GreyImage& image);
/// Stretched to a square. What is transparent becomes white.
GreyImage greyImageOf(const QImage& picture);

} // namespace trunnion
