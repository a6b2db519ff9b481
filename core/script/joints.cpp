#include "core/script/script_run.h"

namespace trunnion::script {

std::optional<JointIndex> jointOf(const Structure& structure, PartIndex part) {
    const BodyIndex body = structure.bodyOf(part);
    const auto closeness = [&](const Joint& joint) {
        if (joint.kind == JointKind::Slider)
            return 0;
        if (joint.owner == part || joint.pin == part)
            return 3;
        if (joint.first != body && joint.second != body)
            return 0;
        return structure[joint.first == body ? joint.second : joint.first].grounded ? 2 : 1;
    };
    const auto best = std::ranges::max_element(structure.joints, {}, closeness);
    if (best == structure.joints.end() || closeness(*best) == 0)
        return std::nullopt;
    return static_cast<JointIndex>(best - structure.joints.begin());
}

} // namespace trunnion::script
