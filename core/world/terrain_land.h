#pragma once

#include "core/geometry/box_tree.h"
#include "core/world/terrain.h"

namespace trunnion {

/// A terrain and what stands on it, as runs and walks meet them.
class TerrainLand final : public Land {
public:
    TerrainLand(Terrain terrain, std::vector<Solid> solids);

    [[nodiscard]] Footing footingAt(const Vec2& point) const override { return terrain_.footingAt(point); }
    [[nodiscard]] std::vector<Solid> groundNear(const Box& box) const override;
    [[nodiscard]] std::vector<const Solid*> solidsNear(const Box& box) const override;
    [[nodiscard]] std::optional<Vec3> hit(const Ray& ray) const override { return terrain_.hit(ray); }
    [[nodiscard]] Box bounds() const override { return bounds_; }

private:
    Terrain terrain_;
    Box bounds_;
    std::vector<Solid> solids_;
    BoxTree index_;
};

Box boundsOf(const Terrain& terrain);

} // namespace trunnion
