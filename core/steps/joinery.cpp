#include "core/steps/joinery.h"

#include "core/assembly/connections.h"
#include "core/collision/intersection.h"
#include "core/model/node_properties.h"
#include "core/steps/riders.h"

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
    link.ours = false;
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
            link(joinery, owner, {other, hold, kit.layout.axisOf(pin).direction, true});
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

void measureFrames(const Kit& kit, Joinery& joinery) {
    boost::disjoint_sets_with_storage<> frames(joinery.size());
    for (ComponentIndex component = 0; component < joinery.size(); ++component)
        for (const Link& each : joinery[component].links)
            if (each.hold <= Hold::Pressed)
                frames.union_set(component, each.other);
    std::vector<Millimetres> sizes(joinery.size());
    for (const PartIndex part : kit.layout.all())
        sizes[frames.find_set(kit.componentOf(part))] +=
            std::round(glm::length(kit.layout[part].definition->bounds.size()));
    for (ComponentIndex component = 0; component < joinery.size(); ++component)
        joinery[component].frameSize = sizes[frames.find_set(component)];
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
    measureFrames(kit, joinery);
    mountRiders(kit, joinery);
    linkTouching(kit, joinery);
    return joinery;
}

} // namespace trunnion::steps
