#pragma once

#include "core/catalog/technic/bulk.h"
#include "core/catalog/technic/gathering.h"

namespace trunnion::technic {

/// Adds what only the whole part tells, by its title and shape: friction, tyres and rims, a brick's underside, the
/// teeth of an unlisted gear. Joins sockets that were described twice or in pieces.
void refine(Gathered& gathered, const ldraw::File& file, const Bulk& bulk);

} // namespace trunnion::technic
