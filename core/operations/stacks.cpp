#include "core/operations/stacks.h"

#include "core/assembly/overlap.h"
#include "core/operations/workpiece.h"

namespace trunnion {

Span Stack::grip() const {
    Span grip = layers.front().span;
    for (const auto& [hole, span] : layers)
        grip = {std::min(grip.from, span.from), std::max(grip.to, span.to)};
    return grip;
}

Stack Stack::reversed() const {
    Stack back{system, {line.origin, -line.direction}, {layers.rbegin(), layers.rend()}};
    for (auto& [hole, span] : back.layers)
        span = {-span.to, -span.from};
    return back;
}

NewPart Stack::bolt(Tightness tightness) const {
    return boltFor(system, line, grip(), tightness);
}

void Stack::insert(const HoleOnLine& layer) {
    layers.insert(std::ranges::upper_bound(layers, layer.span, {}, &HoleOnLine::span), layer);
}

bool takesBolt(const Socket& hole, PartSystem system) {
    return hole.type == SocketType::Hole && accepts(hole, shankOf(system));
}

Stack stackOn(const Layout& layout, PartSystem system, const Ray& line, const Span& stretch, const PartFilter& counts) {
    Stack stack{system, line, holesAlong(layout, line, wholeStack(layout, system, line, stretch, counts))};
    std::erase_if(stack.layers, [&](const HoleOnLine& layer) { return !counts(layer.hole.part); });
    return stack;
}

PlacedPart seatedBolt(const Document& document, const Stack& stack, Tightness tightness) {
    NewPart bolt = stack.bolt(tightness);
    PlacedPart placed = document.placed(
        std::make_shared<const Node>(Node{.type = bolt.type, .properties = std::move(bolt.properties)}), bolt.pose);
    const Millimetres head = stack.grip().from;
    std::vector<Engagement> holes;
    holes.reserve(stack.layers.size());
    for (const auto& [hole, span] : stack.layers)
        holes.push_back({{}, hole, {span.from - head, span.to - head}});
    placed.definition = &document.catalog().fitted(*placed.definition, seating(placed, holes));
    placed.moveTo(placed.pose);
    return placed;
}

std::optional<Stack> withRoomForBolt(const Document& document, const Stack& stack, const PartFilter& obstacles,
                                     Tightness tightness) {
    const auto fits = [&](const Stack& way) {
        return !firstOverlap(document.layout(), seatedBolt(document, way, tightness), obstacles);
    };
    if (fits(stack))
        return stack;
    Stack back = stack.reversed();
    return fits(back) ? std::optional(std::move(back)) : std::nullopt;
}

std::optional<Vec3> pointAtRadius(const Layout& layout, SocketRef hole, const Ray& axis, Millimetres radius) {
    const Socket& socket = layout[hole];
    const Ray slot{layout.axisOf(hole).origin, layout[hole.part].pose.direction(socket.across)};
    const Vec3 centre = axis.at(axis.along(slot.origin));
    // A slot's line meets the circle either side of its closest approach to the centre.
    const Millimetres closest = slot.along(centre);
    const Millimetres aside = slot.distanceTo(centre);
    const Millimetres halfChord = std::sqrt(std::max(radius * radius - aside * aside, 0.0));
    const Vec3 point = slot.at(std::clamp(closest - std::copysign(halfChord, closest), -socket.travel, socket.travel));
    return std::abs(glm::distance(point, centre) - radius) < 0.9 * axisTolerance ? std::optional(point) : std::nullopt;
}

bool isOwnBolt(const Bench& bench, PartIndex part) {
    const PlacedPart& placed = bench.layout()[part];
    return placed.definition->isBolt() && placed.instances == bench.scope;
}

void regrip(const Bench& bench, Workpiece& work, PartIndex bolt, const Span& grip, std::optional<Tightness> tightness) {
    const PlacedPart& old = bench.layout()[bolt];
    const PartDefinition& shape = *old.definition;
    const Tightness was = old.node->get(property::joint);
    const NewPart fresh = boltFor(shape.system, {}, grip, tightness.value_or(was));
    const Span oldGrip{0, old.node->properties.find(property::grip).value_or(shape.fitting.nutSeat)};
    const bool usersChoice = boltFor(shape.system, {}, oldGrip, was).type != shape.type;
    const int nuts = tightness.value_or(was) == Tightness::Hinge ? 2 : 1;
    const bool longEnough = shape.sockets.front().length >= grip.length() + nuts * factsOf(shape.system).nutThickness;

    work.move(std::span(&old.node->id, 1), {old.pose.direction(zAxis) * grip.from});
    Node& node = work.draft().edit(old.node->id);
    if (!usersChoice || !longEnough) {
        node.type = fresh.type;
        work.require(fresh.type);
    }
    node.properties.set(property::joint, tightness.value_or(was));
    node.properties.set(property::grip, fresh.properties.get(property::grip));
}

PartFilter inScopeOf(const Bench& bench) {
    return [&layout = bench.layout(), scope = bench.scope](PartIndex part) {
        return scope.empty() || nodeInScope(layout[part], scope);
    };
}

} // namespace trunnion
