#pragma once

#include "core/catalog/part_definition.h"
#include "core/ldraw/source.h"

namespace trunnion {

/// Gives an LDraw part, which has its names, bounds and mesh already, its sockets, teeth, solids, mass and axle.
void outfit(PartDefinition& part, const ldraw::File& file, const ldraw::Source& source);

/// Makes those follow `part.fitting.distortion`, in a copy of the undistorted part.
void distortOutfit(PartDefinition& part);

} // namespace trunnion
