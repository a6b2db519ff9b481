#pragma once

#include "core/assembly/layout.h"

namespace trunnion {

/// A solid, at the pose of its part.
struct Obstacle {
    const Solid* solid = nullptr;
    Pose pose;
};

/// A person's body, on Bullet's character controller: it slides along walls, climbs steps and falls. It is pushed by
/// what moves into it, and pushes nothing.
class Character {
public:
    static constexpr Millimetres radius = 250;
    static constexpr Millimetres height = 1750;
    static constexpr Millimetres highestStep = 300;
    static constexpr Seconds longestStep{1.0 / 60};

    /// It never falls below `ground`.
    Character(const Vec3& feet, Millimetres ground);
    ~Character();

    /// In m/s².
    void setGravity(double gravity);

    [[nodiscard]] Vec3 feet() const;
    /// All that its next step can touch.
    [[nodiscard]] Box reach() const;
    /// `velocity` is in mm/s, and `span` at most `longestStep`.
    void step(const Vec2& velocity, Seconds span, std::span<const Obstacle> obstacles);

private:
    struct World;
    std::unique_ptr<World> world_;
    Millimetres ground_;
};

} // namespace trunnion
