#include "core/scene/stage.h"

namespace trunnion {

void Stage::setLook(PartIndex part, const Look& look) {
    looks_[part] = look;
    lookChanged(part);
}

void Stage::setTints(std::vector<Colour> tints) {
    if (std::exchange(tints_, std::move(tints)) != tints_)
        tintsChanged();
}

void Stage::setViewpoint(const std::optional<Viewpoint>& viewpoint) {
    viewpoint_ = viewpoint;
    viewpointChanged();
}

void Stage::setWalking(bool walking) {
    if (std::exchange(walking_, walking) != walking)
        walkingChanged();
}

void Stage::clear() {
    for (const auto& [part, look] : std::exchange(looks_, {}))
        lookChanged(part);
    setViewpoint({});
    cleared();
}

} // namespace trunnion
