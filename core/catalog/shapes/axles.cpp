#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {
namespace {

/// Rings stand for the thread.
Sweep threaded(Millimetres radius, Millimetres length, Millimetres pitch) {
    const int flanks = 2 * std::clamp(static_cast<int>(std::round(length / std::min(pitch, 2.0))), 1, 400);
    Contour section{{0, length}, {0, 0}};
    for (int i = 0; i <= flanks; ++i)
        section.emplace_back(radius - (i % 2 == 0 ? std::min(0.6 * pitch, radius / 3) : 0), length * i / flanks);
    return revolved(section);
}

/// A length of tube about Z, drilled through along Y, as the halves either side of y = 0.
void addDrilledTube(PartBuilder& part, Millimetres outer, Millimetres inner, Millimetres drill, Span heights) {
    const Millimetres edge = outer * 0.995;
    Contour side;
    for (int i = 0; i <= 12; ++i)
        side.emplace_back(-edge * std::cos(pi * i / 12), heights.from);
    for (int i = 0; i <= 6 && inner > 0; ++i)
        side.emplace_back(-inner * std::cos(pi * i / 6), heights.from);
    std::ranges::sort(side, {}, [](const Vec2& point) { return point.x; });
    side.erase(std::unique(side.begin(), side.end(), [](Vec2 a, Vec2 b) { return b.x - a.x < 1e-6; }), side.end());
    for (std::size_t i = side.size(); i-- > 0;)
        side.emplace_back(side[i].x, heights.to);

    const auto halfChord = [](Millimetres radius, Millimetres x) {
        return std::sqrt(std::max(radius * radius - x * x, 0.0));
    };
    for (const double sign : {-1, 1})
        part.add(Sweep{{side, {circle(drill, {0, heights.middle()})}}, [=](const Vec2& point, double along) {
                           const double y = glm::mix(halfChord(inner, point.x), halfChord(outer, point.x), along);
                           return Vec3(point.x, sign * y, point.y);
                       }});
}

} // namespace

void rod(PartBuilder& part, const Dimensions& size) {
    const Span heights{0, size.number("length")};
    const Shaft shaft = Shaft::of(part, size, "diameter");
    part.add(shaft.lead > 0 ? threaded(shaft.diameter / 2, heights.to, shaft.lead)
                            : extruded({shaft.outline()}, heights));
    addPin(part, shaft, heights);
}

void collar(PartBuilder& part, const Dimensions& size) {
    const Span heights{0, size.number("length", part.system().bossLength)};
    const Shaft shaft = Shaft::of(part, size);
    // A coupling takes a shaft in each end.
    const int sockets = size.count("holes", 1);
    for (int i = 0; i < sockets; ++i)
        addGrippingBore(part, shaft, {heights.to * i / sockets, heights.to * (i + 1) / sockets});
    addBossBody(part, shaft, size.number("diameter", part.system().bossDiameter), heights);
}

void coupling(PartBuilder& part, const Dimensions& size) {
    const int crossings = size.count("holes");
    const Millimetres radius = size.number("diameter", part.system().bossDiameter) / 2;
    const Millimetres length = size.number("length", crossings * part.system().pitch / 2);
    const Shaft shaft = size.has("thread") ? Shaft::of(part, size) : Shaft{part.system().shaftDiameter};
    require(radius > shaft.diameter / 2 + 0.2, Text::tr("The bore is too wide for the boss. Widen the boss."));
    const bool bored = size.flag("hub", true);
    if (bored && crossings > 1)
        for (const Span half : {Span{0, length / 2}, Span{length / 2, length}})
            addGrippingBore(part, shaft, half);
    else if (bored)
        addGrippingBore(part, shaft, {0, length});
    for (int i = 0; i < crossings; ++i) {
        const Span heights{length * i / crossings, length * (i + 1) / crossings};
        part.at(turnAbout({}, Degrees(90 * (i % 2))), [&] {
            addDrilledTube(part, radius, bored ? shaft.diameter / 2 : 0, shaft.diameter / 2, heights);
            part.at({{0, 0, heights.middle()}, frameFrom(yAxis, xAxis)}, [&] {
                addGrippingBore(part, shaft, {-radius, radius});
            });
        });
    }
    part.add(cylinder(radius, {0, length}));
}

void dogs(PartBuilder& part, const Dimensions& size) {
    const int count = size.count("dogs", 2);
    const Span radii{size.number("inner_diameter") / 2, size.number("diameter", part.system().bossDiameter) / 2};
    const Span face{0, size.number("face")};
    require(radii.length() > 0.5 && radii.from > 0.5, Text::tr("The inner diameter must be less than the outer."));
    const double half = 0.45 * pi / count;
    Contour dog = arc(Vec2(0), radii.to, -half, half);
    std::ranges::copy(arc(Vec2(0), radii.from, half, -half), std::back_inserter(dog));
    for (int i = 0; i < count; ++i)
        part.add(extruded({turned(dog, 2 * pi * i / count)}, face));
    part.add(cylinder(radii.to, face, SolidRole::Teeth));
    part.add(GearTeeth{.kind = GearKind::Dog,
                       .count = count,
                       .module = 2 * radii.middle() / count,
                       .face = face,
                       .radius = radii.middle()});
}

void yoke(PartBuilder& part, const Dimensions& size) {
    const Shaft shaft = Shaft::of(part, size);
    const Millimetres radius = size.number("diameter", part.system().bossDiameter) / 2;
    const Span boss{0, size.number("length", part.system().bossLength)};
    addGrippingBore(part, shaft, boss);
    addBossBody(part, shaft, 2 * radius, boss);

    // Two cheeks on a bridge, and the arm of the cross that is pivoted between them.
    const Millimetres cheek = radius / 4;
    const Millimetres half = 0.6 * radius;
    const Vec3 centre(0, 0, boss.to + cheek + 1.3 * radius);
    const Contour bridge = rectangle({-radius - cheek, -half}, {radius + cheek, half});
    part.add(extruded({bridge}, {boss.to, boss.to + cheek}));
    part.add(prism(bridge, {boss.to, boss.to + cheek}));
    part.at({centre, frameFrom(xAxis, zAxis)}, [&] {
        const Contour side = filleted(rectangle({-1.3 * radius, -half}, {half, half}), {0, half, half, 0});
        for (const Span across : {Span{-radius - cheek, -radius}, Span{radius, radius + cheek}})
            part.add(extruded({side}, across));
        part.add(extruded({circle(0.4 * radius)}, {-radius, radius}));
        part.bodyRole = SolidRole::Teeth;
        part.add(prism(side, {-radius - cheek, radius + cheek}));
        part.bodyRole = SolidRole::Body;
    });
    part.add(
        Socket{.type = SocketType::Yoke, .origin = centre, .radius = 0.4 * radius, .accepted = {SocketType::Yoke}});
}

void eccentric(PartBuilder& part, const Dimensions& size) {
    const Millimetres radius = size.number("diameter") / 2;
    const Vec2 centre(size.number("throw"), 0);
    const Span face{0, size.number("face", 3)};
    part.add(extruded({circle(radius, centre), {addHub(part, size, face)}}, face));
    part.at({{centre, 0}}, [&] {
        part.add(cylinder(radius, face, SolidRole::Shank));
        part.add(Socket{.type = SocketType::Peg, .length = face.to, .radius = radius});
    });
}

} // namespace trunnion::shapes
