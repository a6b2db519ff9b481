#pragma once

#include "core/contacts/manifold.h"
#include "core/geometry/land.h"

#include <functional>

namespace trunnion::solver {

/// What is under everything: the land if there is one, and else a level plane.
struct Floor {
    Millimetres height = 0;
    LandPtr land;
};

/// Finds where solids meet the floor, the land's facets, and what stands on the land.
class Ground {
public:
    /// Told of each surface that is met, once the manifold has been filled.
    using Meet = std::function<void(const Vec3& normal, double grip)>;

    explicit Ground(Floor floor) : floor_(std::move(floor)) {}

    /// What the solid is more than `depth` inside of now is never met again.
    void excuse(const PlacedSolid& solid, Millimetres depth);
    /// Meets all that is within `reach`. Returns how far the solid is sure to be from everything.
    Millimetres touch(const PlacedSolid& solid, Millimetres reach, Manifold& points, const Meet& meet);

private:
    Millimetres touchFacets(const PlacedSolid& solid, Millimetres reach, Manifold& points, const Meet& meet) const;
    [[nodiscard]] bool liesBehind(const Vec2& point, const Vec3& normal) const;

    Floor floor_;
    std::vector<Facet> facets_;
    std::vector<const Solid*> excused_;
};

} // namespace trunnion::solver
