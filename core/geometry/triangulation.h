#pragma once

#include "core/geometry/mesh.h"
#include "core/geometry/profile.h"

namespace trunnion {

/// Fills contours that have the material on their left. The triangles number the points contour after contour.
/// It sweeps along X, so a plate with hundreds of holes takes about a millisecond, and where the edges are short
/// along X the triangles are too: the shape can then be bent.
std::vector<Triangle> triangulate(const std::vector<Contour>& contours);

} // namespace trunnion
