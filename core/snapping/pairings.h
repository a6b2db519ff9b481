#pragma once

#include "core/assembly/connections.h"
#include "core/snapping/placement.h"

namespace trunnion {

/// What each kind of pairing works from.
struct Snap {
    const Layout& layout;
    const Cargo& cargo;
    const SnapSettings& settings;
    Ray ray;
    Vec3 point; ///< Where the ray meets the model.

    /// The cargo's free sockets of a kind.
    [[nodiscard]] std::vector<SocketRef> ownSockets(const std::function<bool(const Socket&)>& wanted) const;
    /// The one of `count` alternatives that the user has cycled to.
    [[nodiscard]] std::size_t chosen(std::size_t count) const { return settings.alternative % count; }
    /// The motion that lays one of the cargo's sockets on `line`, starting `from` along it, with its X axis at
    /// `across`.
    [[nodiscard]] Pose seat(SocketRef own, const Ray& line, Millimetres from, const Vec3& across, bool reversed) const;
    /// Where the X axis of `own` must point for its flats to lie on those of `other`, turned by whole flats.
    [[nodiscard]] Vec3 keyedDirection(SocketRef own, SocketRef other, const Vec3& axis, bool reversed) const;
    /// One of the cargo's parts after a motion.
    [[nodiscard]] PlacedPart moved(PartIndex own, const Pose& motion) const;
    /// Whether one of the cargo's bores is on a rod of the model after a motion.
    [[nodiscard]] bool staysOn(SocketRef rod, SocketRef own, const Pose& motion) const;
    /// The model's sockets around a part that could carry an axle, rods first and then the nearest to the pointer.
    [[nodiscard]] std::vector<SocketRef> axlesAround(PartIndex part, Millimetres within) const;
    /// The holes on a stretch of a line, less the cargo's own.
    [[nodiscard]] std::vector<HoleOnLine> holesOn(const Ray& line, const Span& stretch) const;
    /// The model's holes that lie too close to be bolted apart from `hole`, whose face is at the origin of `line`.
    [[nodiscard]] Stack stackBehind(SocketRef hole, const Ray& line) const;
    /// The pin in a hole, unless the cargo carries it.
    [[nodiscard]] std::optional<SocketRef> occupant(SocketRef hole) const;
    /// A pivot bolt through a free hole, packed out to where the cargo's bore is after a motion.
    [[nodiscard]] std::optional<PlannedBolt> pivotFor(SocketRef hole, const Pose& motion) const;
    /// The hole's axis, pointing at the viewer, from the face that the viewer sees.
    [[nodiscard]] Ray outwardAxis(SocketRef hole) const;
};

/// The ways to make one pairing, best first. The first that collides with nothing is taken.
using Variants = std::vector<Placement>;

/// One of the cargo's holes on a free hole, with a bolt.
Variants boltedToHole(const Snap& snap, SocketRef hole);
/// One of the cargo's holes on top of what a bolt holds, with a longer bolt.
Variants stackedOnBolt(const Snap& snap, PartIndex bolt);
/// The cargo's bolt or rod through a hole, and the holes in line with it.
Variants insertedInHole(const Snap& snap, SocketRef hole);
/// The cargo's boss or hole on a rod: against a stop, in mesh, or where the pointer is.
Variants threadedOnRod(const Snap& snap, SocketRef rod);
/// The cargo's boss over a free hole, ready for a rod.
Variants centredOverHole(const Snap& snap, SocketRef hole);
/// Whether the cargo is a gear that can run on a bolt.
bool mayBePivoted(const Cargo& cargo);
/// The cargo's gear on a pivot bolt in a free hole, in mesh if it can be.
Variants pivotedInHole(const Snap& snap, SocketRef hole);
/// The cargo's gear in mesh with another.
Variants meshedWithGear(const Snap& snap, PartIndex gear);
/// The cargo's gear, `placed` on a rod, slid along it into mesh: nearest to the pointer first.
Variants inMeshOnRod(const Snap& snap, const Variants& placed, SocketRef own, SocketRef rod);
/// The cargo's pawl resting on a ratchet wheel, on a rod or a pivot bolt near it.
Variants restingOnRatchet(const Snap& snap, PartIndex wheel);
/// The cargo's pawl on a rod, resting on a ratchet wheel near it.
Variants pawlOnRod(const Snap& snap, SocketRef rod);
/// The cargo's half of a universal coupling joined to the other, and bent by the chosen turn.
Variants coupledToYoke(const Snap& snap, PartIndex yoke);
/// The cargo's half of a universal coupling on the end of a rod, where it meets the other half or the other rod.
Variants yokeOnRod(const Snap& snap, SocketRef rod);

} // namespace trunnion
