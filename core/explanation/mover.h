#pragma once

#include "core/explanation/freedoms.h"
#include "core/kinematics/kinematics.h"

namespace trunnion::explanation {

/// Works one freedom while the others stay. Its travel is in degrees if the freedom turns, and else in millimetres,
/// from where the document has it. It keeps no reference to its arguments.
class Mover {
public:
    Mover(const Analysis& analysis, const Freedom& freedom, std::span<const Freedom> all);

    /// Returns whether it got there, or else was stopped by a limit or at the end of its reach.
    bool moveTo(double travel);
    [[nodiscard]] double travel() const { return travel_; }
    /// One frame of showing the freedom off: it goes round, or else to and fro.
    void swing();
    [[nodiscard]] PartPoses poses() const { return poser_.poses(); }

private:
    Poser poser_;
    Coordinate coordinate_;
    int sense_;
    double travel_ = 0;
    int heading_ = 1;
};

} // namespace trunnion::explanation
