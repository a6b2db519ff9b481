#pragma once

#include "core/operations/edit.h"

namespace trunnion {

enum class Originals { Kept, Replaced };

/// Builds the mirror image of `ids` in the plane through `plane.origin` with the normal `plane.direction`, out of real
/// parts: a handed part becomes its other hand, a placed submodel one of its mirror image, and drives run the other
/// way.
Result<Edit> mirrorNodes(const Bench& bench, const NodeIds& ids, const Ray& plane,
                         Originals originals = Originals::Kept);

} // namespace trunnion
