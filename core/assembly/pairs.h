#pragma once

#include "core/assembly/connections.h"

#include <set>

namespace trunnion {

using TwoParts = std::array<PartIndex, 2>;

/// The pairs of parts that the user has joined or freed, whatever their sockets say.
class Pairs {
public:
    Pairs(const Layout& layout, std::span<const PartIndex> parts);

    [[nodiscard]] const std::vector<TwoParts>& joined() const { return joined_; }
    /// The part that has the property comes first.
    [[nodiscard]] const std::vector<TwoParts>& freed() const { return freed_; }
    [[nodiscard]] bool areFreed(PartIndex one, PartIndex other) const;

    /// Of the holes on one part's pins, drops those that are freed from that part, or from another part on them.
    void release(std::vector<Engagement>& holes) const;

private:
    std::vector<TwoParts> joined_;
    std::vector<TwoParts> freed_;
    std::set<TwoParts> freedSet_;
};

/// How a part's property names another: both by their paths from the innermost submodel that holds the two.
struct PairEntry {
    std::string own;
    std::string other;
    friend bool operator==(const PairEntry&, const PairEntry&) = default;
};

PairEntry pairEntry(const PlacedPart& own, const PlacedPart& other);

/// In the file each is the other's path alone if the own one is just the id, else an array of the two.
std::vector<PairEntry> pairEntriesOf(const Node& node, const Property<RawJson>& property);
void setPairEntries(Node& node, const Property<RawJson>& property, const std::vector<PairEntry>& entries);

/// Makes the pairs of a copy of the part `original` name the copies of its partners, and drops those with none.
void renamePairs(Node& copy, const NodeId& original, const std::function<NodeId(const NodeId&)>& copyOf);

} // namespace trunnion
