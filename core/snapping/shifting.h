#pragma once

#include "core/snapping/pairings.h"

/// Small moves of the model's own parts that let the cargo's gear mesh.
namespace trunnion {

/// Whether a gear of the model is in mesh with one that the cargo does not carry.
bool hasMate(const Snap& snap, PartIndex gear);

/// Where the mate, which comes first, and what goes with it must slide to mesh with `gear`. It goes alone on its rod if
/// it can, and else with its whole axle, as the cage of a differential does. Empty if that would upset anything else.
PartPoses fetched(const Snap& snap, const PlacedPart& gear, PartIndex mate);

/// A keyed shaft and what is on it after a turn. Empty if that would upset anything else.
PartPoses shaftTurned(const Snap& snap, SocketRef shaft, const Pose& turn);

} // namespace trunnion
