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

/// The same, for a pointer that is only passing. Where that would take long, it is undecided: a refusal with no words.
Result<Link> previewLink(const Bench& bench, SocketRef first, SocketRef second, Tightness tightness);
inline bool isUndecided(const Result<Link>& link) {
    return !link && link.error().empty();
}

Result<Edit> makeLink(const Bench& bench, const Link& link);

} // namespace trunnion
