#pragma once

#include "core/geometry/mesh.h"

#include <span>

namespace trunnion::render {

/// What decimated() gives, kept in the user's cache folder from one run to the next.
std::vector<Mesh> cachedDecimation(const Mesh& mesh, std::span<const float> errors);

} // namespace trunnion::render
