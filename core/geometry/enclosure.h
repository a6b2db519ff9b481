#pragma once

#include "core/geometry/mesh.h"
#include "core/geometry/solid.h"

namespace trunnion {

/// At most eight solids that together hold a mesh. They follow its large steps and corners, not its details.
std::vector<Solid> solidsAround(const Mesh& mesh);

} // namespace trunnion
