#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {
namespace {

/// The width of the rim that a tyre sits on.
constexpr Millimetres seatWidth = 3.6;
/// How far above the bottom of a groove the middle of a cord lies.
constexpr Millimetres cordSeat = 0.6;

} // namespace

void disc(PartBuilder& part, const Dimensions& size) {
    const Millimetres radius = size.number("diameter") / 2;
    const Span heights{0, size.number("thickness", part.system().sheet)};
    const int corners = size.count("corners", 0);
    const Contour outline = corners > 2 ? regularPolygon(corners, 2 * radius) : circle(radius);
    if (const Millimetres inner = size.number("inner_diameter", 0) / 2; inner > 0) {
        Profile ring{outline, pierce(part, listedHoles(part, size), heights)};
        ring.holes.push_back(circle(inner));
        part.add(extruded(ring, heights));
        return addRingSolids(part, {inner, radius}, heights);
    }
    addWheelPlate(part, size, outline, radius - (size.has("spokes") ? size.number("rim", radius / 8) : 0), heights);
    part.add(cylinder(radius, heights));
}

void pulley(PartBuilder& part, const Dimensions& size) {
    const Millimetres radius = size.number("diameter") / 2;
    const Millimetres width = size.number("face", seatWidth);
    const Millimetres groove = std::min(0.55 * width, radius / 4);
    const Millimetres inner = radius - groove - 0.6;
    const bool seat = size.flag("seat");
    // A tyre's solid is a whole cylinder, which lets a shank through.
    part.bodyRole = seat ? SolidRole::Shank : SolidRole::Body;
    const Span web{0, inner < part.system().bossDiameter ? width : std::min(width, 2 * part.system().sheet)};
    addWheelPlate(part, size, circle(inner), inner - 1, web);
    part.add(revolved({{inner, 0},
                       {radius, 0},
                       {radius, 0.14 * width},
                       {radius - groove, width / 2},
                       {radius, 0.86 * width},
                       {radius, width},
                       {inner, width}}));
    part.add(Groove{radius - groove + cordSeat, {0, width}});
    // The rim's extra width is left out, so that bolts can stand in the web's holes.
    part.add(cylinder(radius, web));
    part.bodyRole = SolidRole::Body;
    if (seat)
        part.add(Socket{.type = SocketType::Rod, .length = width, .radius = radius});
}

void tyre(PartBuilder& part, const Dimensions& size) {
    const Span radii{size.number("inner_diameter") / 2, size.number("diameter") / 2};
    require(radii.from > 1 && radii.length() > 0.5, Text::tr("The inner diameter must be less than the outer."));
    const Millimetres width = size.number("width");
    const Span heights{0, width};
    const Millimetres shoulder = size.number("corner", std::min(width, radii.length()) * 0.42);
    Sweep rubber = revolved(
        filleted(rectangle({radii.from, 0}, {radii.to, width}), {shoulder * 0.8, shoulder, shoulder, shoulder * 0.8}));
    if (const int treads = size.count("treads", 0); treads > 0) {
        // Every third station is sunk, near the tread alone.
        rubber.steps = 3 * treads;
        rubber.place = [=](const Vec2& point, double along) {
            const double station = std::round(along * 3 * treads);
            const Millimetres sink = std::fmod(station, 3) == 0 ? radii.length() / 8 : 0;
            const double nearness = glm::smoothstep(radii.middle(), radii.to, point.x);
            const double lean = sink > 0 ? 0 : (std::fmod(station, 3) == 1 ? -0.45 : 0.45) * nearness / (3 * treads);
            return Vec3(polar(point.x - sink * nearness, 2 * pi * (along + lean)), point.y);
        };
    }
    part.add(rubber);
    part.add(cylinder(radii.to, heights));
    if (size.flag("seat"))
        part.add(Socket{.type = SocketType::Boss,
                        .origin = {0, 0, (width - seatWidth) / 2},
                        .length = seatWidth,
                        .radius = radii.from,
                        .tolerance = part.system().fit,
                        .accepted = {SocketType::Rod}});
}

void lathed(PartBuilder& part, const Dimensions& size) {
    const Contour section = outlineIn(size.table("section", 2, 3, 3));
    Box extent;
    for (const Vec2& point : section)
        extent.add(Vec3(point, 0));
    require(extent.min.x >= 0, Text::tr("A radius cannot be negative."));
    part.add(revolved(section));
    const Span heights{extent.min.y, extent.max.y};
    if (size.flag("hollow"))
        addRingSolids(part, {extent.min.x, extent.max.x}, heights);
    else if (size.flag("solid", true))
        part.add(cylinder(extent.max.x, heights));
}

} // namespace trunnion::shapes
