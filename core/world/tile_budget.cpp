#include "core/world/tile_budget.h"

#include "core/world/records.h"

namespace trunnion {

Result<> TileBudget::spend(const Map& map) {
    constexpr std::int64_t mostTiles = 64'000'000;
    // The smallest map still takes a whole chunk.
    const std::int64_t side = std::max(map.size, chunkSide);
    if (tiles_ + side * side > mostTiles)
        return refuse(
            Text::tr("A document's maps can have at most %1 tiles together. Remove a scene, or use a smaller map.")
                .arg(mostTiles));
    tiles_ += side * side;
    return {};
}

Result<> checkRoomFor(const Environment& environment, const Map& map) {
    TileBudget budget;
    for (const NodePtr& record : recordsOf(environment, record_type::map))
        if (const Result<Map> other = readMap(*record); other && other->id != map.id)
            if (Result<> fits = budget.spend(*other); !fits)
                return fits;
    return budget.spend(map);
}

} // namespace trunnion
