#pragma once

#include "core/geometry/mesh.h"

#include <span>

namespace trunnion {

/// Ever coarser versions of a mesh with its edge lines, one for each of the ascending `errors`, in millimetres. It
/// takes any faces, however they meet, where a simplifier that keeps the topology can hardly touch an LDraw part.
std::vector<Mesh> decimated(const Mesh& mesh, std::span<const float> errors);

} // namespace trunnion
