#include "core/assembly/heaps.h"

#include <boost/container_hash/hash.hpp>

namespace trunnion {
namespace {

/// In whole millimetres.
using Spot = std::array<std::int32_t, 3>;

std::optional<Spot> spotOf(const PlacedPart& part) {
    if (part.definition->sockets.empty())
        return std::nullopt;
    const glm::ivec3 point = glm::round(part.pose.point(part.definition->sockets.front().origin));
    return Spot{point.x, point.y, point.z};
}

} // namespace

PartIndices removeHeaps(const Layout& layout, PartIndices& parts) {
    if (parts.size() <= mostPartsAtOnePoint)
        return {};
    tsl::robin_map<Spot, std::uint32_t, boost::hash<Spot>> counts(2 * parts.size());
    bool anyHeap = false;
    for (const PartIndex part : parts)
        if (const auto spot = spotOf(layout[part]))
            anyHeap |= ++counts[*spot] > mostPartsAtOnePoint;
    if (!anyHeap)
        return {};
    const auto isHeaped = [&](PartIndex part) {
        const auto spot = spotOf(layout[part]);
        return spot && counts[*spot] > mostPartsAtOnePoint;
    };
    PartIndices heaped;
    std::ranges::copy_if(parts, std::back_inserter(heaped), isHeaped);
    std::erase_if(parts, isHeaped);
    return heaped;
}

} // namespace trunnion
