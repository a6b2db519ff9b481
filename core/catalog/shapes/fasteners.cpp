#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {
namespace {

void addSlottedDisc(PartBuilder& part, Millimetres radius, Span heights) {
    constexpr double slotHalfAngle = 0.16;
    for (const double side : {0.0, pi})
        part.add(extruded({arc(Vec2(0), radius, side + slotHalfAngle, side + pi - slotHalfAngle)}, heights));
}

/// A head below z = 0: slotted, or with a hexagon socket in the robotics systems.
void addHead(PartBuilder& part) {
    const SystemFacts& system = part.system();
    const Millimetres radius = system.headDiameter / 2;
    const Span crown{-system.headHeight, -system.headHeight * 0.6};
    part.add(extruded({circle(radius)}, {crown.to, 0}));
    part.add(cylinder(radius, {crown.from, 0}));
    if (system.shaftFlats > 0)
        return part.add(extruded({circle(radius), {regularPolygon(6, radius * 0.8)}}, crown));
    addSlottedDisc(part, radius, crown);
}

/// Rings on the shank that fill `heights`, parted by a hair so that they can be counted.
void addStack(PartBuilder& part, const std::function<Contour(int)>& outline, int count, Span heights) {
    const Millimetres each = heights.length() / count;
    const Millimetres parting = std::min(0.04, each / 10);
    for (int i = 0; i < count; ++i) {
        const Millimetres from = heights.from + i * each;
        part.add(extruded({outline(i), {circle(part.system().boltDiameter / 2)}},
                          {i == 0 ? from : from + parting, from + each}));
    }
}

void addNutsAndWashers(PartBuilder& part, Millimetres length) {
    constexpr int mostWashersDrawn = 64;
    const SystemFacts& system = part.system();
    const Fitting& fitting = part.fitting();
    for (const Span& packing : fitting.washers) {
        if (packing.length() < 0.01)
            continue;
        const double count =
            std::clamp(std::round(packing.length() / system.washerThickness), 1.0, 1.0 * mostWashersDrawn);
        addStack(
            part, [&](int) { return circle(system.washerDiameter / 2); }, static_cast<int>(count), packing);
        part.add(cylinder(system.washerDiameter / 2, packing));
        part.addHardware(0, static_cast<int>(count));
    }
    if (fitting.nuts < 1)
        return;
    const Millimetres stack = fitting.nuts * system.nutThickness;
    const Millimetres seat = fitting.nutSeat > 0 ? fitting.nutSeat : std::max(length - stack, 0.0);
    const auto nut = [&](int index) {
        return turned(regularPolygon(system.nutSides, system.nutWidth), index * pi / system.nutSides);
    };
    addStack(part, nut, fitting.nuts, {seat, seat + stack});
    part.addHardware(fitting.nuts, 0);
    // A nut can be turned to clear its neighbours, so its corners do not count.
    part.add(cylinder(system.nutWidth / 2, {seat, seat + stack}));
}

} // namespace

void bolt(PartBuilder& part, const Dimensions& size) {
    const Span shank{0, size.number("length")};
    const Millimetres radius = part.system().boltDiameter / 2;
    part.add(Socket{.type = SocketType::Bolt, .length = shank.to, .radius = radius});
    if (size.flag("head", true)) {
        part.add(extruded({circle(radius)}, shank));
        addHead(part);
    } else {
        const Millimetres slotDepth = std::min(1.0, shank.to / 2);
        addSlottedDisc(part, radius, {0, slotDepth});
        part.add(extruded({circle(radius)}, {slotDepth, shank.to}));
    }
    part.add(cylinder(radius, shank, SolidRole::Shank));
    if (size.flag("nuts", true))
        addNutsAndWashers(part, shank.to);
}

} // namespace trunnion::shapes
