#include "core/snapping/cargo.h"

#include "core/assembly/connections.h"

namespace trunnion {

Cargo::Cargo(std::vector<PlacedPart> parts) {
    for (PlacedPart& part : parts)
        parts_.add(std::move(part));
    parts_.reindex();
    const std::vector<Socket>& sockets = held().definition->sockets;
    grab_ = sockets.empty() ? held().pose.position : held().pose.point(sockets.front().origin);
    // A submodel offers the sockets of its first parts, which its builder started from.
    PartIndices offered = parts_.all();
    offered.resize(std::min<std::size_t>(offered.size(), 16));
    findFreeSockets(offered);
}

Cargo::Cargo(const Layout& source, PartIndices lifted, PartIndex held, const Vec3& grab)
    : lifted_(std::move(lifted)), grab_(grab) {
    std::ranges::sort(lifted_);
    for (const PartIndex part : lifted_)
        if (const PartIndex copy = parts_.add(source[part]); part == held)
            held_ = copy;
    parts_.reindex();
    // A wheel on an axle is placed by that axle.
    PartIndices offered{held_};
    for (const Engagement& engagement : pinsIn(parts_, held_))
        if (parts_[engagement.pin].type != SocketType::Bolt && parts_[engagement.hole].type != SocketType::Hole)
            offered = {engagement.pin.part};
    findFreeSockets(offered);
}

void Cargo::findFreeSockets(const PartIndices& among) {
    for (const PartIndex part : among)
        for (std::uint32_t i = 0; i < parts_[part].definition->sockets.size(); ++i)
            if (const SocketRef socket{part, SocketIndex(i)}; isPin(parts_[socket].type) || !occupantOf(parts_, socket))
                freeSockets_.push_back(socket);
    std::ranges::stable_sort(freeSockets_, {},
                             [&](SocketRef socket) { return std::round(parts_.axisOf(socket).distanceTo(grab_)); });
}

Millimetres Cargo::reach(const Vec3& direction) const {
    // Only parts whose bounds could pass the farthest so far need their exact shape.
    Millimetres farthest = -infinity;
    for (const PartIndex index : parts_.all()) {
        const PlacedPart& part = parts_[index];
        if (glm::dot(part.bounds.centre(), direction) + glm::dot(part.bounds.size(), glm::abs(direction)) / 2 <=
            farthest + 1e-6)
            continue;
        const Vec3 local = glm::conjugate(part.pose.rotation) * direction;
        for (const Solid& solid : part.definition->solids)
            farthest = std::max(farthest, glm::dot(part.pose.point(solid.support(local)), direction));
    }
    return std::isfinite(farthest) ? farthest : glm::dot(grab_, direction);
}

} // namespace trunnion
