#include "core/assembly/problems.h"

#include "core/assembly/gearing.h"
#include "core/assembly/moulded/press_fits.h"
#include "core/assembly/overlap.h"
#include "core/assembly/route_finder.h"
#include "core/model/node_properties.h"

#include <boost/pending/disjoint_sets.hpp>

namespace trunnion {
namespace {

using Problems = std::vector<Problem>;

/// Gears that are closer than this were never meant to mesh.
constexpr Millimetres deepestJam = 2;

double hundredths(Millimetres length) {
    return std::round(length * 100) / 100;
}

enum class Meshing { Missed, Slipping };

Problem poorMesh(const Layout& layout, PartIndex first, PartIndex second, Millimetres deviation, Meshing meshing) {
    const Text message =
        deviation < 0 ? Text::tr("%1 and %2 are %3 mm too close, and jam. Move them apart.")
        : meshing == Meshing::Slipping
            ? Text::tr("%1 and %2 are %3 mm too far apart, and will slip under load. Move them closer.")
            : Text::tr("%1 and %2 are %3 mm too far apart to mesh. Move them closer.");
    return {ProblemKind::PoorMesh,
            message.arg(layout[first].label()).arg(layout[second].label()).arg(hundredths(std::abs(deviation))),
            {first, second}};
}

bool areBothMoulded(const PlacedPart& first, const PlacedPart& second) {
    return isMoulded(*first.definition) && isMoulded(*second.definition);
}

/// The first of `parts` overlaps all the others.
Problem clash(const Layout& layout, PartIndices parts) {
    const PlacedPart& first = layout[parts[0]];
    const PlacedPart& second = layout[parts[1]];
    const int more = static_cast<int>(parts.size()) - 2;
    if (areBothMoulded(first, second))
        return {ProblemKind::Overlap,
                Text::tr("%1 is there twice, in the same place. Delete one of them.").arg(first.label()),
                std::move(parts)};
    // Gears whose teeth alone are in each other's way were meant to mesh.
    if (const auto deviation = meshDeviation(first, second);
        more == 0 && deviation && !isInMesh(*deviation) && *deviation > -deepestJam)
        return poorMesh(layout, parts[0], parts[1], *deviation, Meshing::Missed);
    const Text message = more == 0 ? Text::tr("%1 overlaps %2. Move one of them.")
                                   : Text::tr("%1 overlaps %2 and %n more part(s). Move it clear.", nullptr, more);
    return {ProblemKind::Overlap, message.arg(first.label()).arg(second.label()), std::move(parts)};
}

/// An unknown part's shape is made up, and a scene item is not built with.
bool isJudged(const PlacedPart& part) {
    return !part.definition->missing && !part.definition->item;
}

/// The solids of moulded parts are too coarse to tell more than that one is there twice.
bool areInEachOthersWay(const PlacedPart& first, const PlacedPart& second) {
    return areBothMoulded(first, second) ? coincide(first, second) : overlap(first, second);
}

/// A part that has been named in an overlap is not searched from, so a heap costs one search and makes one problem.
void findOverlaps(const Layout& layout, const PartIndices& ordered, const std::stop_token& stop, Problems& problems) {
    enum class State : std::uint8_t { Waiting, Named, Searched };
    std::vector<State> states(layout.slotCount());
    for (const PartIndex index : ordered) {
        if (stop.stop_requested())
            return;
        if (states[slot(index)] == State::Named || !isJudged(layout[index]))
            continue;
        states[slot(index)] = State::Searched;
        PartIndices clashing;
        for (const PartIndex other : layout.near(layout[index].bounds)) {
            if (states[slot(other)] != State::Searched && isJudged(layout[other]) &&
                areInEachOthersWay(layout[index], layout[other])) {
                states[slot(other)] = State::Named;
                clashing.push_back(other);
            }
        }
        if (clashing.empty())
            continue;
        std::ranges::sort(clashing, {}, [&](PartIndex part) { return layout[part].order; });
        clashing.insert(clashing.begin(), index);
        problems.push_back(clash(layout, std::move(clashing)));
    }
}

/// How much more shank a bolt needs for what it holds and its nuts.
Millimetres shortfall(const PlacedPart& bolt) {
    const Fitting& fitting = bolt.definition->fitting;
    const Millimetres length = bolt.definition->sockets.front().length;
    const std::optional<Millimetres> grip = bolt.node->properties.find(property::grip);
    const Millimetres stack = grip > length ? *grip : fitting.nutSeat;
    const int nuts = grip ? fitting.nuts : 1;
    return stack == 0 ? 0 : stack + nuts * factsOf(bolt.definition->system).nutThickness - length;
}

void checkPart(const Layout& layout, PartIndex index, const RouteFinder& routes, Problems& problems) {
    const PlacedPart& part = layout[index];
    constexpr Millimetres unnoticed = 0.02;
    if (part.definition->missing)
        problems.push_back(
            {ProblemKind::UnknownPart,
             Text::tr("The part type \"%1\" is not known here. Add its parts file or library, or change its type.")
                 .arg(part.node->type.text()),
             {index}});
    else if (part.definition->isBolt() && shortfall(part) > unnoticed)
        problems.push_back({ProblemKind::ShortBolt,
                            Text::tr("%1 is %2 mm too short for what it holds and its nuts. Use a longer one.")
                                .arg(part.label())
                                .arg(hundredths(shortfall(part))),
                            {index}});
    else if (part.definition->route)
        if (const Result<Route> route = routes.routeOf(index); !route)
            problems.push_back({ProblemKind::BrokenRoute, route.error(), {index}});
}

/// Those whose teeth are in each other's way have been found among the overlaps.
void findNearMisses(const Layout& layout, const Structure& structure, Problems& problems) {
    std::set<std::pair<PartIndex, PartIndex>> known;
    for (const Problem& problem : problems)
        if (problem.kind == ProblemKind::PoorMesh)
            known.insert(std::minmax(problem.parts[0], problem.parts[1]));
    for (const GearMesh& miss : nearMisses(layout, structure))
        if (!known.contains(std::minmax(miss.first, miss.second)))
            problems.push_back(poorMesh(layout, miss.first, miss.second, miss.deviation, Meshing::Missed));
}

void findSlidingAxles(const Layout& layout, const Structure& structure, Problems& problems) {
    std::optional<PartIndex> lastRod;
    for (const Joint& joint : structure.joints) {
        const bool escapes = joint.stops.from < joint.reach.from || joint.stops.to > joint.reach.to;
        const bool intended = layout[joint.owner].node->get(property::jointOverride) != JointOverride::None;
        // Not a tyre on its rim, nor a rack that is only guessed to slide.
        const std::vector<Socket>& sockets = layout[joint.pin].definition->sockets;
        const bool onAxle = !sockets.empty() && isPin(sockets.front().type);
        if (joint.kind == JointKind::Hinge || !onAxle || !escapes || intended || lastRod == joint.pin)
            continue;
        lastRod = joint.pin;
        const bool rodStays = structure[joint.first].grounded || joint.owner != joint.pin;
        const Text message = rodStays ? Text::tr("%2 can slide off %1. Put a collar on each side of it.")
                                      : Text::tr("%1 can slide out of %2. Stop it both ways with collars.");
        problems.push_back({ProblemKind::SlidingAxle,
                            message.arg(layout[joint.pin].label()).arg(layout[joint.secondPart].label()),
                            {joint.pin, joint.secondPart}});
    }
}

/// The sets of bodies that joints and cords hold together. Nothing can be said of unknown parts, which have no holes.
std::vector<Body> assembliesOf(const Layout& layout, const Structure& structure) {
    boost::disjoint_sets_with_storage<> sets(structure.bodies.size());
    for (const Joint& joint : structure.joints)
        sets.union_set(slot(joint.first), slot(joint.second));
    if (structure.rigging)
        for (const Route& route : structure.rigging->routes)
            for (const Waypoint& stop : route.stops)
                sets.union_set(slot(structure.bodyOf(route.part)), slot(structure.bodyOf(stop.part)));
    std::vector<Body> assemblies;
    std::vector<std::optional<std::size_t>> positionOfSet(structure.bodies.size());
    for (std::size_t i = 0; i < structure.bodies.size(); ++i) {
        const Body& body = structure.bodies[i];
        PartIndices parts = body.parts;
        std::erase_if(parts, [&](PartIndex part) { return !layout[part].definition->isCounted(); });
        if (parts.empty() || (!body.grounded && layout[parts.front()].definition->missing))
            continue;
        std::optional<std::size_t>& position = positionOfSet[sets.find_set(i)];
        if (!position) {
            position = assemblies.size();
            assemblies.emplace_back();
        }
        Body& assembly = assemblies[*position];
        assembly.parts.insert(assembly.parts.end(), parts.begin(), parts.end());
        assembly.grounded = assembly.grounded || body.grounded;
    }
    return assemblies;
}

/// All is loose but the assembly that is grounded, or else the largest.
void findLooseParts(const Layout& layout, const Structure& structure, Problems& problems) {
    std::vector<Body> assemblies = assembliesOf(layout, structure);
    const auto main = std::ranges::max_element(
        assemblies, {}, [](const Body& assembly) { return std::pair(assembly.grounded, assembly.parts.size()); });
    for (Body& assembly : assemblies) {
        if (&assembly == &*main)
            continue;
        const int more = static_cast<int>(assembly.parts.size()) - 1;
        const Text alone = isMoulded(*layout[assembly.parts.front()].definition)
                               ? Text::tr("%1 is loose. Pin it or join it to the model, or ground it.")
                               : Text::tr("%1 is loose. Bolt it to the model, or ground it.");
        const Text message = more == 0 ? alone
                                       : Text::tr("%1 and %n more part(s) are not fastened to the rest of the model. "
                                                  "Join them to it, or ground them.",
                                                  nullptr, more);
        problems.push_back(
            {ProblemKind::LoosePart, message.arg(layout[assembly.parts.front()].label()), std::move(assembly.parts)});
    }
}

/// One problem for each type of part, since a hose may be thousands of pieces.
void findGuesses(const Layout& layout, const Structure& structure, Problems& problems) {
    std::map<PartType, std::pair<PartIndices, PartIndex>> heldByType;
    for (const auto& [part, holder] : structure.guessed)
        if (layout[part].definition->isCounted())
            heldByType.try_emplace(layout[part].node->type, PartIndices(), holder).first->second.first.push_back(part);
    for (auto& [type, held] : heldByType) {
        const auto& [parts, holder] = held;
        const int more = static_cast<int>(parts.size()) - 1;
        const Text name = layout[parts.front()].label();
        const Text message = Text::tr("%1 has no connection that is understood, so it is taken to be held by %2. Free "
                                      "Parts or Join Parts changes that.");
        problems.push_back({ProblemKind::GuessedFit,
                            message.arg(more == 0 ? name : Text::tr("%1 (and %n more)", nullptr, more).arg(name))
                                .arg(layout[holder].label()),
                            parts});
    }
}

} // namespace

std::vector<Problem> findProblems(const Layout& layout, const Structure& structure, const std::stop_token& stop) {
    PartIndices ordered = layout.all();
    std::ranges::sort(ordered, {}, [&](PartIndex part) { return layout[part].order; });
    Problems problems;
    findOverlaps(layout, ordered, stop, problems);
    if (stop.stop_requested())
        return problems;
    const RouteFinder routes(layout, ordered, ordered);
    for (const PartIndex part : ordered)
        checkPart(layout, part, routes, problems);
    for (const GearMesh& mesh : structure.meshes)
        if (mesh.deviation > soundMesh)
            problems.push_back(poorMesh(layout, mesh.first, mesh.second, mesh.deviation, Meshing::Slipping));
    findNearMisses(layout, structure, problems);
    findSlidingAxles(layout, structure, problems);
    findLooseParts(layout, structure, problems);
    findGuesses(layout, structure, problems);
    std::ranges::stable_sort(problems, {}, &Problem::kind);
    return problems;
}

std::string_view keyOf(ProblemKind kind) {
    constexpr std::array keys{"unknown_part", "lock",         "broken_route", "overlap",    "short_bolt",
                              "poor_mesh",    "sliding_axle", "loose_part",   "guessed_fit"};
    return keys.at(slot(kind));
}

} // namespace trunnion
