#pragma once

#include "ui/codecs/codecs.h"

namespace trunnion {

Result<std::unique_ptr<Film>> startMp4(const QString& path, QSize size, double rate);

} // namespace trunnion
