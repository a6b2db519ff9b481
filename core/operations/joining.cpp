#include "core/operations/joining.h"

#include "core/assembly/moulded/press_fits.h"
#include "core/assembly/pairs.h"
#include "core/model/joining_properties.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

using Sides = std::array<PartIndices, 2>;

Result<Sides> sidesOf(const Bench& bench, const NodeIds& ids) {
    Sides sides;
    for (std::size_t i = 0; i < sides.size() && ids.size() == sides.size(); ++i) {
        sides.at(i) = bench.document.partsOf({&ids[i], 1}, bench.scope);
        std::ranges::sort(sides.at(i));
    }
    if (sides[0].empty() || sides[1].empty())
        return refuse(Text::tr("Select two parts first."));
    return sides;
}

/// The pairs of a part of each side that touch, the closest first. If there are none, the first part of each.
std::vector<TwoParts> touchingPairs(const Layout& layout, const Sides& sides) {
    std::vector<std::pair<double, TwoParts>> ranked;
    for (const PartIndex one : sides[0])
        for (const PartIndex other : layout.near(layout[one].bounds.grown(1)))
            if (other != one && std::ranges::binary_search(sides[1], other))
                ranked.push_back({-closeness(layout[one], layout[other]), {one, other}});
    std::ranges::sort(ranked);
    std::vector<TwoParts> pairs;
    pairs.reserve(ranked.size());
    for (const auto& [rank, pair] : ranked)
        pairs.push_back(pair);
    return pairs.empty() ? std::vector<TwoParts>{{sides[0].front(), sides[1].front()}} : pairs;
}

/// Lists `other` in a property of `own`, or takes it out.
void list(Workpiece& work, const PlacedPart& own, const PlacedPart& other, const Property<RawJson>& property,
          bool listed) {
    if (!listed && own.node->properties.valueOf(property) == nullptr)
        return;
    Node& node = work.draft().edit(own.node->id);
    std::vector<PairEntry> entries = pairEntriesOf(node, property);
    std::erase(entries, pairEntry(own, other));
    if (listed)
        entries.push_back(pairEntry(own, other));
    setPairEntries(node, property, entries);
}

void unlist(Workpiece& work, const Layout& layout, const TwoParts& pair) {
    for (const Property<RawJson>* property : {&property::joinedTo, &property::freedFrom}) {
        list(work, layout[pair[0]], layout[pair[1]], *property, false);
        list(work, layout[pair[1]], layout[pair[0]], *property, false);
    }
}

/// Visits the pairs that the user has set.
template <class Visit>
void forEachSetPair(const Layout& layout, Visit visit) {
    const Pairs pairs(layout, layout.all());
    std::ranges::for_each(pairs.joined(), visit);
    std::ranges::for_each(pairs.freed(), visit);
}

/// Replaces what was set between the sides.
Result<Edit> setPairs(const Bench& bench, const Sides& sides, std::span<const TwoParts> pairs,
                      const Property<RawJson>& property, Text name) {
    const Layout& layout = bench.layout();
    Workpiece work(bench);
    const auto spans = [&](PartIndex one, PartIndex other) {
        return std::ranges::binary_search(sides[0], one) && std::ranges::binary_search(sides[1], other);
    };
    forEachSetPair(layout, [&](const TwoParts& pair) {
        if (spans(pair[0], pair[1]) || spans(pair[1], pair[0]))
            unlist(work, layout, pair);
    });
    for (const auto& [one, other] : pairs)
        list(work, layout[other], layout[one], property, true);
    return work.finish(std::move(name));
}

} // namespace

Result<Edit> joinPair(const Bench& bench, const NodeIds& ids) {
    return sidesOf(bench, ids).and_then([&](const Sides& sides) {
        const std::array<TwoParts, 1> closest{touchingPairs(bench.layout(), sides).front()};
        return setPairs(bench, sides, closest, property::joinedTo, Text::tr("Join Parts"));
    });
}

Result<Edit> freePair(const Bench& bench, const NodeIds& ids) {
    return sidesOf(bench, ids).and_then([&](const Sides& sides) {
        const Layout& layout = bench.layout();
        std::vector<TwoParts> pairs = touchingPairs(layout, sides);
        const auto onlyTouch = [&](const TwoParts& pair) {
            const PlacedPart& one = layout[pair[0]];
            const PlacedPart& other = layout[pair[1]];
            return (one.definition->teeth.empty() || other.definition->teeth.empty()) &&
                   !arePressedTogether(one, other);
        };
        pairs.erase(std::remove_if(pairs.begin() + 1, pairs.end(), onlyTouch), pairs.end());
        return setPairs(bench, sides, pairs, property::freedFrom, Text::tr("Free Parts"));
    });
}

Result<Edit> resetPairs(const Bench& bench, const NodeIds& ids) {
    PartIndices parts = bench.document.partsOf(ids, bench.scope);
    std::ranges::sort(parts);
    Workpiece work(bench);
    bool found = false;
    forEachSetPair(bench.layout(), [&](const TwoParts& pair) {
        if (std::ranges::binary_search(parts, pair[0]) || std::ranges::binary_search(parts, pair[1])) {
            unlist(work, bench.layout(), pair);
            found = true;
        }
    });
    if (!found)
        return refuse(Text::tr("Select a part that you have joined or freed."));
    return work.finish(Text::tr("Reset Joins"));
}

} // namespace trunnion
