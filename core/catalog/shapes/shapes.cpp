#include "core/catalog/shapes/shapes.h"

#include "core/catalog/shapes/ratings.h"

namespace trunnion::shapes {

std::span<const NamedShape> all() {
    static const std::vector<NamedShape> shapes{
        {"strip", strip},
        {"plate", plate},
        {"triangle", triangle},
        {"crank", crank},
        {"curved-strip", curvedStrip},
        {"braced-girder", bracedGirder},
        {"sheet", sheet},
        {"folded", folded},
        {"flange", flange},
        {"bolt", bolt},
        {"rod", rod},
        {"collar", collar},
        {"coupling", coupling},
        {"dogs", dogs},
        {"yoke", yoke},
        {"eccentric", eccentric},
        {"disc", disc},
        {"pulley", pulley},
        {"tyre", tyre},
        {"lathed", lathed},
        {"spur-gear", spurGear},
        {"helical-gear", helicalGear},
        {"bevel-gear", bevelGear},
        {"contrate", contrate},
        {"worm", worm},
        {"ring-gear", ringGear},
        {"gear-sector", gearSector},
        {"rack", rack},
        {"sprocket", sprocket},
        {"ratchet", ratchet},
        {"pawl", pawl},
        {"wire", bentWire},
        {"coil", coil},
        {"groove", groove},
        {"motor", motor},
        {"mesh", givenMesh},
        {"hole", holeSocket},
        {"boss", bossSocket},
        {"pin", pinSocket},
    };
    return shapes;
}

} // namespace trunnion::shapes
