#pragma once

#include "core/playback/curves.h"

namespace trunnion {

/// A table with, for each run, a column of times and one for each curve. The first run is the present one, and the
/// others are earlier. The bytes are the same in every locale and language.
std::string toCsv(Measure measure, std::span<const Curves> runs);

} // namespace trunnion
