#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {
namespace {

constexpr int mostHoles = 5000;

std::vector<Piercing> grid(int columns, int rows, Millimetres pitch) {
    require(columns * rows <= mostHoles, Text::tr("A part can have at most %1 holes.").arg(mostHoles));
    std::vector<Piercing> holes;
    for (int i = 0; i < columns * rows; ++i)
        holes.push_back({Vec2(i % columns, i / columns) * pitch});
    return holes;
}

void addRounded(PartBuilder& part, const Ring& core, Millimetres radius, std::vector<Ring> holes, Span heights) {
    part.add(extruded({inflated(core, radius), std::move(holes)}, heights));
    part.add(prism(core, heights, radius));
}

} // namespace

void strip(PartBuilder& part, const Dimensions& size) {
    const Span heights{0, size.number("thickness", part.system().sheet)};
    const std::vector<Piercing> holes = grid(size.count("holes"), 1, part.system().pitch);
    addRounded(part, convexHull({Vec2(0), holes.back().centre}), size.number("width", part.system().pitch) / 2,
               pierce(part, holes, heights), heights);
}

void plate(PartBuilder& part, const Dimensions& size) {
    constexpr Millimetres corner = 3;
    const Span heights{0, size.number("thickness", part.system().sheet)};
    const std::vector<Piercing> holes = grid(size.count("holes"), size.count("rows"), part.system().pitch);
    const Vec2 margin(part.system().pitch / 2 - corner);
    addRounded(part, rectangle(-margin, holes.back().centre + margin), corner, pierce(part, holes, heights), heights);
}

void crank(PartBuilder& part, const Dimensions& size) {
    const Span heights{0, size.number("thickness", part.system().sheet)};
    const std::vector<Piercing> holes = grid(size.count("holes"), 1, part.system().pitch);
    const Ring bore = addHub(part, size, heights);
    std::vector<Ring> outlines = pierce(part, {holes.begin() + 1, holes.end()}, heights);
    outlines.push_back(bore);
    addRounded(part, convexHull({Vec2(0), holes.back().centre}), part.system().pitch / 2, outlines, heights);
}

} // namespace trunnion::shapes
