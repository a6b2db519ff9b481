#include "core/gear_finder/kit.h"

namespace trunnion::gear_finder {

std::span<const Kit> kits() {
    static const std::vector<Kit> all{
        {PartSystem::Classic, {"strip", "plate"}, "rod", "collar", "spacer.6.35"},
        {PartSystem::Vex, {"vex-bar", "vex-plate"}, "vex-shaft", "vex-collar", "vex-spacer.6.35"},
        {PartSystem::GoBilda,
         {"gobilda-plate"},
         "gobilda-shaft",
         "gobilda-collar",
         "gobilda-spacer.8",
         "gobilda-bearing",
         3},
        {PartSystem::Metric, {"metric-strip", "metric-plate"}, "metric-rod", "metric-collar"}};
    return all;
}

} // namespace trunnion::gear_finder
