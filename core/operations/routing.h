#pragma once

#include "core/assembly/route_stops.h"
#include "core/operations/workpiece.h"

namespace trunnion {

/// Adds a cord, chain, belt, spring or rubber band over these stops, whose paths it fills in.
Result<Edit> layRoute(const Bench& bench, RouteKind kind, std::span<const FoundStop> stops);

// The rest keep routes with their parts through other operations.

using NodeIdTwins = std::unordered_map<NodeId, NodeId>;

/// Makes a node name the twins of the parts that it is routed over, or acts against.
void repoint(Node& node, const NodeIdTwins& twins);

/// Lets `change` alter the stops of each flexible part that the document had, and the draft still has.
void changeRoutes(const Bench& bench, Workpiece& work, const std::function<void(const Node&, RouteStops&)>& change);

/// Drops the stops that the draft has removed. What is left without an end, or without a loop, goes too.
void dropRemovedStops(const Bench& bench, Workpiece& work);

/// Nodes that have gone, with all that they hold, into the submodel that `instance` places.
struct Enclosed {
    NodeIdSet moved;
    NodeId instance;
};

/// Makes a path that leads to one of those lead through the instance. Returns whether it did.
bool leadIntoInstance(NodeIds& path, const Enclosed& enclosed);

/// A route with a stop outside stays outside.
void routeIntoInstance(const Bench& bench, Workpiece& work, const Enclosed& enclosed);

/// For each instance that has been unpacked, the copies of its contents.
using Unpacked = std::unordered_map<NodeId, NodeIdTwins>;

/// Makes a path that leads through one of those lead to the copy. Returns whether it did.
bool leadToCopy(NodeIds& path, const Unpacked& unpacked);

void routeOutOfInstances(const Bench& bench, Workpiece& work, const Unpacked& unpacked);

} // namespace trunnion
