#include "core/catalog/shapes/shapes.h"
#include "core/catalog/shapes/teeth.h"

namespace trunnion::shapes {
namespace {

/// What every toothed wheel is given.
struct Toothing {
    int teeth = 0;
    Millimetres module = 0;

    Toothing(const PartBuilder& part, const Dimensions& size)
        : teeth(size.count("teeth")), module(size.number("module", part.system().module)) {}

    [[nodiscard]] Millimetres pitchRadius() const { return teeth * module / 2; }
    [[nodiscard]] Millimetres tipRadius() const { return pitchRadius() + module; }
    [[nodiscard]] Millimetres rootRadius() const { return pitchRadius() - 1.25 * module; }
};

void addTeeth(PartBuilder& part, const GearTeeth& teeth, Millimetres tipRadius) {
    part.add(cylinder(tipRadius, teeth.face, SolidRole::Teeth));
    part.add(teeth);
}

void requireRoomForBore(const PartBuilder& part, const Dimensions& size, Millimetres radius) {
    require(radius > Shaft::of(part, size).turningRadius() + 0.15,
            Text::tr("It is too small for its bore. Choose a larger size."));
}

/// A gear whose section changes along its face. `place` moves the teeth; the bore stays straight.
void addLoftedGear(PartBuilder& part, const Dimensions& size, const Toothing& wheel, Span face, int steps,
                   const std::function<Vec2(const Vec2&, double)>& place) {
    const Millimetres rim = wheel.rootRadius() - 0.05;
    part.add(Sweep{{involuteTeeth(wheel.teeth, wheel.module), {addHub(part, size, face)}},
                   [=](const Vec2& point, double along) {
                       return Vec3(glm::length(point) > rim ? place(point, along) : point, face.to * along);
                   },
                   steps});
}

} // namespace

void spurGear(PartBuilder& part, const Dimensions& size) {
    const Toothing nominal(part, size);
    Toothing cut = nominal;
    cut.module *= size.number("stretch", 1);
    const Span face{0, size.number("face", cut.teeth <= 38 ? 6.35 : 1.6)};
    // The smallest pinions keep some metal round the bore, at the cost of shallow teeth.
    requireRoomForBore(part, size, cut.pitchRadius() - 0.1);
    const Millimetres root = std::max(cut.rootRadius(), Shaft::of(part, size).turningRadius() + 0.15);
    addWheelPlate(part, size, involuteTeeth(cut.teeth, cut.module, {cut.pitchRadius() - root, cut.module}),
                  root - 3 * cut.module, face);
    addTeeth(part, {GearKind::Spur, cut.teeth, nominal.module, face}, cut.tipRadius());
}

void helicalGear(PartBuilder& part, const Dimensions& size) {
    const Toothing wheel(part, size);
    const Span face{0, size.number("face")};
    const Degrees helix(size.number("helix"));
    const double twist = face.to * std::tan(toRadians(helix)) / wheel.pitchRadius();
    requireRoomForBore(part, size, wheel.rootRadius());
    addLoftedGear(part, size, wheel, face, std::clamp(static_cast<int>(twist / 0.1), 1, 40),
                  [=](const Vec2& point, double along) { return turned({point}, twist * (along - 0.5)).front(); });
    addTeeth(part, {GearKind::Helical, wheel.teeth, wheel.module, face, helix}, wheel.tipRadius());
}

void bevelGear(PartBuilder& part, const Dimensions& size) {
    const Toothing wheel(part, size);
    // The cones' common apex lies below z = 0, as far from the large end as the mate's pitch radius.
    const Millimetres apex = size.count("mate", wheel.teeth) * wheel.module / 2;
    const double small = 0.72;
    const Span face{0, apex * (1 - small)};
    requireRoomForBore(part, size, wheel.rootRadius() * small);
    addLoftedGear(part, size, wheel, face, 1,
                  [=](const Vec2& point, double along) { return point * glm::mix(small, 1.0, along); });
    part.add(cylinder(wheel.tipRadius(), face, SolidRole::Teeth));
    part.add(GearTeeth{GearKind::Bevel, wheel.teeth, wheel.module, {-face.to, 0}, {}, {zAxis * face.to}});
}

void contrate(PartBuilder& part, const Dimensions& size) {
    const Toothing wheel(part, size);
    // The teeth point down from a cup, whose back carries the boss.
    const Span radii{wheel.pitchRadius() - 0.3 * wheel.module, wheel.pitchRadius() + 2.1 * wheel.module};
    const Span face{0, 2.25 * wheel.module};
    const Span back{face.to + 2, face.to + 3.6};
    addWheelPlate(part, size, circle(radii.to), radii.from - 1, back);
    part.add(revolved(rectangle({radii.from, face.to}, {radii.to, back.from})));
    for (int i = 0; i < wheel.teeth; ++i)
        part.add(extruded({rackTooth(wheel.module)}, radii)
                     .moved(turnAbout({}, Degrees(360.0 * i / wheel.teeth)) *
                            Pose{{0, 0, wheel.module}, frameFrom(xAxis, -yAxis)}));
    part.add(cylinder(radii.to, back));
    part.bodyRole = SolidRole::Teeth;
    addRingSolids(part, radii, {0, back.from});
    part.bodyRole = SolidRole::Body;
    const Span aboutPitchCircle{-wheel.module, face.to - wheel.module};
    part.add(GearTeeth{GearKind::Contrate, wheel.teeth, wheel.module, aboutPitchCircle, {}, {zAxis * wheel.module}});
}

void worm(PartBuilder& part, const Dimensions& size) {
    const Millimetres module = size.number("module", part.system().module);
    const Millimetres radius = size.number("diameter") / 2;
    const int starts = size.count("starts", 1);
    const Millimetres lead = starts * pi * module;
    const Span face{0, size.number("face")};
    require(face.to > 2 * pi * module, Text::tr("A worm needs room for two turns."));
    requireRoomForBore(part, size, radius - 1.25 * module);
    part.add(extruded({circle(radius - 1.25 * module), {addHub(part, size, face)}}, face));
    const double turns = (face.to - pi * module) / lead;
    for (int start = 0; start < starts; ++start) {
        const auto place = [=](const Vec2& point, double along) {
            const double turn = turns * (along - 0.5);
            return Vec3(polar(radius + point.y, 2 * pi * (turn + 1.0 * start / starts)),
                        face.middle() + lead * turn + point.x);
        };
        part.add(Sweep{{rackTooth(module)}, place, static_cast<int>(std::ceil(turns * 24))});
    }
    const Degrees helix = fromRadians(std::atan2(2 * pi * radius, lead));
    addTeeth(part, {GearKind::Worm, starts, module, face, helix, {}, radius}, radius + module);
}

void ringGear(PartBuilder& part, const Dimensions& size) {
    const Toothing wheel(part, size);
    const int inner = size.count("inner_teeth");
    const Span face{0, size.number("face", 1.6)};
    Profile ring{involuteTeeth(wheel.teeth, wheel.module), pierce(part, listedHoles(part, size), face)};
    ring.holes.push_back(turned(involuteTeeth(inner, wheel.module, {wheel.module, 1.25 * wheel.module}), pi / inner));
    part.add(extruded(ring, face));
    // From the inner roots, so that a pinion inside is clear of it.
    part.bodyRole = SolidRole::Teeth;
    addRingSolids(part, {(inner / 2.0 + 1.25) * wheel.module, wheel.tipRadius()}, face);
    part.bodyRole = SolidRole::Body;
    part.add(GearTeeth{GearKind::Spur, wheel.teeth, wheel.module, face});
    part.add(GearTeeth{GearKind::Internal, inner, wheel.module, face});
}

void gearSector(PartBuilder& part, const Dimensions& size) {
    const Toothing wheel(part, size);
    const Span face{0, size.number("face", 1.6)};
    const double half = toRadians(Degrees(size.number("angle"))) / 2;
    const Millimetres inner = size.number("inner_diameter") / 2;
    require(inner > 1 && inner < wheel.rootRadius(), Text::tr("The inner diameter must be less than the outer."));
    Contour outline = involuteTeeth(wheel.teeth, wheel.module);
    std::ranges::rotate(outline, outline.begin() + std::ssize(outline) / 2);
    const double lastGap = (std::round(half * wheel.teeth / (2 * pi) - 0.5) + 0.5) * 2 * pi / wheel.teeth;
    std::erase_if(outline, [&](const Vec2& point) { return std::abs(std::atan2(point.y, point.x)) > lastGap; });
    std::ranges::copy(arc(Vec2(0), inner, lastGap, -lastGap), std::back_inserter(outline));
    part.add(extruded({outline, pierce(part, listedHoles(part, size), face)}, face));
    Solid solid = prism(convexHull(outline), face);
    solid.role = SolidRole::Teeth;
    part.add(solid);
    part.add(GearTeeth{GearKind::Spur, wheel.teeth, wheel.module, face, {}, {}, 0, fromRadians(2 * lastGap)});
}

void rack(PartBuilder& part, const Dimensions& size) {
    const Millimetres pitch = part.system().pitch;
    const std::vector<Piercing> holes = holeGrid(part, size.count("holes"), 1);
    const Millimetres module = size.number("module", part.system().module);
    const Span face{0, size.number("face", 1.6)};
    const Span along{-pitch / 2, holes.back().centre.x + pitch / 2};
    const int teeth = static_cast<int>(along.length() / (pi * module) + 0.05);
    require(teeth > 0, Text::tr("It is too short for a tooth. Choose a larger size."));
    const Millimetres first = along.middle() - (teeth - 1) * pi * module / 2;
    const Millimetres pitchLine = pitch / 2;
    Contour outline{{along.from, -pitch / 2}, {along.to, -pitch / 2}, {along.to, pitchLine - 1.25 * module}};
    for (int i = teeth; i-- > 0;)
        for (const Vec2& point : rackTooth(module))
            outline.push_back(point + Vec2(first + i * pi * module, pitchLine));
    outline.emplace_back(along.from, outline.back().y);
    part.add(extruded({outline, pierce(part, holes, face)}, face));
    Solid solid = prism(rectangle(outline.front(), {along.to, pitchLine + module}), face);
    solid.role = SolidRole::Teeth;
    part.add(solid);
    part.add(GearTeeth{GearKind::Rack, teeth, module, face, {}, {{first, pitchLine, 0}}});
}

void sprocket(PartBuilder& part, const Dimensions& size) {
    const int teeth = size.count("teeth");
    const Millimetres link = size.number("chain");
    const Millimetres radius = link / 2 / std::sin(pi / teeth);
    const Span face{0, size.number("face", 1)};
    const Contour tooth{{-0.5, radius - 0.2 * link},  {-0.34, radius - 0.15 * link}, {-0.22, radius},
                        {-0.07, radius + 0.3 * link}, {0.07, radius + 0.3 * link},   {0.22, radius},
                        {0.34, radius - 0.15 * link}};
    addWheelPlate(part, size, repeatedTeeth(teeth, tooth), radius - 0.7 * link, face);
    addTeeth(part, {GearKind::Sprocket, teeth, link / pi, face}, radius + 0.3 * link);
}

void ratchet(PartBuilder& part, const Dimensions& size) {
    const Millimetres radius = size.number("diameter") / 2;
    const Span face{0, size.number("face")};
    const int teeth = size.count("teeth");
    addWheelPlate(part, size, repeatedTeeth(teeth, {{0, radius}, {0.05, radius * 0.84}}), radius * 0.7, face);
    part.add(cylinder(radius, face, SolidRole::Teeth));
    // It runs free clockwise. Its module is half the depth of its teeth.
    part.add(GearTeeth{
        GearKind::Ratchet, teeth, 0.08 * radius, face, {}, {zAxis * face.to, frameFrom(-zAxis, xAxis)}, 0.92 * radius});
}

void pawl(PartBuilder& part, const Dimensions& size) {
    const Span face{0, size.number("face", 1.6)};
    const Contour outline = outlineIn(size.table("outline", 2, 3, 3));
    part.add(extruded({outline, {addHub(part, size, face)}}, face));
    Solid solid = prism(convexHull(outline), face);
    solid.role = SolidRole::Teeth;
    part.add(solid);
    const Vec3 tip(std::ranges::max(outline, {}, [](const Vec2& point) { return glm::length(point); }), 0);
    part.add(GearTeeth{GearKind::Pawl, 1, 1, face, {}, {tip, frameFrom(zAxis, tip)}});
}

} // namespace trunnion::shapes
