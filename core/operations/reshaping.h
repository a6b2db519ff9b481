#pragma once

#include "core/operations/edit.h"

namespace trunnion {

// A part that changes its shape keeps as many of its bolts and rods as it can, where they are. Bolts that still hold
// it are fitted to their stacks again, and those that no longer join anything go.

/// The part as changeType() would leave it, for a preview. With `held`, a point in the world, the end nearest to that
/// point stays where it is, as when the other end is dragged.
Result<PlacedPart> withType(const Bench& bench, PartIndex part, const PartType& type, std::optional<Vec3> held = {});

/// Makes the parts among `ids`, and in groups among them, parts of another length or type. They keep their ids and
/// properties. Bolts among them change only into bolts, unless nothing else is named.
Result<Edit> changeType(const Bench& bench, const NodeIds& ids, const PartType& type, std::optional<Vec3> held = {});

/// Curls the bendable parts among `ids`. A radius of 0 flattens them.
Result<Edit> bendParts(const Bench& bench, const NodeIds& ids, Millimetres radius);

/// The parts that `ids` stand for, less those inside submodels.
PartIndices ownParts(const Bench& bench, const NodeIds& ids);

} // namespace trunnion
