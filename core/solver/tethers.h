#pragma once

#include "core/solver/compile.h"

namespace trunnion::solver {

/// Adds the structure's cords, springs and rubber bands.
void addTethers(CompiledModel& model, const Structure& structure);

/// How a tether lies when its bodies have moved.
class Course {
public:
    /// What a unit of tension does to the body at one end of a span.
    struct Hold {
        Vec3 point{0};
        Vec3 force{0};
        Vec3 torque{0};
    };

    explicit Course(const Tether& tether) : route_(tether.route) {}

    /// Puts a stop where its body has taken it.
    void move(const Tether& tether, std::size_t stop, const Pose& motion);
    /// Follows it round the stops. `wraps` must be within half a turn going in, and are exact coming out.
    void trace(const Tether& tether, std::vector<double>& wraps);

    [[nodiscard]] double length() const { return route_.length * metresPerMillimetre; }
    /// How much more is on its drums than at the start.
    [[nodiscard]] double woundOn() const { return woundOn_; }
    [[nodiscard]] std::array<Hold, 2> holdsOf(std::size_t span) const;

private:
    Route route_;
    std::array<Quat, 2> endTurns_{};
    double woundOn_ = 0;
};

} // namespace trunnion::solver
