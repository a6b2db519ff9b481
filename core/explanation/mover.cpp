#include "core/explanation/mover.h"

namespace trunnion::explanation {
namespace {

Structure withOthersHeld(Structure structure, const Freedom& moved, std::span<const Freedom> all) {
    for (const Freedom& freedom : all) {
        Joint& joint = structure.joints[slot(freedom.coordinate.joint)];
        if (freedom.column == moved.column || joint.kind == JointKind::Ball || joint.kind == JointKind::Universal)
            continue;
        if (freedom.coordinate.turns)
            joint.lowest = joint.highest = joint.angle;
        else
            (joint.kind == JointKind::Slot ? joint.travel : joint.stops) = {};
    }
    return structure;
}

} // namespace

Mover::Mover(const Analysis& analysis, const Freedom& freedom, std::span<const Freedom> all)
    : poser_(analysis.layout, withOthersHeld(analysis.structure, freedom, all),
             analysis.structure[analysis.skeleton.seatOf(freedom.body).frame].parts.front()),
      coordinate_(freedom.coordinate), sense_(freedom.sense) {}

bool Mover::moveTo(double travel) {
    constexpr double longestStep = 720;
    constexpr double reached = 1e-3;
    while (std::abs(travel - travel_) > 1e-7) {
        const double wanted = sense_ * std::clamp(travel - travel_, -longestStep, longestStep);
        const double moved = coordinate_.turns
                                 ? poser_.turn(coordinate_.joint, Degrees(wanted), coordinate_.axis.direction).value
                                 : poser_.slide(coordinate_.joint, wanted);
        travel_ += sense_ * moved;
        if (std::abs(moved - wanted) > reached)
            return false;
        if (std::abs(wanted) < longestStep)
            break;
    }
    return true;
}

void Mover::swing() {
    constexpr double turnInAFrame = 4;
    constexpr Millimetres slideInAFrame = 0.6;
    constexpr Millimetres farthestSlide = 2 * halfInch;
    const bool went = moveTo(travel_ + heading_ * (coordinate_.turns ? turnInAFrame : slideInAFrame));
    if (!went || (!coordinate_.turns && travel_ * heading_ > farthestSlide))
        heading_ = -heading_;
}

} // namespace trunnion::explanation
