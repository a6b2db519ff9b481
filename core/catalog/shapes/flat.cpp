#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {
namespace {

Span sheetOf(const PartBuilder& part, const Dimensions& size) {
    return {0, size.number("thickness", part.system().sheet)};
}

void addRounded(PartBuilder& part, const Contour& core, Millimetres radius, std::vector<Contour> holes, Span heights) {
    part.add(extruded({inflated(core, radius), std::move(holes)}, heights));
    part.add(prism(core, heights, radius));
}

Contour hullOf(const std::vector<Piercing>& holes) {
    Contour points;
    for (const Piercing& hole : holes)
        points.insert(points.end(), {hole.centre - hole.travel, hole.centre + hole.travel});
    return convexHull(points);
}

/// The diamonds and half diamonds that are left between crossed braces, in `area`.
std::vector<Contour> latticeWindows(const Vec2& low, const Vec2& high, int bays) {
    constexpr Millimetres bar = 2.6;
    const Vec2 half((high.x - low.x) / bays / 2, (high.y - low.y) / 2);
    const Vec2 reach = half * (1 - bar * glm::length(half) / (2 * half.x * half.y));
    const Millimetres middle = low.y + half.y;
    std::vector<Contour> windows;
    for (int bay = 0; bay <= bays; ++bay) {
        const Millimetres x = low.x + 2 * half.x * bay;
        Contour& diamond = windows.emplace_back(Contour{{x, middle - reach.y}, {x, middle + reach.y}});
        if (bay < bays)
            diamond.insert(diamond.begin() + 1, {x + reach.x, middle});
        if (bay > 0)
            diamond.emplace_back(x - reach.x, middle);
        if (bay == bays)
            break;
        for (const auto& [y, rise] : {std::pair(low.y, reach.y), std::pair(high.y, -reach.y)})
            windows.push_back({{x + half.x - reach.x, y}, {x + half.x + reach.x, y}, {x + half.x, y + rise}});
    }
    return windows;
}

} // namespace

void strip(PartBuilder& part, const Dimensions& size) {
    const Span heights = sheetOf(part, size);
    std::vector<Piercing> holes = holeGrid(part, size.count("holes"), 1);
    const Contour core = hullOf(holes);
    if (const Millimetres slot = size.number("slot", 0); slot > 0)
        for (Piercing& hole : holes)
            hole.travel.x = slot;
    addRounded(part, core, size.number("width", part.system().pitch) / 2, pierce(part, holes, heights), heights);
}

void plate(PartBuilder& part, const Dimensions& size) {
    const Span heights = sheetOf(part, size);
    std::vector<Piercing> holes = holeGrid(part, size.count("holes"), size.count("rows"));
    const Vec2 last = holes.back().centre;
    const auto atEnd = [&](const Piercing& hole) { return hole.centre.x == 0 || hole.centre.x == last.x; };
    if (size.flag("edges_only"))
        std::erase_if(holes, [&](const Piercing& hole) {
            return !atEnd(hole) && hole.centre.y != 0 && hole.centre.y != last.y && hole.centre != last / 2.0;
        });
    const Vec2 slots(size.number("slot", 0), size.number("row_slot", 0));
    for (Piercing& hole : holes)
        hole.travel = slots * Vec2(atEnd(hole), hole.centre.y == last.y);
    const Millimetres corner = part.system().pitch / 4;
    addRounded(part, rectangle(Vec2(-corner), last + corner), corner, pierce(part, holes, heights), heights);
}

void triangle(PartBuilder& part, const Dimensions& size) {
    const Span heights = sheetOf(part, size);
    std::vector<Piercing> holes = holeGrid(part, size.count("holes"), size.count("rows"));
    const Vec2 middle = holes.back().centre / 2.0;
    std::erase_if(
        holes, [&](const Piercing& hole) { return hole.centre.x != 0 && hole.centre.y != 0 && hole.centre != middle; });
    addRounded(part, hullOf(holes), part.system().pitch / 2, pierce(part, holes, heights), heights);
}

