#pragma once

#include "core/base/result.h"

#include <QString>

namespace trunnion {

inline constexpr const char* examplesFolder = ":/examples/";

/// A built-in example's file, with its names, signs and messages in the user's language.
Result<QByteArray> readExample(const QString& path);

} // namespace trunnion
