#include "core/dynamics/pace.h"

namespace trunnion::solver {
namespace {

/// Not a half, or steps that met a dead point exactly would meet it again.
constexpr double shortening = 0.57;
constexpr double lengthening = 1.3;
constexpr double headroom = 0.92;
constexpr double worthChanging = 1.05;
constexpr int calmSpell = 250;
constexpr int stepsThatAnImpactCounts = 20;

} // namespace

void Pace::fail(double span) {
    span_ = std::max(shortest, span * shortening);
}

void Pace::succeed(bool touched) {
    spell_ += touched ? stepsThatAnImpactCounts : 1;
    if (spell_ >= calmSpell && lowestLimit_ < infinity) {
        if (lowestLimit_ * headroom > ceiling_ * worthChanging)
            ceiling_ = lowestLimit_ * headroom;
        lowestLimit_ = infinity;
        spell_ = 0;
    }
    span_ = std::max(shortest, std::min(span_ * lengthening, ceiling_));
}

void Pace::allow(double limit) {
    lowestLimit_ = std::min(lowestLimit_, limit);
    if (limit < ceiling_)
        ceiling_ = limit * headroom;
}

void Pace::set(double span) {
    *this = {};
    span_ = std::max(shortest, span);
}

} // namespace trunnion::solver
