#pragma once

#include "core/catalog/gear_teeth.h"
#include "core/catalog/socket.h"
#include "core/ldraw/source.h"

namespace trunnion::technic {

struct Gathered {
    std::vector<Socket> sockets;
    std::vector<GearTeeth> teeth;
    bool hasSnapData = false; ///< Otherwise the sockets follow from primitives alone.
};

/// What a part has of its own and inherits from the files that it includes, through which moved parts and aliases
/// get all that their originals have.
Gathered gather(const ldraw::File& file, const ldraw::Source& source);

/// `transform` is in millimetres.
GearTeeth transformed(GearTeeth teeth, const ldraw::Transform& transform);

} // namespace trunnion::technic
