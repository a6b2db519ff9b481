#pragma once

#include "core/assembly/connections.h"

/// Moulded parts, as LDraw has them, are pressed together rather than bolted, and files place them roughly.
namespace trunnion {

inline bool isMoulded(const PartDefinition& part) {
    return part.system == PartSystem::LDraw;
}

/// Whether it looks the same however it is turned about its axle.
inline bool isRound(const PartDefinition& part) {
    return std::ranges::all_of(part.solids, [](const Solid& solid) { return solid.outline.size() == 1; });
}

/// The holes on a moulded part's pins, or on one of them: by pin, and then in order along it. `label` only labels them.
std::vector<Engagement> pressFitsOf(const Layout& layout, const PlacedPart& part, PartIndex label,
                                    std::optional<SocketIndex> only = {});

/// Whether a pin of either part is in a hole of the other.
bool arePressedTogether(const PlacedPart& first, const PlacedPart& second);

/// Whether a pin neither turns nor slides in a hole.
bool holdsFast(const Socket& pin, const Socket& hole);

/// Where a socket ends against its own part, as a stud does at its foot and a blind hole at its bottom.
struct ClosedEnds {
    bool start = false;
    bool end = false;
};
ClosedEnds closedEndsOf(const PartDefinition& part, const Socket& socket);

/// Whether two moulded parts may lie within each other's solids, which have no holes or gaps between teeth, and
/// do not bend as a universal joint does. Those never collide.
bool interlock(const PlacedPart& first, const PlacedPart& second);

/// Whether two moulded parts are plainly in each other's way.
bool mouldingsClash(const PlacedPart& first, const PlacedPart& second);

/// Whether they are the same part in the same place, as files sometimes have by mistake.
bool coincide(const PlacedPart& first, const PlacedPart& second);

/// How much two parts have in common, in mm³, when each is taken as a box and grown a little. 0 if they do not touch.
double closeness(const PlacedPart& first, const PlacedPart& second);

} // namespace trunnion
