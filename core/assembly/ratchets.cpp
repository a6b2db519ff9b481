#include "core/assembly/ratchets.h"

#include "core/assembly/gearing.h"

namespace trunnion {

std::optional<Ratchet> ratchetOf(const PlacedPart& pawl, const PlacedPart& wheel) {
    const GearTeeth* nose = teethOfKind(*pawl.definition, GearKind::Pawl);
    const GearTeeth* teeth = teethOfKind(*wheel.definition, GearKind::Ratchet);
    if (nose == nullptr || teeth == nullptr)
        return std::nullopt;
    const Pose tip = (wheel.pose * teeth->frame).inverse() * pawl.pose * nose->frame;
    const Vec3 outward(tip.position.x, tip.position.y, 0);
    const auto [low, high] = std::minmax({tip.point(zAxis * nose->face.from).z, tip.point(zAxis * nose->face.to).z});
    if (std::abs(tip.direction(zAxis).z) < 0.998 || teeth->face.overlap({low, high}) < 0.05 ||
        std::abs(glm::length(outward) - teeth->pitchRadius()) > teeth->module + 0.3 + teeth->play ||
        glm::dot(glm::cross(zAxis, outward), tip.direction(xAxis)) <= 0)
        return std::nullopt;
    const double tooth = 360.0 / teeth->count;
    const double ahead = -angleAbout(zAxis, xAxis, outward).value / tooth;
    const Pose frame = wheel.pose * teeth->frame;
    return Ratchet{.teeth = teeth->count,
                   .axis = {frame.point(zAxis * teeth->face.middle()), frame.direction(zAxis)},
                   .backlash = Degrees(std::max(ahead - std::floor(ahead + 1e-6), 0.0) * tooth)};
}

std::vector<Ratchet> ratchetsAmong(const Layout& layout, const PartIndices& ordered) {
    std::vector<Ratchet> ratchets;
    const auto order = [&](PartIndex part) { return layout[part].order; };
    for (const PartIndex pawl : ordered) {
        if (teethOfKind(*layout[pawl].definition, GearKind::Pawl) == nullptr)
            continue;
        PartIndices wheels = layout.near(layout[pawl].bounds.grown(1));
        std::ranges::sort(wheels, {}, order);
        for (const PartIndex wheel : wheels)
            if (auto ratchet = ratchetOf(layout[pawl], layout[wheel]);
                ratchet && std::ranges::binary_search(ordered, order(wheel), {}, order)) {
                ratchet->wheel = wheel;
                ratchet->pawl = pawl;
                ratchets.push_back(*ratchet);
            }
    }
    return ratchets;
}

} // namespace trunnion
