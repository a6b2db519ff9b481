#include "core/steps/riders.h"

namespace trunnion::steps {
namespace {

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

/// The largest frame on a line of holes bears the axle. A part of another, such as an arm between two towers, has to
/// be threaded if it has something on both sides. A submodel with axles of its own counts as an axle here.
Components trappedOn(const Kit& kit, const Joinery& joinery, ComponentIndex axle) {

    std::vector<Link> line;
    std::ranges::copy_if(joinery[axle].links, std::back_inserter(line),
                         [](const Link& each) { return each.hold == Hold::Threaded && each.ours; });
    if (line.empty() || joinery[axle].role != (kit.components[axle].isSubmodel() ? Role::Frame : Role::Axle))
        return {};
    const auto sizeOf = [&](const Link& each) {
        return joinery[each.other].role == Role::Frame ? joinery[each.other].frameSize : 0;
    };
    const Millimetres bearing = sizeOf(std::ranges::max(line, {}, sizeOf));

    const auto middleOf = [&](ComponentIndex component) { return kit.components[component].bounds.centre(); };
    const auto isInside = [&](const Link& each) {
        if (!kit.components[axle].isSubmodel())
            return &each != &line.front() && &each != &line.back();
        const Vec3 outwards = each.axis * glm::dot(each.axis, middleOf(each.other) - middleOf(axle));
        return std::ranges::any_of(line, [&](const Link& other) {
            return sizeOf(other) == bearing && glm::dot(middleOf(other.other) - middleOf(each.other), outwards) > 0;
        });
    };
    Components trapped;
    for (const Link& each : line)
        if (joinery[each.other].role == Role::Frame && sizeOf(each) < bearing && isInside(each))
            trapped.push_back(each.other);
    return trapped;
}

} // namespace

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
    for (ComponentIndex axle = 0; axle < joinery.size(); ++axle)
        for (const ComponentIndex component : trappedOn(kit, joinery, axle))
            if (joinery[component].riders.empty())
                mount(component, axle);
}

} // namespace trunnion::steps
