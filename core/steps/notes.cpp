#include "core/steps/notes.h"

#include "core/assembly/connections.h"
#include "core/assembly/routes.h"
#include "core/model/node_properties.h"

namespace trunnion::steps {
namespace {

/// Names hold commas, so arrows part them. Halving keeps a long list from nesting deeply.
Text inOrder(std::span<const Text> names) {
    if (names.size() < 2)
        return names.empty() ? Text() : names.front();
    const std::size_t half = names.size() / 2;
    return Text::tr("%1 → %2").arg(inOrder(names.first(half))).arg(inOrder(names.subspan(half)));
}

Text nameInStep(const PlacedPart& part, bool isNew) {
    return isNew ? part.definition->name : Text::tr("(%1)").arg(part.definition->name);
}

Text nameOnAxle(const Layout& layout, const Engagement& engagement, bool isNew) {
    const PlacedPart& part = layout[engagement.hole.part];
    if (!isNew || layout[engagement.hole].type != SocketType::Boss)
        return nameInStep(part, isNew);
    return (isRigid(layout, engagement, false) ? Text::tr("%1, tight") : Text::tr("%1, loose"))
        .arg(part.definition->name);
}

std::optional<Text> noteOnAxle(const Chapter& chapter, ComponentIndex axle) {
    const Kit& kit = chapter.kit;
    std::vector<Text> names;
    std::optional<PartIndex> last;
    for (const Engagement& engagement : holesOn(kit.layout, {kit.components[axle].parts.front(), SocketIndex(0)})) {
        const std::size_t step = chapter.stepOf[kit.componentOf(engagement.hole.part)];
        if (step <= chapter.stepOf[axle] && std::exchange(last, engagement.hole.part) != engagement.hole.part)
            names.push_back(nameOnAxle(kit.layout, engagement, step == chapter.stepOf[axle]));
    }
    if (names.size() < 2)
        return std::nullopt;
    return Text::tr("Push the axle through, in this order: %1.").arg(inOrder(names));
}

Text noteOnRoute(const Layout& layout, const Route& route) {
    std::vector<Text> stops;
    stops.reserve(route.stops.size());
    for (const Waypoint& stop : route.stops)
        stops.push_back(Text::tr("[%1] %2").arg(stops.size() + 1).arg(layout[stop.part].label()));
    const double length = std::ceil(lengthToCut(route));
    switch (route.kind) {
    case RouteKind::Cord:
        return Text::tr("Cut %1 mm of cord. Tie it to the first of these, lead it over each in turn, and tie it to the "
                        "last: %2.")
            .arg(length)
            .arg(inOrder(stops));
    case RouteKind::Chain:
        return Text::tr("Join %n link(s) of chain round: %1.", nullptr, route.links).arg(inOrder(stops));
    default:
        return Text::tr("%1, %2 mm unstretched. Stretch it over: %3.")
            .arg(layout[route.part].definition->name)
            .arg(length)
            .arg(inOrder(stops));
    }
}

/// Counts along a long strip or girder: from the bottom if it stands up, else from the end that is nearer the holes.
std::optional<Text> noteOnHoles(const PlacedPart& placed, const std::vector<SocketIndex>& holes, bool isNew) {
    const PartDefinition& part = *placed.definition;
    const Millimetres pitch = factsOf(part.system).pitch;
    Box row;
    for (const Socket& socket : part.sockets)
        row.add(socket.origin);
    const Vec3 size = row.size() / pitch;
    if (part.system == PartSystem::LDraw || size.x < 8.5 || std::max(size.y, size.z) > size.x / 3)
        return std::nullopt;
    std::set<long> forwards;
    std::set<long> backwards;
    for (const SocketIndex hole : holes) {
        forwards.insert(std::lround((part.socket(hole).origin.x - row.min.x) / pitch) + 1);
        backwards.insert(std::lround((row.max.x - part.socket(hole).origin.x) / pitch) + 1);
    }
    // The first few from either end can be seen at a glance.
    if (std::ranges::all_of(forwards, [&](long hole) { return hole <= 3 || hole >= std::lround(size.x) - 1; }))
        return std::nullopt;
    const double rise = placed.pose.direction(xAxis).z;
    const bool standing = std::abs(rise) > 0.5;
    std::string list;
    for (const long hole : (standing ? rise > 0 : forwards < backwards) ? forwards : backwards)
        list += (list.empty() ? "" : ", ") + std::to_string(hole);
    const auto count = static_cast<int>(forwards.size());
    return (standing ? Text::tr("%1: use hole(s) %2 from the bottom.", nullptr, count)
                     : Text::tr("%1: use hole(s) %2 from one end.", nullptr, count))
        .arg(nameInStep(placed, isNew))
        .arg(list);
}

void addNotesOnHoles(const Chapter& chapter, std::size_t step, std::vector<Text>& notes) {
    const Kit& kit = chapter.kit;
    std::map<PartIndex, std::vector<SocketIndex>> used;
    std::set<ComponentIndex> pins = chapter.boltsReopenedIn(step);
    for (const ComponentIndex component : chapter.steps[step].components)
        if (const Role role = chapter.joinery[component].role; role == Role::Bolt || role == Role::Axle)
            pins.insert(component);
    for (const ComponentIndex pin : pins)
        for (const Engagement& engagement : holesOn(kit.layout, {kit.components[pin].parts.front(), SocketIndex(0)}))
            if (const std::size_t fitted = chapter.stepOf[kit.componentOf(engagement.hole.part)];
                fitted == step || (fitted < step && chapter.stepOf[pin] == step))
                used[engagement.hole.part].push_back(engagement.hole.socket);
    for (const auto& [part, holes] : used)
        if (const auto note = noteOnHoles(kit.layout[part], holes, chapter.stepOf[kit.componentOf(part)] == step))
            notes.push_back(*note);
}

void addNotesOnBolts(const Chapter& chapter, std::size_t step, std::vector<Text>& notes) {
    bool pivots = false;
    int unfinished = 0;
    bool packed = false;
    bool onRiders = false;
    for (const ComponentIndex component : chapter.steps[step].components) {
        const PartDefinition& bolt = *chapter.kit.partOf(component).definition;
        if (chapter.joinery[component].role != Role::Bolt)
            continue;
        pivots = pivots || bolt.nuts > 1;
        const auto comesLater = [&](ComponentIndex part) { return chapter.stepOf[part] > step; };
        unfinished += std::ranges::any_of(chapter.joinery[component].joined, comesLater) ? 1 : 0;
        packed = packed || bolt.washers > 0;
        const auto isNewRider = [&](ComponentIndex part) {
            return chapter.joinery[part].role == Role::Rider && chapter.stepOf[part] == step;
        };
        const Components& joined = chapter.joinery[component].joined;
        onRiders = onRiders || (joined.size() > 1 && std::ranges::all_of(joined, isNewRider));
    }
    if (onRiders)
        notes.push_back(Text::tr("Do up the bolts before you thread those parts on the axle."));
    if (!chapter.boltsReopenedIn(step).empty())
        notes.push_back(Text::tr("Violet bolts are in already: undo each, add the new part, and do it up again."));
    if (unfinished > 0)
        notes.push_back(Text::tr("Leave %n new bolt(s) finger-tight, to take more parts later.", nullptr, unfinished));
    if (pivots)
        notes.push_back(Text::tr("Lock two nuts together on each blue bolt, so that the parts turn freely."));
    if (packed)
        notes.push_back(
            Text::tr("A bolt marked +2 takes two washers, and so on. They fill the gaps between its parts."));
}

std::optional<Text> noteOn(const Document& document, const Chapter& chapter, ComponentIndex component) {
    // Bricks and beams go together one way, and their shapes here are too coarse to advise on.
    if (chapter.kit.partOf(component).definition->system == PartSystem::LDraw)
        return std::nullopt;
    if (chapter.joinery[component].role == Role::Axle)
        return noteOnAxle(chapter, component);
    if (chapter.joinery[component].role == Role::Route) {
        const Result<Route> route = routeOf(document.layout(), chapter.kit.originalsOf(component).front());
        return route ? noteOnRoute(document.layout(), *route) : route.error();
    }
    return std::nullopt;
}

} // namespace

std::vector<Text> notesOn(const Document& document, const Chapter& chapter, std::size_t step) {
    std::vector<Text> notes;
    for (const ComponentIndex component : chapter.steps[step].components)
        if (const std::optional<Text> note = noteOn(document, chapter, component))
            notes.push_back(*note);
    for (const ComponentIndex component : chapter.steps[step].cramped)
        if (chapter.stepOf[component] == step && chapter.kit.partOf(component).definition->system != PartSystem::LDraw)
            notes.push_back(Text::tr("%1 has no straight way in. Angle it in, or slacken the parts round it.")
                                .arg(document.labelOf(*chapter.kit.components[component].node)));
    addNotesOnHoles(chapter, step, notes);
    addNotesOnBolts(chapter, step, notes);
    std::set<std::string> said;
    std::erase_if(notes, [&](const Text& note) { return !said.insert(note.english()).second; });
    return notes;
}

} // namespace trunnion::steps
