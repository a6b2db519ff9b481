#pragma once

#include "core/catalog/gear_teeth.h"
#include "core/catalog/technic/snap_meta.h"

namespace trunnion::technic {

/// How a part's sockets work, where their shapes do not say.
enum class Working {
    Plainly,
    MotorShaft, ///< Inside another part, it turns freely.
    Slipping,   ///< A clutch: its bore slips under load.
    Plunging,   ///< A ribbed ball, which drives its cup and slides on its axle.
    Link,       ///< Of a chain or a tread.
};

/// What no LDraw file or snap data says of a part. The parts that include it inherit that.
struct TableRow {
    std::vector<GearTeeth> teeth;
    std::vector<SnapMeta> snaps;    ///< They follow those of the snap data.
    std::vector<SnapMeta> fallback; ///< For parts that have no snap data.
    Working working = Working::Plainly;
};

/// Null for most files.
const TableRow* tableRowOf(const std::string& fileName);

} // namespace trunnion::technic
