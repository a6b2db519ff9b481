#pragma once

#include "core/world/terrain.h"

namespace trunnion {

/// A chunk as files hold it: each of a tile's eight bytes as a plane of differences, compressed, in base 64.
std::string encodeChunk(const Chunk& chunk);
/// Null if the text is damaged.
std::shared_ptr<const Chunk> decodeChunk(std::string_view text);

} // namespace trunnion
