#pragma once

#include "core/operations/stacks.h"

namespace trunnion {

struct SpanRequest {
    SocketRef first;
    SocketRef second;
    Vec3 viewpoint{0};                      ///< The strip goes on the side that faces this point.
    Tightness tightness = Tightness::Fixed; ///< Of new bolts.
};

/// A strip across two holes, and the stack at each of its ends.
struct SpanPlan {
    struct End {
        Stack stack;
        std::optional<PartIndex> bolt; ///< The one that is there already, and will take in the strip too.
    };

    PlacedPart strip;
    std::array<End, 2> ends;
    Tightness tightness = Tightness::Fixed;
};

/// The catalogue's strips that span two holes, best first. Each lies as close as it can, packed out with washers over a
/// lower face and over whatever it has to cross.
Result<std::vector<SpanPlan>> planSpans(const Bench& bench, const SpanRequest& request);

Result<Edit> spanHoles(const Bench& bench, const SpanPlan& plan);

/// The holes that lie a whole number of pitches from `first`, within a strip's reach.
std::vector<SocketRef> holesInReach(const Bench& bench, SocketRef first);

} // namespace trunnion