void crank(PartBuilder& part, const Dimensions& size) {
    const Span heights = sheetOf(part, size);
    const std::vector<Piercing> holes = holeGrid(part, size.count("holes"), 1);
    const Contour bore = addHub(part, size, heights);
    std::vector<Contour> outlines = pierce(part, {holes.begin() + 1, holes.end()}, heights);
    outlines.push_back(bore);
    addRounded(part, hullOf(holes), part.system().pitch / 2, outlines, heights);
}

void curvedStrip(PartBuilder& part, const Dimensions& size) {
    const Span heights = sheetOf(part, size);
    const int count = size.count("holes");
    require(count > 1, Text::tr("A curved strip needs at least two holes."));
    const Millimetres radius = size.number("radius");
    const Millimetres half = part.system().pitch / 2;
    const double sweep = toRadians(Degrees(size.number("angle")));
    const Vec2 centre(0, radius);
    const auto at = [&](double share) { return centre + polar(radius, sweep * share - pi / 2); };

    std::vector<Piercing> holes;
    holes.reserve(count);
    for (int i = 0; i < count; ++i)
        holes.push_back({at(static_cast<double>(i) / (count - 1))});
    holes.front().travel = polar(size.number("slot", 0), 0);
    holes.back().travel = polar(size.number("slot", 0), sweep);

    Contour outline;
    for (const Contour& edge :
         {arc(centre, radius + half, -pi / 2, sweep - pi / 2), arc(at(1), half, sweep - pi / 2, sweep + pi / 2),
          arc(centre, radius - half, sweep - pi / 2, -pi / 2), arc(at(0), half, pi / 2, 3 * pi / 2)})
        outline.insert(outline.end(), edge.begin(), edge.end() - 1);
    part.add(extruded({outline, pierce(part, holes, heights)}, heights));

    constexpr Millimetres stray = 0.4;
    const double pieces = std::ceil(sweep / std::sqrt(8 * stray / radius));
    for (int i = 0; i < pieces; ++i)
        part.add(prism({at(i / pieces), at((i + 1) / pieces)}, heights, half));
}

void bracedGirder(PartBuilder& part, const Dimensions& size) {
    const Span heights = sheetOf(part, size);
    const int count = size.count("holes");
    require(count > 2, Text::tr("A braced girder needs at least three holes."));
    std::vector<Piercing> holes = holeGrid(part, count, 4);
    const Vec2 last = holes.back().centre;
    holes.erase(holes.begin() + count, holes.end() - count);
    std::vector<Contour> openings = pierce(part, holes, heights);
    const Millimetres corner = part.system().pitch / 4;
    const Vec2 inset(-corner, 1.7 * corner);
    std::ranges::move(latticeWindows(inset, last - inset, count / 2), std::back_inserter(openings));
    addRounded(part, rectangle(Vec2(-corner), last + corner), corner, openings, heights);
}

void sheet(PartBuilder& part, const Dimensions& size) {
    const Span heights = sheetOf(part, size);
    std::vector<Contour> openings;
    std::vector<Piercing> holes = listedHoles(part, size);
    const bool hub = size.flag("hub");
    if (hub)
        openings.push_back(addHub(part, size, heights));
    std::ranges::move(pierce(part, holes, heights), std::back_inserter(openings));
    for (const std::vector<double>& row : size.table("windows", 6, 6))
        openings.push_back(filleted({{row[0], row[1]}, {row[2], row[3]}, {row[4], row[5]}}, {0.8, 0.8, 0.8}));

    if (size.table("outline", 2, 3).empty()) {
        if (hub)
            holes.emplace_back();
        require(!holes.empty(), Text::tr("“%1” is missing. Add it.").arg("outline"));
        return addRounded(part, hullOf(holes), size.number("margin", part.system().pitch / 2), openings, heights);
    }
    const Contour outline = outlineIn(size.table("outline", 2, 3, 3));
    part.add(extruded({outline, openings}, heights));
    if (size.flag("solid", true))
        part.add(prism(convexHull(outline), heights));
}

} // namespace trunnion::shapes
