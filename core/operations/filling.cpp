#include "core/operations/filling.h"

#include "core/assembly/overlap.h"
#include "core/operations/stacks.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

/// Aligned holes of several parts.
struct Site {
    Stack stack;
    std::optional<PartIndex> bolt; ///< The one that is there already.

    [[nodiscard]] Vec3 middle() const { return stack.line.at(stack.grip().middle()); }
};

bool turnsOnARod(const PlacedPart& part) {
    return std::ranges::any_of(part.definition->sockets,
                               [](const Socket& socket) { return socket.type != SocketType::Hole; });
}

/// Finds each site once, from whichever of its holes is looked at first.
class Survey {
public:
    Survey(const Bench& bench, const PartIndices& parts) : bench_(bench), layout_(bench.layout()) {
        Box all;
        for (const PartIndex part : parts)
            all.add(layout_[part].bounds);
        centre_ = all.centre();
    }

    void lookAt(SocketRef hole) {
        const Socket& socket = layout_[hole];
        if (!takesBolt(socket, layout_[hole.part].definition->system))
            return;
        const Ray axis = layout_.axisOf(hole);
        lookAlong(hole, axis);
        if (socket.travel > 0)
            for (const Millimetres end : {-socket.travel, socket.travel})
                lookAlong(hole, {axis.origin + layout_[hole.part].pose.direction(socket.across) * end, axis.direction});
    }

    PartFilter counts;
    std::vector<Site> sites;
    int cramped = 0; ///< Sites with no room for a head or a nut.

private:
    static std::uint64_t keyOf(SocketRef hole) { return slot(hole.part) << 32U | slot(hole.socket); }

    void lookAlong(SocketRef hole, const Ray& line) {
        if (seen_.contains(keyOf(hole)))
            return;
        const PartSystem system = layout_[hole.part].definition->system;
        Stack stack = stackOn(layout_, system, line, {0, layout_[hole].length}, counts);
        if (!joinsThings(stack))
            return;
        bool free = true;
        std::optional<SocketRef> pin;
        for (const HoleOnLine& layer : stack.layers) {
            free = seen_.insert(keyOf(layer.hole)).second && takesBolt(layout_[layer.hole], system) && free;
            pin = pin ? pin : occupantOf(layout_, layer.hole);
        }
        if (pin && isOwnBolt(bench_, pin->part))
            sites.push_back({std::move(stack), pin->part});
        else if (free && !pin)
            addIfRoomy(facesInward(stack) ? stack : stack.reversed());
    }

    /// Parts of one placed submodel are for that submodel to bolt.
    [[nodiscard]] bool joinsThings(const Stack& stack) const {
        const auto nodeOf = [&](const HoleOnLine& layer) {
            return nodeInScope(layout_[layer.hole.part], bench_.scope);
        };
        return stack.layers.size() > 1 && std::ranges::any_of(stack.layers, [&](const HoleOnLine& layer) {
                   return nodeOf(layer) != nodeOf(stack.layers.front());
               });
    }

    /// Heads look best outside, and on something flat, on top or in front.
    [[nodiscard]] bool facesInward(const Stack& stack) const {
        const Vec3 inside = centre_ - Vec3(0.3, -0.5, 1) * halfInch;
        return stack.line.along(inside) > stack.grip().middle();
    }

    void addIfRoomy(const Stack& stack) {
        if (auto roomy = withRoomForBolt(bench_.document, stack, inScopeOf(bench_)))
            sites.push_back({std::move(*roomy)});
        else
            ++cramped;
    }

    const Bench& bench_;
    const Layout& layout_;
    Vec3 centre_{0};
    std::unordered_set<std::uint64_t> seen_;
};

/// Keeps the sites that have a bolt, and for each two parts that touch, the two farthest apart.
std::vector<Site> outermostOf(std::vector<Site> sites) {
    std::map<std::pair<PartIndex, PartIndex>, std::vector<std::size_t>> runs;
    for (std::size_t i = 0; i < sites.size(); ++i) {
        const std::vector<HoleOnLine>& layers = sites[i].stack.layers;
        for (std::size_t k = 1; k < layers.size(); ++k)
            runs[std::minmax(layers[k - 1].hole.part, layers[k].hole.part)].push_back(i);
    }
    std::vector<bool> kept(sites.size());
    for (const auto& entry : runs) {
        const auto farthestFrom = [&](std::size_t site) {
            return std::ranges::max(entry.second, {}, [&](std::size_t other) {
                return std::round(glm::distance(sites[site].middle(), sites[other].middle()) * 100);
            });
        };
        const std::size_t end = farthestFrom(entry.second.front());
        kept[end] = true;
        kept[farthestFrom(end)] = true;
    }
    std::vector<Site> outermost;
    for (std::size_t i = 0; i < sites.size(); ++i)
        if (kept[i] || sites[i].bolt)
            outermost.push_back(std::move(sites[i]));
    return outermost;
}

