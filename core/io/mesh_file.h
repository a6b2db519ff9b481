#pragma once

#include "core/base/result.h"
#include "core/geometry/indexed_mesh.h"

namespace trunnion {

inline constexpr std::size_t mostMeshTriangles = 50'000;

/// Reads binary STL, text STL or OBJ, told apart by their contents. Equal points are merged, and the triangles face
/// outwards. Refuses a mesh that encloses nothing.
Result<IndexedMesh> readMesh(std::string_view bytes);

} // namespace trunnion
