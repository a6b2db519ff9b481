#pragma once

#include "core/snapping/planned_bolt.h"

namespace trunnion {

/// Two holes of the model, bolted together in a way that could really be built.
struct Link {
    PartPoses moves;
    std::vector<PlannedBolt> bolts; ///< The new bolt, and those that change length.
    bool closesLoop = false;
    std::optional<Text> warning;
};

/// Plans the bolt as planBolt() does. A loop's links also change layers if that lets them pass each other. Refuses what
/// would collide or go through the floor.
Result<Link> planLink(const Bench& bench, SocketRef first, SocketRef second, Tightness tightness);

Result<Edit> makeLink(const Bench& bench, const Link& link);

} // namespace trunnion
