#include "core/steps/explosion.h"

#include "core/assembly/connections.h"

namespace trunnion {
namespace {

constexpr Millimetres parting = 2 * halfInch;

/// A neighbour, and how far it would like to move relative to this part.
struct Strut {
    PartIndex other{};
    Vec3 shift{0};
};
using Struts = std::vector<std::vector<Strut>>;

/// A part that is nothing but a pin, and follows what it passes through.
struct Skewer {
    SocketRef pin;
    PartIndices held;
};

void addStrut(Struts& struts, PartIndex from, PartIndex to, const Vec3& shift) {
    struts[slot(from)].push_back({to, shift});
    struts[slot(to)].push_back({from, -shift});
}

void addPinStruts(const Layout& layout, SocketRef pin, const std::vector<bool>& moving, Struts& struts,
                  std::vector<Skewer>& skewers) {
    PartIndices held;
    for (const Engagement& engagement : holesOn(layout, pin))
        if (moving[slot(engagement.hole.part)] && std::ranges::count(held, engagement.hole.part) == 0)
            held.push_back(engagement.hole.part);
    const Vec3 step = layout.axisOf(pin).direction * parting;
    if (!held.empty() && layout[pin.part].definition->sockets.size() == 1) {
        for (std::size_t i = 1; i < held.size(); ++i)
            addStrut(struts, held[i - 1], held[i], step);
        skewers.push_back({pin, std::move(held)});
        return;
    }
    for (const PartIndex other : held) {
        const bool ahead = glm::dot(layout[other].bounds.centre() - layout[pin.part].bounds.centre(), step) > 0;
        addStrut(struts, pin.part, other, ahead ? step : -step);
    }
}

/// Follows the struts from `start`, and then eases them where they disagree round a loop.
PartIndices spread(const Struts& struts, PartIndex start, std::vector<bool>& waiting, std::vector<Vec3>& shifts) {
    PartIndices assembly{start};
    waiting[slot(start)] = false;
    for (std::size_t next = 0; next < assembly.size(); ++next)
        for (const Strut& strut : struts[slot(assembly[next])])
            if (waiting[slot(strut.other)]) {
                waiting[slot(strut.other)] = false;
                shifts[slot(strut.other)] = shifts[slot(assembly[next])] + strut.shift;
                assembly.push_back(strut.other);
            }
    constexpr int rounds = 40;
    for (int round = 0; round < rounds && assembly.size() > 2; ++round)
        for (const PartIndex part : assembly) {
            Vec3 sum(0);
            for (const Strut& strut : struts[slot(part)])
                sum += shifts[slot(strut.other)] - strut.shift;
            shifts[slot(part)] = sum / static_cast<double>(struts[slot(part)].size());
        }
    return assembly;
}

void moveOutwards(const Layout& layout, const PartIndices& assembly, const Vec3& middle, std::vector<Vec3>& shifts) {
    Box bounds;
    Box moved;
    for (const PartIndex part : assembly) {
        bounds.add(layout[part].bounds);
        moved.add(shifts[slot(part)]);
    }
    for (const PartIndex part : assembly)
        shifts[slot(part)] += bounds.centre() - middle - moved.centre();
}

Vec3 shiftOf(const Layout& layout, const Skewer& skewer, const std::vector<Vec3>& shifts) {
    const Vec3& first = shifts[slot(skewer.held.front())];
    if (!layout[skewer.pin.part].definition->isBolt())
        return (first + shifts[slot(skewer.held.back())]) / 2.0;
    return first - layout.axisOf(skewer.pin).direction * (layout[skewer.pin].length + parting / 2);
}

} // namespace

Explosion::Explosion(const Layout& layout, const PartIndices& parts) : shifts_(layout.slotCount(), Vec3(0)) {
    std::vector<bool> waiting(layout.slotCount());
    Box whole;
    for (const PartIndex part : parts)
        if (!layout[part].definition->item && !layout[part].definition->route) {
            waiting[slot(part)] = true;
            whole.add(layout[part].bounds);
            homes_.push_back({part, layout[part].pose});
        }
    Struts struts(layout.slotCount());
    std::vector<Skewer> skewers;
    for (const auto& [part, pose] : homes_)
        for (std::uint32_t socket = 0; socket < layout[part].definition->sockets.size(); ++socket)
            if (const SocketRef pin{part, SocketIndex(socket)}; isPin(layout[pin].type))
                addPinStruts(layout, pin, waiting, struts, skewers);
    for (const auto& [part, pose] : homes_)
        if (waiting[slot(part)])
            moveOutwards(layout, spread(struts, part, waiting, shifts_), whole.centre(), shifts_);
    for (const Skewer& skewer : skewers)
        shifts_[slot(skewer.pin.part)] = shiftOf(layout, skewer, shifts_);

    // Nothing sinks below where the model stood.
    Millimetres lowest = whole.min.z;
    for (const auto& [part, pose] : homes_)
        lowest = std::min(lowest, layout[part].bounds.min.z + shifts_[slot(part)].z);
    for (const auto& [part, pose] : homes_)
        shifts_[slot(part)].z += whole.min.z - lowest;
}

PartPoses Explosion::at(double amount) const {
    PartPoses poses = homes_;
    for (auto& [part, pose] : poses)
        pose.position += shifts_[slot(part)] * amount;
    return poses;
}

} // namespace trunnion
