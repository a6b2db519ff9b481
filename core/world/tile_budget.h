#pragma once

#include "core/model/environment.h"
#include "core/world/map.h"

namespace trunnion {

/// Adds up the tiles of a document's maps. Each map is limited, but a few kilobytes of a file can hold another.
class TileBudget {
public:
    /// A map that is refused does not count.
    Result<> spend(const Map& map);

private:
    std::int64_t tiles_ = 0;
};

/// Refuses a new or resized map that would not fit beside the document's others.
Result<> checkRoomFor(const Environment& environment, const Map& map);

} // namespace trunnion
