#include "core/playback/area_watch.h"

namespace trunnion {

bool AreaWatch::Area::covers(const Vec3& point) const {
    const Vec3 local = fromWorld.point(point);
    return std::abs(local.x) <= size.x / 2 && std::abs(local.y) <= size.y / 2 && local.z >= -2 * size.z;
}

AreaWatch::AreaWatch(const Layout& layout) : layout_(layout) {
    const PartIndices parts = layout.all();
    for (const PartIndex item : parts) {
        if (layout[item].definition->item != ItemKind::Area)
            continue;
        Area& area = areas_.emplace_back(item, layout[item].definition->fitting.size, layout[item].pose.inverse(),
                                         std::vector<bool>(layout.slotCount()));
        for (const PartIndex part : parts)
            area.holdsSlot[slot(part)] = area.covers(middleOf(part, layout[part].pose));
    }
}

void AreaWatch::look(const PartPoses& moving, const Staging& staging, const std::optional<Vec3>& visitor,
                     std::vector<script::Event>& events) {
    for (Area& area : areas_) {
        if (const auto moved = staging.moved.find(area.item); moved != staging.moved.end())
            area.fromWorld = moved->second.inverse();
        const auto follow = [&](PartIndex part, const Pose& pose) {
            if (const bool inside = area.covers(middleOf(part, pose)); area.holdsSlot[slot(part)] != inside) {
                area.holdsSlot[slot(part)] = inside;
                events.emplace_back(script::AreaCrossed{area.item, part, inside});
            }
        };
        for (const auto& [part, pose] : moving)
            follow(part, pose);
        for (const auto& [part, pose] : staging.moved)
            follow(part, pose);
        if (const bool inside = visitor && area.covers(*visitor); std::exchange(area.holdsVisitor, inside) != inside)
            events.emplace_back(script::AreaCrossed{area.item, std::nullopt, inside});
    }
}

Vec3 AreaWatch::middleOf(PartIndex part, const Pose& pose) const {
    return pose.point(layout_[part].definition->bounds.centre());
}

} // namespace trunnion
