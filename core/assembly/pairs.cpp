#include "core/assembly/pairs.h"

#include "core/model/joining_properties.h"

#include <nlohmann/json.hpp>

namespace trunnion {
namespace {

std::vector<TwoParts> pairsSetBy(const Property<RawJson>& property, const Layout& layout,
                                 std::span<const PartIndex> parts) {
    std::vector<TwoParts> pairs;
    std::unordered_map<std::string, PartIndex> byPath;
    for (const PartIndex part : parts) {
        if (layout[part].node->properties.valueOf(property) == nullptr)
            continue;
        for (const PartIndex any : byPath.empty() ? parts : std::span<const PartIndex>())
            byPath.emplace(layout[any].path(), any);
        const std::string path = layout[part].path();
        for (const auto& [own, other] : pairEntriesOf(*layout[part].node, property)) {
            if (path != own && !path.ends_with('/' + own))
                continue;
            const auto found = byPath.find(path.substr(0, path.size() - own.size()) + other);
            if (found != byPath.end() && found->second != part)
                pairs.push_back({part, found->second});
        }
    }
    return pairs;
}

} // namespace

Pairs::Pairs(const Layout& layout, std::span<const PartIndex> parts)
    : joined_(pairsSetBy(property::joinedTo, layout, parts)), freed_(pairsSetBy(property::freedFrom, layout, parts)),
      freedSet_(freed_.begin(), freed_.end()) {}

bool Pairs::areFreed(PartIndex one, PartIndex other) const {
    return freedSet_.contains({one, other}) || freedSet_.contains({other, one});
}

void Pairs::release(std::vector<Engagement>& holes) const {
    if (freed_.empty())
        return;
    const std::vector<Engagement> all = holes;
    std::erase_if(holes, [&](const Engagement& hole) {
        return areFreed(hole.hole.part, hole.pin.part) || std::ranges::any_of(all, [&](const Engagement& other) {
                   return freedSet_.contains({hole.hole.part, other.hole.part});
               });
    });
}

PairEntry pairEntry(const PlacedPart& own, const PlacedPart& other) {
    std::size_t shared = 0;
    for (const NodeId& instance :
         std::ranges::subrange(own.instances.begin(), std::ranges::mismatch(own.instances, other.instances).in1))
        shared += instance.text().size() + 1;
    return {own.path().substr(shared), other.path().substr(shared)};
}

std::vector<PairEntry> pairEntriesOf(const Node& node, const Property<RawJson>& property) {
    std::vector<PairEntry> entries;
    // Iterating over anything but an array gives that one value, so a lone path needs no brackets.
    for (const nlohmann::json& entry : nlohmann::json::parse(node.get(property).text, nullptr, false))
        if (entry.is_string())
            entries.push_back({node.id.text(), entry});
        else if (entry.is_array() && entry.size() == 2 && entry[0].is_string() && entry[1].is_string())
            entries.push_back({entry[0], entry[1]});
    return entries;
}

void setPairEntries(Node& node, const Property<RawJson>& property, const std::vector<PairEntry>& entries) {
    nlohmann::json list = nlohmann::json::array();
    for (const auto& [own, other] : entries)
        list.push_back(own == node.id.text() ? nlohmann::json(other) : nlohmann::json::array({own, other}));
    node.properties.assign(property, entries.empty() ? std::nullopt : std::optional<Value>(RawJson{list.dump()}));
}

void renamePairs(Node& copy, const NodeId& original, const std::function<NodeId(const NodeId&)>& copyOf) {
    for (const Property<RawJson>* property : {&property::joinedTo, &property::freedFrom}) {
        if (copy.properties.valueOf(*property) == nullptr)
            continue;
        std::vector<PairEntry> kept;
        for (const auto& [own, other] : pairEntriesOf(copy, *property)) {
            const std::size_t slash = std::min(other.find('/'), other.size());
            if (const NodeId partner = copyOf(NodeId(other.substr(0, slash)));
                partner && (own == copy.id.text() || own == original.text()))
                kept.push_back({copy.id.text(), partner.text() + other.substr(slash)});
        }
        setPairEntries(copy, *property, kept);
    }
}

} // namespace trunnion
