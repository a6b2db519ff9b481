#include "core/operations/reshaping.h"

#include "core/assembly/overlap.h"
#include "core/operations/stacks.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

using Reshaped = std::map<PartIndex, PlacedPart>;

/// A big plate could go in thousands of places; only the nearest are worth trying.
constexpr std::size_t mostPlacesTried = 200;

/// The stretch of a pin that lies in a hole of `part`, at about the place where it was `engaged` before.
std::optional<Span> spanKept(const Layout& layout, const Engagement& engaged, const PlacedPart& part) {
    const Ray world = layout.axisOf(engaged.pin);
    const Pose back = part.pose.inverse();
    const Ray pin{back.point(world.origin), back.direction(world.direction)};
    for (const Socket& hole : part.definition->sockets)
        if (!isPin(hole.type) && pin.distanceTo(hole.origin) < hole.travel + 1)
            if (const auto span = spanOnLine(pin, {}, hole);
                span && span->overlap(engaged.span) > 0 && accepts(hole, layout[engaged.pin]))
                return span;
    return std::nullopt;
}

/// The pins that stay in the part's holes, and the holes that stay on its pins.
std::size_t jointsKept(const Layout& layout, const std::vector<Engagement>& pins, const PlacedPart& part) {
    std::size_t kept = std::ranges::count_if(pins, [&](const auto& pin) { return !!spanKept(layout, pin, part); });
    for (std::uint32_t i = 0; i < part.definition->sockets.size(); ++i)
        if (isPin(part.definition->sockets[i].type))
            kept += holesOn(layout, part, {{}, SocketIndex(i)}).size();
    return kept;
}

/// The part at the first of `places` (in its old frame) that keeps the most joints, and of those, clashes least.
PlacedPart bestPlaced(const Layout& layout, PartIndex index, const std::vector<Engagement>& pins, PlacedPart part,
                      const std::vector<Pose>& places) {
    const auto isFrame = [&](PartIndex other) { return other != index && !layout[other].definition->isBolt(); };
    std::optional<std::pair<std::size_t, bool>> best;
    Pose chosen;
    for (const Pose& place : places) {
        part.moveTo(layout[index].pose * place);
        const std::size_t kept = jointsKept(layout, pins, part);
        if (best && std::pair(kept, true) <= *best)
            continue;
        if (const std::pair score(kept, !firstOverlap(layout, part, isFrame)); !best || score > *best) {
            best = score;
            chosen = part.pose;
        }
    }
    part.moveTo(chosen);
    return part;
}

/// Where `to` must go for its ends nearest to `held` to lie where those of `from` do.
Pose keepingEnd(const PartDefinition& from, const PartDefinition& to, const Vec3& held) {
    const auto atMax = glm::greaterThan(held, from.bounds.centre() + 1e-6);
    Vec3 shift = glm::mix(from.bounds.min - to.bounds.min, from.bounds.max - to.bounds.max, atMax);
    // A part that grows all round, as a gear does, stays centred; one that only gets thicker stays on its face.
    for (int i = 0; i < 3; ++i)
        if (std::abs(from.bounds.min[i] - to.bounds.min[i]) > 0.5 || std::abs(shift[i]) < 1)
            shift[i] = 0;
    return {shift};
}

/// The ways to lay a hole of `to`, by either face, on the first or last hole of `from` that has a pin. Nearest first.
/// A wheel keeps its axle in its bore, even where it would clash less by a hole of its web.
std::vector<Pose> placesOnPins(const PartDefinition& from, const PartDefinition& to, std::vector<Engagement> pins) {
    const auto inBore = [&](const Engagement& pin) { return isBore(from.socket(pin.hole.socket).type); };
    const bool onAxle = std::ranges::any_of(pins, inBore) && std::ranges::any_of(to.sockets, isBore, &Socket::type);
    if (onAxle)
        std::erase_if(pins, std::not_fn(inBore));
    std::ranges::sort(pins, {}, &Engagement::hole);
    if (pins.size() > 2)
        pins.erase(pins.begin() + 1, pins.end() - 1);
    std::vector<Pose> places{Pose()};
    for (const Engagement& pin : pins) {
        const Socket& old = from.socket(pin.hole.socket);
        for (const Socket& hole : to.sockets) {
            if (isPin(hole.type) || (onAxle && !isBore(hole.type)))
                continue;
            places.push_back(frameOf(old) * frameOf(hole).inverse());
            if (hole.length != old.length)
                places.push_back(Pose{old.axis * (old.length - hole.length)} * places.back());
        }
    }
    std::ranges::stable_sort(places, {}, [](const Pose& place) {
        return std::pair(std::abs(place.rotation.w) < 0.9999, std::round(glm::length(place.position) * 100));
    });
    places.resize(std::min(places.size(), mostPlacesTried));
    return places;
}

PlacedPart remade(const Bench& bench, PartIndex part, const std::function<void(Node&)>& change) {
    const PlacedPart& old = bench.layout()[part];
    auto node = std::make_shared<Node>(*old.node);
    change(*node);
    return bench.document.placed(std::move(node), old.pose);
}

PlacedPart withBend(const Bench& bench, PartIndex index, Millimetres radius) {
    const Layout& layout = bench.layout();
    PlacedPart bent = remade(bench, index, [&](Node& node) { node.properties.set(property::bendRadius, radius); });
    std::vector<Engagement> pins = pinsIn(layout, index);
    std::ranges::sort(pins, {}, [&](const Engagement& pin) { return layout[pin.pin.part].order; });
    const auto frame = [](const Socket& hole) { return Pose{hole.origin, frameFrom(hole.axis, hole.across)}; };
    std::vector<Pose> places;
    for (const Engagement& pin : std::span(pins).first(std::min(pins.size(), mostPlacesTried)))
        places.push_back(frame(layout[pin.hole]) * frame(bent.definition->socket(pin.hole.socket)).inverse());
    return places.empty() ? bent : bestPlaced(layout, index, pins, std::move(bent), places);
}

