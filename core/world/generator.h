#pragma once

#include "core/base/progress.h"
#include "core/world/terrain.h"

namespace trunnion {

/// A generated summit lies this many levels above the sea, which leaves room to raise it further.
inline constexpr int levelsOfRelief = 32768;

/// The tiles that follow from a map's generator, or level ground if it has none. One map always gives the same tiles,
/// and at another size the same landscape.
Result<Terrain> generateTerrain(Map map, const Progress& progress = {});

/// What the faults add to the noise at a place, from about -1 to 1. The map spans -0.5 to 0.5 each way.
class FaultMap {
public:
    explicit FaultMap(const MapGenerator& generator);
    [[nodiscard]] double at(const Vec2& place) const;

private:
    struct Fault {
        Vec2 middle;
        Vec2 across;
    };
    std::vector<Fault> faults_;
};

/// The share of the relief that the elevation curve gives; its points are in order.
double elevationAt(std::span<const CurvePoint> curve, double share);

} // namespace trunnion
