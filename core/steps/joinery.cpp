#include "core/steps/joinery.h"

#include "core/assembly/connections.h"
#include "core/collision/intersection.h"
#include "core/model/node_properties.h"

#include <boost/pending/disjoint_sets.hpp>

namespace trunnion::steps {
namespace {

Role roleOf(const Kit& kit, ComponentIndex component) {
    const PartDefinition& part = *kit.partOf(component).definition;
    if (kit.components[component].isSubmodel())
        return Role::Frame;
    if (part.route)
        return Role::Route;
    if (part.isBolt())
        return Role::Bolt;
    const auto count = [&](auto matches) { return std::ranges::count_if(part.sockets, matches, &Socket::type); };
    const auto pegs = count([](SocketType type) { return type == SocketType::Peg; });
    if (part.sockets.empty() || pegs + count(isAxle) < std::ssize(part.sockets))
        return Role::Frame;
    return pegs > 0 ? Role::Peg : Role::Axle;
}

void link(Joinery& joinery, ComponentIndex from, Link link) {
    joinery[from].links.push_back(link);
    const ComponentIndex to = std::exchange(link.other, from);
    joinery[to].links.push_back(link);
}

void addPin(const Kit& kit, SocketRef pin, Joinery& joinery) {
    const ComponentIndex owner = kit.componentOf(pin.part);
    Components held;
    for (const Engagement& engagement : holesOn(kit.layout, pin))
        if (const ComponentIndex other = kit.componentOf(engagement.hole.part);
            other != owner && std::ranges::count(held, other) == 0)
            held.push_back(other);
    if (joinery[owner].role != Role::Bolt) {
        const Hold hold = isAxle(kit.layout[pin].type) ? Hold::Threaded : Hold::Pressed;
        for (const ComponentIndex other : held)
            link(joinery, owner, {other, hold, kit.layout.axisOf(pin).direction});
        return;
    }
    const bool pivots = kit.layout[pin.part].node->get(property::joint) == Tightness::Hinge;
    for (std::size_t i = 0; i < held.size(); ++i) {
        joinery[held[i]].bolts.push_back(owner);
        if (i > 0)
            link(joinery, held[i],
                 {.other = held[i - 1], .hold = pivots ? Hold::Pivoted : Hold::Bolted, .bolt = owner});
    }
    if (held.empty())
        joinery[owner].role = Role::Frame;
    joinery[owner].joined = std::move(held);
}

/// Teeth make a rider. Anything else is one unless it is a bearing, which is fastened to more than its axle.
std::optional<ComponentIndex> axleRiddenBy(const Kit& kit, const Joinery& joinery, ComponentIndex component) {
    const std::vector<Link>& links = joinery[component].links;
    const auto onAxle = [&](const Link& each) { return joinery[each.other].role == Role::Axle; };
    const auto axle = std::ranges::find_if(links, onAxle);
    if (joinery[component].role != Role::Frame || axle == links.end() || axle->hold != Hold::Threaded)
        return std::nullopt;
    const PartDefinition& part = *kit.partOf(component).definition;
    const bool single = !kit.components[component].isSubmodel();
    const bool hasBoss = single && std::ranges::any_of(part.sockets, [](const Socket& socket) {
                             return socket.type == SocketType::Boss || socket.type == SocketType::KeyedBore;
                         });
    const bool rides = std::ranges::all_of(
        links, [&](const Link& each) { return each.other == axle->other || (hasBoss && each.hold == Hold::Pivoted); });
    return rides || (single && !part.teeth.empty()) ? std::optional(axle->other) : std::nullopt;
}

/// A part that is only bolted to what rides on one axle, such as a clock's hand, is bolted on before it is threaded.
std::optional<ComponentIndex> axleCarrying(const Joinery& joinery, const Components& axleOf, ComponentIndex component) {
    const std::vector<Link>& links = joinery[component].links;
    const auto wheel = std::ranges::find_if(
        links, [&](const Link& each) { return each.hold == Hold::Bolted && joinery[each.other].role == Role::Rider; });
    if (joinery[component].role != Role::Frame || wheel == links.end())
        return std::nullopt;
    const ComponentIndex axle = axleOf[wheel->other];
    const bool carried = std::ranges::all_of(links, [&](const Link& each) {
        return each.other == axle || each.other == wheel->other || each.hold == Hold::Pivoted;
    });
    return carried ? std::optional(axle) : std::nullopt;
}

void mountRiders(const Kit& kit, Joinery& joinery) {
    Components axleOf(joinery.size());
    const auto mount = [&](ComponentIndex component, std::optional<ComponentIndex> axle) {
        if (!axle || (kit.partOf(component).grounded && kit.partOf(component).definition->teeth.empty()))
            return;
        joinery[component].role = Role::Rider;
        joinery[axleOf[component] = *axle].riders.push_back(component);
    };
    for (ComponentIndex component = 0; component < joinery.size(); ++component)
        mount(component, axleRiddenBy(kit, joinery, component));
    for (ComponentIndex component = 0; component < joinery.size(); ++component)
        mount(component, axleCarrying(joinery, axleOf, component));
}

bool touch(const PlacedPart& first, const PlacedPart& second, Millimetres gap) {
    for (const Solid& ours : first.definition->solids)
        if (ours.bounds(first.pose).grown(gap).intersects(second.bounds))
            for (const Solid& theirs : second.definition->solids)
                if (intersect(ours, first.pose, theirs, second.pose, -gap))
                    return true;
    return false;
}

void linkTouching(const Kit& kit, Joinery& joinery) {
    constexpr Millimetres gap = 0.4;
    boost::disjoint_sets_with_storage<> assemblies(joinery.size());
    for (ComponentIndex component = 0; component < joinery.size(); ++component)
        for (const Link& each : joinery[component].links)
            assemblies.union_set(component, each.other);
    const auto rests = [&](ComponentIndex component) {
        return joinery[component].role != Role::Bolt && joinery[component].role != Role::Route;
    };
    std::set<std::pair<ComponentIndex, ComponentIndex>> linked;
    for (const PartIndex part : kit.layout.all()) {
        const ComponentIndex ours = kit.componentOf(part);
        if (!rests(ours))
            continue;
        for (const PartIndex other : kit.layout.near(kit.layout[part].bounds.grown(gap))) {
            const ComponentIndex theirs = kit.componentOf(other);
            if (theirs > ours && rests(theirs) && assemblies.find_set(ours) != assemblies.find_set(theirs) &&
                !linked.contains({ours, theirs}) && touch(kit.layout[part], kit.layout[other], gap)) {
                linked.emplace(ours, theirs);
                link(joinery, ours, {theirs});
            }
        }
    }
}

} // namespace

Joinery joineryOf(const Kit& kit) {
    Joinery joinery(kit.components.size());
    for (ComponentIndex component = 0; component < joinery.size(); ++component)
        joinery[component].role = roleOf(kit, component);
    for (const PartIndex part : kit.layout.all()) {
        const std::vector<Socket>& sockets = kit.layout[part].definition->sockets;
        for (std::uint32_t socket = 0; socket < sockets.size(); ++socket)
            if (isPin(sockets[socket].type))
                addPin(kit, {part, SocketIndex(socket)}, joinery);
    }
    mountRiders(kit, joinery);
    linkTouching(kit, joinery);
    return joinery;
}

} // namespace trunnion::steps
