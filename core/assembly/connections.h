#pragma once

#include "core/assembly/layout.h"

#include <span>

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

/// A hole on a line.
struct HoleOnLine {
    SocketRef hole;
    Span span;
};

/// The holes that are coaxial with a stretch of a line, in order along it.
std::vector<HoleOnLine> holesAlong(const Layout& layout, const Ray& line, const Span& stretch);

/// The holes that a pin would join if `part` were in the layout, in order along the pin. For a bolt, those in its grip.
/// `pin.part` only labels the results.
std::vector<Engagement> holesOn(const Layout& layout, const PlacedPart& part, SocketRef pin);
std::vector<Engagement> holesOn(const Layout& layout, SocketRef pin);

/// The pins that join a part's holes.
std::vector<Engagement> pinsIn(const Layout& layout, PartIndex part);

/// The pin that passes through a hole, gripping it or not.
std::optional<SocketRef> occupantOf(const Layout& layout, SocketRef hole);

/// Whose properties set the joint at an engagement: a boss on a rod, else the pin.
PartIndex ownerOf(const Layout& layout, const Engagement& engagement);

/// Whether a hole is a slot that pins slide along. A shorter one only takes up error.
bool isGuide(const Socket& hole);

/// Whether a hole can hold its rod: by a set screw, by flats or by a thread.
bool isBore(SocketType hole);

/// The one of a pin's holes that it belongs to if it is a bolt: the first that is no guide.
const Engagement& seatAmong(const Layout& layout, std::span<const Engagement> holes);

/// Whether the engagement leaves no freedom between the pin and the part.
bool isRigid(const Layout& layout, const Engagement& engagement, bool isSeat);

enum class Joined { Rigidly, AtAll };

/// The parts, and all that pins join to them, nearest first. The search ends early at a part that is `enough`.
PartIndices joinedTo(const Layout& layout, std::span<const PartIndex> parts, Joined how,
                     const std::function<bool(PartIndex)>& enough = {});

/// How a bolt's nuts and washers sit on the holes in its grip.
Fitting seating(const PlacedPart& bolt, std::span<const Engagement> holes);

} // namespace trunnion
