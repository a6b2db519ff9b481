#pragma once

#include "core/assembly/connections.h"
#include "core/assembly/picking.h"
#include "core/operations/fastening.h"

namespace trunnion {

class Workpiece;

/// The most that washers make up between two faces.
inline constexpr Millimetres mostPacking = 2 * halfInch;

/// Holes on one line that one bolt clamps, with its head at the start.
struct Stack {
    PartSystem system = PartSystem::Classic;
    Ray line;
    std::vector<HoleOnLine> layers; ///< In order along the line.

    [[nodiscard]] Span grip() const;
    [[nodiscard]] Stack reversed() const;
    [[nodiscard]] NewPart bolt(Tightness tightness = Tightness::Fixed) const;
    void insert(const HoleOnLine& layer);
};

/// Whether this is a plain hole or slot of a size for the system's bolts.
bool takesBolt(const Socket& hole, PartSystem system);

/// The holes in `stretch` of a line, with all those that lie too close to them to be bolted apart.
Stack stackOn(const Layout& layout, PartSystem system, const Ray& line, const Span& stretch, const PartFilter& counts);

/// The stack's bolt as it would stand, with its nuts seated and its washers in.
PlacedPart seatedBolt(const Document& document, const Stack& stack, Tightness tightness = Tightness::Fixed);

/// The stack as it is, or reversed if only then does its bolt clear the `obstacles`. Nothing if neither way does.
std::optional<Stack> withRoomForBolt(const Document& document, const Stack& stack, const PartFilter& obstacles,
                                     Tightness tightness = Tightness::Fixed);

/// Where a bolt can go through a hole, or along a slot, so as to be `radius` from a parallel axis.
std::optional<Vec3> pointAtRadius(const Layout& layout, SocketRef hole, const Ray& axis, Millimetres radius);

/// Whether the part is a bolt of the bench's own, and not of a submodel inside or around it.
bool isOwnBolt(const Bench& bench, PartIndex part);

/// Makes one of the bench's own bolts clamp `grip` of its axis. A length that the user chose stays if it is enough.
void regrip(const Bench& bench, Workpiece& work, PartIndex bolt, const Span& grip,
            std::optional<Tightness> tightness = {});

/// Lets through the parts of the submodel that is being edited.
PartFilter inScopeOf(const Bench& bench);

} // namespace trunnion
