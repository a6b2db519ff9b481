#include "core/scene/optics.h"

#include "core/catalog/item_facts.h"
#include "core/model/scene_properties.h"

namespace trunnion {

bool isShown(const PartDefinition& definition, const ViewState& view, Audience audience) {
    if (!definition.item)
        return true;
    if (factsOf(*definition.item).helper && audience != Audience::Author)
        return false;
    switch (*definition.item) {
    case ItemKind::DirectionalLight:
    case ItemKind::PointLight:
        return view.lights;
    case ItemKind::Wall:
        return view.walls || audience == Audience::Visitor;
    case ItemKind::Area:
        return view.areas;
    default:
        return true;
    }
}

std::optional<Vec3> targetOf(const PlacedPart& item) {
    const bool aims = item.definition->item == ItemKind::DirectionalLight || item.definition->item == ItemKind::Camera;
    return aims ? std::optional(item.node->get(property::target)) : std::nullopt;
}

Pose aimed(const PlacedPart& item, const Pose& pose) {
    const Vec3 ahead = targetOf(item).value_or(pose.position) - pose.position;
    if (glm::length(ahead) < 1e-6)
        return pose;
    const Quat yaw = glm::angleAxis(std::atan2(-ahead.x, ahead.y), zAxis);
    return {pose.position, yaw * glm::angleAxis(std::atan2(ahead.z, glm::length(Vec2(ahead))), xAxis)};
}

std::optional<Viewpoint> viewpointOf(const PlacedPart& item) {
    if (item.definition->item != ItemKind::Camera)
        return std::nullopt;
    return Viewpoint{{item.pose.position, aimed(item, item.pose).direction(yAxis)},
                     Degrees(Viewpoint().fieldOfView.value / item.node->get(property::zoom))};
}

std::optional<Lamp> lampOf(const PlacedPart& item, const Pose& pose, Colour colour) {
    const bool directional = item.definition->item == ItemKind::DirectionalLight;
    if (!directional && item.definition->item != ItemKind::PointLight)
        return std::nullopt;
    // Either kind, as it is first placed, throws daylight on the ground below.
    const ItemFacts& facts = factsOf(*item.definition->item);
    const double share = item.node->properties.find(property::intensity).value_or(facts.intensity) / facts.intensity;
    const Vec3 power = Vec3(colour.red, colour.green, colour.blue) * (share / 255);
    if (directional)
        return Lamp{aimed(item, pose).direction(-yAxis), true, power};
    return Lamp{pose.position, false, power * std::pow(facts.spawnHeight / 1000, 2)};
}

std::vector<Lamp> brightestAt(const Vec3& point, std::vector<Lamp> lamps, std::size_t count) {
    if (lamps.size() <= count)
        return lamps;
    std::ranges::stable_sort(lamps, std::greater(), [&](const Lamp& lamp) {
        const double metres = lamp.directional ? 1 : std::max(glm::distance(lamp.place, point) / 1000, 1.0);
        return glm::length(lamp.power) / (metres * metres);
    });
    lamps.resize(count);
    return lamps;
}

} // namespace trunnion
