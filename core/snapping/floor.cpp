#include "core/snapping/floor.h"

#include "core/assembly/connections.h"

namespace trunnion {
namespace {

constexpr Millimetres grazing = 0.01;
constexpr std::size_t mostLifted = 300;

} // namespace

Millimetres depthBelowFloor(const Layout& layout, Millimetres height) {
    if (height > -grazing)
        return 0;
    Box below = layout.bounds();
    below.max.z = -grazing;
    Millimetres floor = 0;
    for (const PartIndex part : below.min.z < below.max.z ? layout.near(below) : PartIndices())
        if (floor > height && !layout[part].definition->item && layout[part].bounds.min.z < floor)
            floor = std::min(floor, layout[part].exactBounds().min.z);
    return floor - height > grazing ? floor - height : 0;
}

std::optional<PartIndices> liftable(const Layout& layout, PartIndex part) {
    std::size_t count = 0;
    bool held = false;
    PartIndices assembly = joinedTo(layout, std::span(&part, 1), Joined::AtAll, [&](PartIndex next) {
        return held = layout[next].grounded || layout[next].locked || ++count > mostLifted;
    });
    return held ? std::nullopt : std::optional(std::move(assembly));
}

Text throughTheFloor() {
    return Text::tr("Would go through the floor. Turn it, or raise the model first.");
}

} // namespace trunnion
