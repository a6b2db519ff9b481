#pragma once

#include "core/geometry/box.h"

namespace trunnion::solver {

/// Chooses the length of steps. It shortens them at once but lengthens them only after a calm spell, since the
/// leapfrog keeps energy only while they are equal.
class Pace {
public:
    static constexpr double shortest = 1e-6;

    [[nodiscard]] double span() const { return span_; }

    /// After a step of that length has failed.
    void fail(double span);
    /// After a step has succeeded. An impact loses energy anyway, so after one it need not wait so long.
    void succeed(bool touched);
    /// Notes the longest step that the motion now allows.
    void allow(double limit);
    /// Takes this length at once, for steps whose accuracy does not depend on being equal.
    void set(double span);

private:
    double span_ = 1e-4;
    double ceiling_ = infinity;
    double lowestLimit_ = infinity; ///< In this spell.
    int spell_ = 0;
};

} // namespace trunnion::solver
