#include "core/catalog/item_shapes.h"

#include "core/catalog/shapes/elements.h"
#include "core/geometry/mapped_mass.h"

namespace trunnion {
namespace {

constexpr int roundSides = 48;
constexpr Millimetres panelThickness = 10;
/// A pad stands on the ground when its item is at its spawn height, and shows above a Floor.
constexpr Span padHeights{-100, -40};

Stuff painted(std::uint32_t rgb) {
    return {Material::Plastic, Colour::fromRgb(rgb)};
}

/// Unlike revolved(), it keeps the exact radius, so that an item is as wide as its size says.
Sweep lathed(Contour section) {
    Sweep sweep = revolved(std::move(section));
    sweep.steps = roundSides;
    sweep.place = [](const Vec2& point, double along) { return Vec3(polar(point.x, 2 * pi * along), point.y); };
    return sweep;
}

Sweep drum(Millimetres radius, Span heights) {
    return lathed(rectangle({0, heights.from}, {radius, heights.to}));
}

Sweep ball(Millimetres radius) {
    Contour section;
    for (int step = 0; step <= roundSides / 2; ++step)
        section.push_back(polar(radius, 2 * pi * step / roundSides - pi / 2));
    return lathed(std::move(section));
}

Contour footprintOf(const Vec3& size) {
    return rectangle(Vec2(size) / -2.0, Vec2(size) / 2.0);
}

void addBlock(PartBuilder& item, const Vec3& size) {
    item.add(extruded({footprintOf(size)}, {-size.z / 2, size.z / 2}));
    item.add(shapes::prism(footprintOf(size), {-size.z / 2, size.z / 2}));
}

/// Discs that follow a round shape as tall as it is wide. `radiusAt` takes and gives shares of `half`.
void addDiscSolids(PartBuilder& item, Millimetres half, double (*radiusAt)(double height)) {
    constexpr int discs = 12;
    const Millimetres thickness = 2 * half / discs;
    for (int disc = 0; disc < discs; ++disc) {
        const Span heights{disc * thickness - half, (disc + 1) * thickness - half};
        item.add(shapes::cylinder(half * radiusAt(heights.middle() / half), heights));
    }
}

void addSun(PartBuilder& item) {
    item.add(ball(110));
    for (int ray = 0; ray < 8; ++ray)
        item.at({Vec3(0), rotationBetween(zAxis, turnAbout({Vec3(0), yAxis}, Degrees(45 * ray)).direction(zAxis))},
                [&] {
                    item.add(lathed({{0, 140}, {28, 140}, {0, 250}}), painted(0xf5b82e));
                });
    item.add(shapes::cylinder(250, {-250, 250}));
}

void addBulb(PartBuilder& item) {
    item.add(ball(130));
    item.add(lathed({{0, 100}, {75, 100}, {55, 150}, {55, 220}, {0, 240}}), painted(0xf5b82e));
    item.add(shapes::cylinder(130, {-130, 240}));
}

void addPad(PartBuilder& item) {
    item.add(drum(500, padHeights));
    item.add(shapes::cylinder(500, padHeights));
}

void addEntrance(PartBuilder& item) {
    addPad(item);
    const Contour arrow{{-90, -340}, {90, -340}, {90, 40}, {260, 40}, {0, 380}, {-260, 40}, {-90, 40}};
    item.add(extruded({arrow}, {padHeights.to, padHeights.to + 15}), painted(0x2e9e5b));
}

void addExit(PartBuilder& item) {
    addPad(item);
    const Span mark{padHeights.to, padHeights.to + 15};
    item.add(lathed(rectangle({280, mark.from}, {380, mark.to})), painted(0xffffff));
    item.add(drum(130, mark), painted(0xffffff));
}

/// All of it lies behind the origin, so that it never shows in its own picture.
void addCameraBody(PartBuilder& item) {
    item.at({{0, -310, 0}}, [&] { addBlock(item, {200, 340, 220}); });
    item.at({Vec3(0), rotationBetween(zAxis, yAxis)}, [&] {
        item.add(lathed({{0, -140}, {55, -140}, {105, -1}, {0, -1}}), painted(0x8fa3b8));
    });
    item.add(shapes::prism(rectangle({-105, -140}, {105, -1}), {-105, 105}));
    for (const Millimetres y : {-400.0, -220.0})
        item.at({{0, y, 190}, rotationBetween(zAxis, xAxis)}, [&] { item.add(drum(88, {-30, 30})); });
}

/// Only a border, so that what stands in an Area can be seen and picked.
void addBorder(PartBuilder& item, const Vec3& size) {
    const Vec2 outer = Vec2(size) / 2.0;
    const Vec2 inner = outer * 0.97;
    // A little proud of a Floor at the same height.
    const Span heights{-size.z / 2, size.z / 2 + 2};
    item.add(extruded({rectangle(-outer, outer), {rectangle(-inner, inner)}}, heights), painted(0x3d9be9));
    for (int side = 0; side < 4; ++side)
        item.add(shapes::prism(turned(rectangle({inner.x, -outer.y}, outer), side * pi / 2), heights));
}

void addItemShape(PartBuilder& item, const ItemFacts& facts) {
    const Millimetres half = facts.size.z / 2;
    switch (facts.kind) {
    case ItemKind::Cube:
    case ItemKind::Floor:
    case ItemKind::Wall:
    case ItemKind::Custom:
        addBlock(item, facts.size);
        break;
    case ItemKind::Sphere:
        item.add(ball(half));
        addDiscSolids(item, half,
                      [](double height) { return std::abs(height) < 0.1 ? 1 : std::sqrt(1 - height * height); });
        break;
    case ItemKind::Cylinder:
        item.add(drum(half, {-half, half}));
        item.add(shapes::cylinder(half, {-half, half}));
        break;
    case ItemKind::Cone:
        item.add(lathed({{0, -half}, {half, -half}, {0, half}}));
        addDiscSolids(item, half, [](double height) { return height < -0.9 ? 1 : (1 - height) / 2; });
        break;
    case ItemKind::DirectionalLight:
        addSun(item);
        break;
    case ItemKind::PointLight:
        addBulb(item);
        break;
    case ItemKind::Entrance:
        addEntrance(item);
        break;
    case ItemKind::Exit:
        addExit(item);
        break;
    case ItemKind::Billboard:
    case ItemKind::LiveKitStream:
    case ItemKind::VideoWall:
    case ItemKind::Presentation:
    case ItemKind::Lettering:
        addBlock(item, {facts.size.x, panelThickness, facts.size.z});
        break;
    case ItemKind::Camera:
        addCameraBody(item);
        break;
    case ItemKind::Area:
        addBorder(item, facts.size);
        break;
    }
}

/// No item's solid is turned in the item's frame.
Solid stretchedSolid(Solid solid, const Vec3& stretch) {
    if (solid.rounding > 0 && stretch.x != stretch.y) {
        constexpr int sides = 24;
        solid.outline.resize(sides);
        for (int corner = 0; corner < sides; ++corner)
            solid.outline[corner] = polar(solid.rounding, 2 * pi * corner / sides);
        solid.rounding = 0;
    }
    for (Vec2& corner : solid.outline)
        corner *= Vec2(stretch);
    solid.frame.position *= stretch;
    solid.rounding *= stretch.x;
    solid.height *= stretch.z;
    return solid;
}

} // namespace

PartDefinition itemDefinition(const ItemFacts& facts) {
    PartBuilder item({.type = facts.type,
                      .name = facts.name,
                      .family = facts.type.text(),
                      .fitting = {.size = facts.size},
                      .colour = facts.colour,
                      .material = Material::Plastic,
                      .item = facts.kind,
                      .tangible = facts.tangible});
    addItemShape(item, facts);
    return std::move(item).finish();
}

PartDefinition resizedItem(const PartDefinition& prototype, const Vec3& wanted) {
    PartDefinition item = prototype;
    item.fitting.size = factsOf(prototype.item.value()).allowedSize(wanted);
    item.prototype = &prototype;
    item.stretch = item.fitting.size / prototype.fitting.size;
    item.bounds = {prototype.bounds.min * item.stretch, prototype.bounds.max * item.stretch};
    item.mass = mappedMass(prototype.mass, item.reshaping());
    for (Solid& solid : item.solids)
        solid = stretchedSolid(std::move(solid), item.stretch);
    return item;
}

} // namespace trunnion
