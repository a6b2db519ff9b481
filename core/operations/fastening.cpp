#include "core/operations/fastening.h"

#include "core/assembly/connections.h"

namespace trunnion {
namespace {

constexpr Millimetres runningClearance = 0.2;
constexpr Millimetres cutStep = 0.5;

} // namespace

Millimetres pivotGap(PartSystem system) {
    const SystemFacts& facts = factsOf(system);
    const Millimetres needed = facts.headHeight + 2 * facts.nutThickness + cutStep + runningClearance;
    return std::ceil(needed / facts.washerThickness) * facts.washerThickness;
}

Millimetres defaultGap(PartSystem system, Tightness tightness) {
    return tightness == Tightness::Hinge ? pivotGap(system) : 0;
}

Socket shankOf(PartSystem system) {
    return {.type = SocketType::Bolt, .radius = factsOf(system).boltDiameter / 2};
}

NewPart boltFor(PartSystem system, const Ray& line, const Span& grip, Tightness tightness) {
    const SystemFacts& facts = factsOf(system);
    const Millimetres clamped = std::round(grip.length() * 1e4) / 1e4;
    const Millimetres shortest = clamped + (tightness == Tightness::Hinge ? 2 : 1) * facts.nutThickness;
    const Millimetres longest = clamped + pivotGap(system) - facts.headHeight - runningClearance;
    const auto stock = std::ranges::lower_bound(facts.stockBolts, shortest);
    const bool stockFits = stock != facts.stockBolts.end() && *stock <= longest;

    NewPart bolt{boltType(system, stockFits ? *stock : std::ceil(shortest / cutStep) * cutStep),
                 {line.at(grip.from), frameFrom(line.direction, xAxis)}};
    bolt.properties.set(property::joint, tightness);
    bolt.properties.set(property::grip, clamped);
    return bolt;
}

Span wholeStack(const Layout& layout, PartSystem system, const Ray& line, Span grip,
                const std::function<bool(PartIndex)>& counts) {
    const Millimetres room = factsOf(system).headHeight;
    for (Span before; std::exchange(before, grip) != grip;)
        for (const auto& [hole, span] : holesAlong(layout, line, {grip.from - room, grip.to + room}))
            if (counts(hole.part) && layout[hole].type == SocketType::Hole)
                grip = {std::min(grip.from, span.from), std::max(grip.to, span.to)};
    return grip;
}

} // namespace trunnion
