#pragma once

#include "core/geometry/box_tree.h"
#include "core/world/terrain.h"

#include <mutex>

namespace trunnion {

/// What stands on a map and blocks the way, in the world's frame.
struct Obstacles {
    std::vector<Solid> placed;
    /// The trunk of the wild plant on a tile, if it has one. There are too many to list. May be empty.
    std::function<std::optional<Solid>(const TileAt&)> trunkAt;
};

/// A terrain and what stands on it, as runs and walks meet them.
class TerrainLand final : public Land {
public:
    TerrainLand(Terrain terrain, Obstacles obstacles);

    [[nodiscard]] Footing footingAt(const Vec2& point) const override { return terrain_.footingAt(point); }
    void facetsNear(const Box& box, std::vector<Facet>& facets) const override;
    [[nodiscard]] std::vector<const Solid*> solidsNear(const Box& box) const override;
    [[nodiscard]] std::optional<Vec3> hit(const Ray& ray) const override { return terrain_.hit(ray); }
    [[nodiscard]] Box bounds() const override { return bounds_; }

    /// The nearest ground that is gentle and has nothing on it.
    [[nodiscard]] Vec3 clearingNear(const Vec2& point) const;

private:
    Terrain terrain_;
    Box bounds_;
    Obstacles obstacles_;
    BoxTree index_;
    mutable std::mutex trunksInUse_;
    mutable std::map<std::pair<int, int>, std::optional<Solid>> trunks_;
};

Box boundsOf(const Terrain& terrain);

} // namespace trunnion
