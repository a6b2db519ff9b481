#include "core/scene/shown_scene.h"

namespace trunnion {

ShownScene::ShownScene(const Layout& layout, std::shared_ptr<const PartPoses> moved, const Stage& stage)
    : layout_(layout), stage_(stage), moved_(moved ? std::move(moved) : std::make_shared<const PartPoses>()),
      movedBySlot_(layout.slotCount()) {
    for (const PartPose& each : *moved_)
        movedBySlot_[slot(each.part)] = &each.pose;
}

const Pose& ShownScene::poseOf(PartIndex part) const {
    const Pose* moved = movedBySlot_[slot(part)];
    return moved ? *moved : layout_[part].pose;
}

bool ShownScene::visible(PartIndex part) const {
    const auto look = stage_.looks().find(part);
    const bool hidden = layout_[part].hidden;
    return !(look == stage_.looks().end() ? hidden : look->second.hidden.value_or(hidden));
}

PartIndices ShownScene::near(const Box& box) const {
    return corrected(layout_.near(box), [&](const Box& bounds) { return bounds.intersects(box); });
}

std::optional<PartHit> ShownScene::pick(const Ray& ray, const PartFilter& wanted) const {
    const auto reached = [&](const Box& bounds) {
        return ray.distanceTo(bounds.centre()) <= glm::length(bounds.size()) / 2;
    };
    std::optional<PartHit> nearest;
    for (const PartIndex part : corrected(layout_.along(ray), reached)) {
        if (wanted && !wanted(part))
            continue;
        if (const auto hit = hitPart(ray, *layout_[part].definition, poseOf(part));
            hit && (!nearest || hit->distance < nearest->distance))
            nearest = PartHit{part, ray.at(hit->distance), hit->normal, hit->distance};
    }
    return nearest;
}

PartIndices ShownScene::corrected(PartIndices found, const std::function<bool(const Box&)>& reached) const {
    std::erase_if(found, [this](PartIndex part) { return movedBySlot_[slot(part)] != nullptr; });
    for (const auto& [part, pose] : *moved_)
        if (reached(layout_[part].definition->bounds.moved(pose)))
            found.push_back(part);
    std::erase_if(found, [this](PartIndex part) { return !visible(part); });
    return found;
}

} // namespace trunnion
