#pragma once

#include "core/geometry/solid.h"

#include <array>
#include <memory>

namespace trunnion {

/// The ground at one place.
struct Footing {
    Millimetres height = 0;
    Vec3 normal = zAxis;
    double grip = 0.8; ///< Its coefficient of friction, as a part has one.
};

/// One triangle of the ground, anticlockwise from above.
struct Facet {
    std::array<Vec3, 3> corners{};
    Vec3 normal = zAxis;

    /// The ground under it as a solid, whose frame is in the world.
    [[nodiscard]] Solid prism() const;
};

/// What a model stands on in place of the flat floor. It never changes, so threads share it.
class Land {
public:
    virtual ~Land() = default;

    /// Defined everywhere: beyond its bounds, the edge carries on level.
    [[nodiscard]] virtual Footing footingAt(const Vec2& point) const = 0;
    /// Replaces `facets` with those under a small box: at least one.
    virtual void facetsNear(const Box& box, std::vector<Facet>& facets) const = 0;
    /// What stands on the ground and touches the box. Their frames are in the world, and they last as long as the land.
    [[nodiscard]] virtual std::vector<const Solid*> solidsNear(const Box& box) const = 0;
    /// Where a ray meets the ground.
    [[nodiscard]] virtual std::optional<Vec3> hit(const Ray& ray) const = 0;
    [[nodiscard]] virtual Box bounds() const = 0;

    double gravity = 9.81; ///< In m/s².
    double timeScale = 1;  ///< Simulated seconds a second, at the usual speed.
    Vec3 arrival{0};       ///< Where a visitor's feet start, when no Entrance says otherwise.
};

using LandPtr = std::shared_ptr<const Land>;

} // namespace trunnion
