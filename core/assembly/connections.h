#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// A pin is in a hole when their axes agree within this.
inline constexpr Millimetres axisTolerance = 0.1;

/// A pin in a hole.
struct Engagement {
    SocketRef pin;
    SocketRef hole;
    Span span; ///< The hole, measured along the pin from its origin.
};

/// The stretch of `line` that lies in the hole, if the hole is coaxial with it.
std::optional<Span> spanOnLine(const Ray& line, const Pose& partPose, const Socket& hole);

/// The holes that a pin would join if `part` were in the layout, in order along the pin. For a bolt, those in its grip.
/// `pin.part` only labels the results.
std::vector<Engagement> holesOn(const Layout& layout, const PlacedPart& part, SocketRef pin);
std::vector<Engagement> holesOn(const Layout& layout, SocketRef pin);

/// The pins that join a part's holes.
std::vector<Engagement> pinsIn(const Layout& layout, PartIndex part);

/// The pin that passes through a hole, gripping it or not.
std::optional<SocketRef> occupantOf(const Layout& layout, SocketRef hole);

/// How far two parallel spur gears with overlapping faces are from their theoretical centre distance.
std::optional<Millimetres> meshDeviation(const PlacedPart& first, const PlacedPart& second);
/// Whether gears that far from their theoretical distance drive each other.
bool isInMesh(Millimetres deviation);
std::vector<GearMesh> meshesOf(const Layout& layout, PartIndex gear);

/// Whether the engagement leaves no freedom between the pin and the part.
bool isRigid(const Layout& layout, const Engagement& engagement, bool firstOnPin);

enum class Joined { Rigidly, AtAll };

/// The parts, and all that pins join to them. `until` ends the search early, once it has been reached.
PartIndices joinedTo(const Layout& layout, std::span<const PartIndex> parts, Joined how,
                     std::optional<PartIndex> until = {});

} // namespace trunnion
