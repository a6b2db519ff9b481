#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// Independent motions with drives ignored, from the rank of the constraints. A loose assembly's own six do not count.
int countFreedoms(const Layout& layout, const Structure& structure);

/// Moves a mechanism within its joints and limits, continuously, so that it never changes branch.
/// Grounded bodies stay still; in a loose assembly, so does the body of `anchor`. It keeps no reference to its
/// arguments.
class Poser {
public:
    Poser(const Layout& layout, const Structure& structure, PartIndex anchor);
    ~Poser();

    /// Brings a point of a part, given in the part's frame, as near to `target` as the joints allow.
    void pull(PartIndex part, const Vec3& point, const Vec3& target);

    /// Turns a joint on by `angle`, and returns how far it went before a limit or a toggle stopped it.
    /// `axis`, in the world at the start, takes the place of the joint's own.
    Degrees turn(JointIndex joint, Degrees angle, std::optional<Vec3> axis = {});

    /// Slides a joint on along its axis, or a pin along its slot, and returns how far it went.
    Millimetres slide(JointIndex joint, Millimetres distance);

    /// Makes two holes coaxial, leaving a dead point if it has to, and returns the distance by which they still miss.
    Millimetres align(SocketRef first, SocketRef second);
    /// The same, but it gives up after a few hundredths of a second's work.
    std::optional<Millimetres> alignBriefly(SocketRef first, SocketRef second);

    /// Where the parts that have moved are now.
    [[nodiscard]] PartPoses poses() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace trunnion