void refitBolt(const Bench& bench, Workpiece& work, PartIndex bolt, const Reshaped& reshaped) {
    const Layout& layout = bench.layout();
    Stack before;
    Stack after;
    for (const Engagement& hole : holesOn(layout, {bolt, SocketIndex(0)})) {
        before.insert({hole.hole, hole.span});
        const auto changed = reshaped.find(hole.hole.part);
        if (const auto span = changed == reshaped.end() ? hole.span : spanKept(layout, hole, changed->second))
            after.insert({hole.hole, *span});
    }
    if (after.layers.size() < std::min<std::size_t>(before.layers.size(), 2))
        work.remove(std::span(&layout[bolt].node->id, 1));
    else if (std::abs(after.grip().from - before.grip().from) + std::abs(after.grip().to - before.grip().to) > 1e-3)
        regrip(bench, work, bolt, after.grip());
}

Result<Edit> reshape(const Bench& bench, const Reshaped& reshaped, Text name, std::string mergeKey = {}) {
    const Layout& layout = bench.layout();
    Workpiece work(bench);
    std::set<PartIndex> bolts;
    for (const auto& [index, part] : reshaped) {
        work.require(part.node->type);
        work.move(std::span(&part.node->id, 1), part.pose * layout[index].pose.inverse());
        Node& node = work.draft().edit(part.node->id);
        node.type = part.node->type;
        node.properties = part.node->properties;
        for (const Engagement& pin : pinsIn(layout, index))
            if (isOwnBolt(bench, pin.pin.part) && !reshaped.contains(pin.pin.part))
                bolts.insert(pin.pin.part);
    }
    for (const PartIndex bolt : bolts)
        refitBolt(bench, work, bolt, reshaped);
    return work.finish(std::move(name), {}, std::move(mergeKey));
}

} // namespace

PartIndices ownParts(const Bench& bench, const NodeIds& ids) {
    PartIndices parts = bench.document.partsOf(ids, bench.scope);
    std::erase_if(parts, [&](PartIndex part) { return bench.layout()[part].instances != bench.scope; });
    return parts;
}

Result<PlacedPart> withType(const Bench& bench, PartIndex part, const PartType& type, std::optional<Vec3> held) {
    const auto found = bench.document.definitionOf(type);
    if (!found)
        return refuse(found.error());
    if ((*found)->missing)
        return refuse(Text::tr("There is no part “%1”. Choose one from the list.").arg(type.text()));
    const Layout& layout = bench.layout();
    PlacedPart changed = remade(bench, part, [&](Node& node) {
        node.type = type;
        if (!(*found)->bendable)
            node.properties.assign(property::bendRadius, {});
        if (!(*found)->isBolt())
            node.properties.assign(property::grip, {});
    });
    const PartDefinition& from = *layout[part].definition;
    const PartDefinition& to = *changed.definition;
    if (to.isBolt())
        return changed;
    if (held) {
        changed.moveTo(changed.pose * keepingEnd(from, to, changed.pose.inverse().point(*held)));
        return changed;
    }
    const std::vector<Engagement> pins = pinsIn(layout, part);
    std::vector<Pose> places = placesOnPins(from, to, pins);
    if (!from.sockets.empty() && isPin(from.sockets.front().type))
        places.push_back(keepingEnd(from, to, from.bounds.max));
    return bestPlaced(layout, part, pins, std::move(changed), places);
}

Result<Edit> changeType(const Bench& bench, const NodeIds& ids, const PartType& type, std::optional<Vec3> held) {
    const auto definition = bench.document.definitionOf(type);
    if (!definition)
        return refuse(definition.error());
    PartIndices parts = ownParts(bench, ids);
    const auto isUnlike = [&](PartIndex part) {
        return bench.layout()[part].definition->isBolt() != (*definition)->isBolt();
    };
    if (!std::ranges::all_of(parts, isUnlike))
        std::erase_if(parts, isUnlike);
    if (parts.empty())
        return refuse(Text::tr("Select the parts to change. Open a submodel to change those inside it."));
    Reshaped reshaped;
    for (const PartIndex part : parts) {
        auto changed = withType(bench, part, type, held);
        if (!changed)
            return refuse(changed.error());
        reshaped.emplace(part, std::move(*changed));
    }
    return reshape(bench, reshaped, Text::tr("Change to %1").arg((*definition)->name));
}

Result<Edit> bendParts(const Bench& bench, const NodeIds& ids, Millimetres radius) {
    if (const auto valid = property::bendRadius.check(radius); !valid)
        return refuse(valid.error());
    Reshaped reshaped;
    for (const PartIndex index : ownParts(bench, ids)) {
        const PlacedPart& part = bench.layout()[index];
        if (!part.definition->bendable)
            continue;
        if (radius != 0 && std::abs(radius) < part.definition->tightestBend)
            return refuse(Text::tr("%1 cannot bend that tightly. Use a radius of at least %2 mm.")
                              .arg(part.label())
                              .arg(std::ceil(part.definition->tightestBend * 10) / 10));
        reshaped.emplace(index, withBend(bench, index, radius));
    }
    if (reshaped.empty())
        return refuse(Text::tr("Select a strip or a flexible plate to bend."));
    return reshape(bench, reshaped, radius == 0 ? Text::tr("Flatten") : Text::tr("Bend"));
}

} // namespace trunnion
