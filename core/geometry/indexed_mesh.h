#pragma once

#include "core/geometry/mesh.h"

namespace trunnion {

/// Triangles over shared points, as mesh files hold them.
struct IndexedMesh {
    std::vector<Vec3> points;
    std::vector<Triangle> triangles;
};

} // namespace trunnion
