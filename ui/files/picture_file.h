#pragma once

#include "core/base/result.h"
#include <QImage>

namespace trunnion {

/// Writes a PNG file, whole or not at all.
Result<> savePicture(const QImage& image, const QString& path);

} // namespace trunnion
