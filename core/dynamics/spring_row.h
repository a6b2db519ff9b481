#pragma once

#include "core/dynamics/frame.h"

namespace trunnion::solver {

struct Spring {
    double stiffness = 0;
    double stretch = 0;    ///< At the start of the step.
    double relaxation = 0; ///< Its damping, over its stiffness.
};

/// Gives the force of a spring to a row that shortens it. A quarter of the stretch is taken from each of the steps on
/// either side, which neither gains nor loses energy, and is stable however stiff the spring is.
template <class Space>
void makeSpring(BoundedRow<Space::size>& row, const Spring& spring, const Frame<Space>& last,
                const Frame<Space>& next) {
    const double ahead = next.span / 4 + spring.relaxation / 2;
    const double behind = next.span / 4 - spring.relaxation / 2;
    row.error = -(spring.stretch + behind * row.rate(last.velocities)) / ahead;
    row.compliance = 1 / (std::max(spring.stiffness, 1e-9) * ahead * next.kick);
}

} // namespace trunnion::solver
