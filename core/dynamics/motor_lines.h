#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

/// A motor's torque against its speed, as straight stretches. A step solves with one, and moves on to the next while
/// its answer lies off the end.
class MotorLines {
public:
    /// The speed is `freeSpeed` less `droop` times the torque.
    struct Line {
        double freeSpeed = 0;
        double droop = 0;
        Range torques;
    };

    MotorLines() = default;
    explicit MotorLines(const Drive& drive);

    [[nodiscard]] const Line& line() const { return lines_[current_]; }
    /// Moves one stretch towards that torque, unless it is on this one. Returns whether it moved.
    bool follow(double torque);

private:
    std::vector<Line> lines_; ///< By rising torque.
    std::size_t current_ = 0;
};

} // namespace trunnion::solver
