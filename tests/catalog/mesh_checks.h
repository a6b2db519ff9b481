#pragma once

#include "core/geometry/mesh.h"

namespace trunnion::test {

/// Whether every edge is run along as often one way as the other.
bool isClosed(const Mesh& mesh);
double volumeOf(const Mesh& mesh);
/// How many shells the point lies in.
int shellsAround(const Mesh& mesh, const Vec3& point);

} // namespace trunnion::test