/// Returns whether there was more for the bolt to take in.
bool takeInWholeStack(const Bench& bench, Workpiece& work, PartIndex bolt, const PartFilter& counts) {
    const Layout& layout = bench.layout();
    const SocketRef shank{bolt, SocketIndex(0)};
    const PartDefinition& shape = *layout[bolt].definition;
    const Stack whole = stackOn(layout, shape.system, layout.axisOf(shank), {0, shape.fitting.nutSeat}, counts);
    if (layout[bolt].locked || whole.layers.size() <= holesOn(layout, shank).size())
        return false;
    regrip(bench, work, bolt, whole.grip());
    return true;
}

/// Bolts that each clear the model may still meet each other, as in a corner. Returns whether this one went in.
bool addClearOf(Layout& added, const Bench& bench, Workpiece& work, const Stack& stack) {
    for (const bool reverse : {false, true}) {
        const Stack way = reverse ? stack.reversed() : stack;
        PlacedPart bolt = seatedBolt(bench.document, way);
        if (firstOverlap(added, bolt) || (reverse && firstOverlap(bench.layout(), bolt, inScopeOf(bench))))
            continue;
        added.add(std::move(bolt));
        added.reindex();
        work.addPart(way.bolt());
        return true;
    }
    return false;
}

PartIndices partsToFill(const Bench& bench, const NodeIds& ids, const PartFilter& counts) {
    const Layout& layout = bench.layout();
    PartIndices parts = ids.empty() ? layout.all() : bench.document.partsOf(ids, bench.scope);
    std::erase_if(parts, [&](PartIndex part) { return !counts(part) || (ids.empty() && layout[part].hidden); });
    std::ranges::sort(parts, {}, [&](PartIndex part) { return layout[part].order; });
    return parts;
}

Text whyNothing(int cramped) {
    return cramped > 0 ? Text::tr("Holes line up in %n place(s), but other parts leave no room for a bolt there. Move "
                                  "those parts away.",
                                  nullptr, cramped)
                       : Text::tr("No free holes line up. Lay parts face to face, hole on hole, and try again.");
}

} // namespace

Result<Edit> fillHoles(const Bench& bench, const NodeIds& ids, FillPattern pattern,
                       const std::function<bool(double)>& progress) {
    const Layout& layout = bench.layout();
    const PartFilter inScope = inScopeOf(bench);
    const PartFilter counts = [&](PartIndex part) {
        return inScope(part) && !(ids.empty() && turnsOnARod(layout[part]));
    };
    const auto goesOn = [&](double from, double share, std::size_t done, std::size_t all) {
        return !progress || progress(from + share * static_cast<double>(done) / static_cast<double>(all));
    };
    const Text cancelled = Text::tr("Cancelled. No bolts were added.");

    const PartIndices parts = partsToFill(bench, ids, counts);
    Survey survey(bench, parts);
    survey.counts = counts;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!goesOn(0, 0.8, i, parts.size()))
            return refuse(cancelled);
        for (std::uint32_t hole = 0; hole < layout[parts[i]].definition->sockets.size(); ++hole)
            survey.lookAt({parts[i], SocketIndex(hole)});
    }

    const std::vector<Site> sites =
        pattern == FillPattern::Outermost ? outermostOf(std::move(survey.sites)) : std::move(survey.sites);
    Workpiece work(bench);
    Layout added;
    std::unordered_set<PartIndex> lengthened;
    int count = 0;
    for (std::size_t i = 0; i < sites.size(); ++i) {
        if (!goesOn(0.8, 0.2, i, sites.size()))
            return refuse(cancelled);
        const auto& [stack, bolt] = sites[i];
        if (bolt ? lengthened.insert(*bolt).second && takeInWholeStack(bench, work, *bolt, counts)
                 : addClearOf(added, bench, work, stack))
            ++count;
    }
    if (count == 0)
        return refuse(whyNothing(survey.cramped));
    return work.finish(Text::tr("Fill Holes with %n Bolt(s)", nullptr, count));
}

} // namespace trunnion
