#pragma once

#include "core/world/biome.h"

#include <QDir>

namespace trunnion {

/// Where the user's own biome files go.
QDir biomesFolder();
/// The built-in biomes with the user's. Refuses a bad file by its name.
Result<Biomes> loadBiomes();

} // namespace trunnion
