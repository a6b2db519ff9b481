#pragma once

#include "core/catalog/part_definition.h"

namespace trunnion {

/// The pose at which a part looks like its own reflection in the plane y = 0, if there is one.
std::optional<Pose> poseOfMirrorImage(const PartDefinition& part);

} // namespace trunnion
