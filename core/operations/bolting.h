#pragma once

#include "core/model/node_properties.h"
#include "core/operations/edit.h"

namespace trunnion {

/// How long to look for the pose that closes a large linkage. A brief search that gives up refuses with no words.
enum class Search { Whole, Brief };

struct BoltRequest {
    SocketRef first;
    SocketRef second;
    Tightness tightness = Tightness::Fixed;
    Degrees angle;                  ///< From the first part's X axis to the second's.
    std::optional<Millimetres> gap; ///< When unset, defaultGap().
    Search search = Search::Whole;
};

/// What bolting two holes together comes to.
struct BoltPlan {
    PartPoses moves;
    Ray line;  ///< The first hole's axis, after the moves.
    Span grip; ///< Along the line.
    bool closesLoop = false;
};

/// Brings the second part, with all that is joined to it, to the first's +Z side. If it is grounded, the first comes to
/// it instead. If both are in one assembly already, its joints move until the holes are coaxial.
Result<BoltPlan> planBolt(const Bench& bench, const BoltRequest& request);

Result<Edit> boltHoles(const Bench& bench, const BoltRequest& request);

} // namespace trunnion
