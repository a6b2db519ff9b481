#pragma once

#include "core/catalog/socket.h"
#include "core/geometry/indexed_mesh.h"

namespace trunnion {

/// The holes and the round pins that open on flat faces of a mesh, each once.
std::vector<Socket> socketsSeenIn(const IndexedMesh& mesh);

/// The socket that a click means: one of `seen` if the ray passes through its mouth or meets it, else a new hole of
/// `radius`, straight in from where the ray meets the mesh.
std::optional<Socket> socketUnder(const Ray& ray, const IndexedMesh& mesh, const std::vector<Socket>& seen,
                                  Millimetres radius);

} // namespace trunnion
