#include "core/assembly/sliding.h"

#include "core/model/node_properties.h"

#include <map>

namespace trunnion {
namespace {

/// For a joint that nothing ends.
constexpr Millimetres longestSlide = 1000;

/// Of the second body, relative to the first.
std::optional<Slide> slideIn(const Joint& joint) {
    if (joint.kind == JointKind::Slot)
        return Slide{-joint.across, joint.travel};
    if (joint.kind != JointKind::Slider && joint.kind != JointKind::Cylindrical && joint.kind != JointKind::Screw)
        return std::nullopt;
    return Slide{joint.axis.direction,
                 {std::max({joint.stops.from, joint.reach.from, -longestSlide}),
                  std::min({joint.stops.to, joint.reach.to, longestSlide})}};
}

void merge(const Slide& slide, std::vector<Slide>& slides) {
    for (Slide& known : slides)
        if (const auto travel = slide.along(known.direction)) {
            known.travel = {std::min(known.travel.from, travel->from), std::max(known.travel.to, travel->to)};
            return;
        }
    slides.push_back(slide);
}

} // namespace

std::optional<Span> Slide::along(const Vec3& other) const {
    const double cosine = glm::dot(direction, other);
    if (std::abs(cosine) < 0.998)
        return std::nullopt;
    return cosine > 0 ? travel : Span{-travel.to, -travel.from};
}

Box Slide::sweep(const Box& box) const {
    Box swept = box.moved({direction * travel.from});
    swept.add(box.moved({direction * travel.to}));
    return swept;
}

std::vector<std::vector<Slide>> slidesOf(const Structure& structure) {
    // Sliding is relative, so it is enough to give it to the lesser of the two bodies.
    const auto weight = [&](BodyIndex body) {
        return std::pair(structure[body].grounded, structure[body].parts.size());
    };
    std::vector<std::vector<Slide>> own(structure.bodies.size());
    for (const Joint& joint : structure.joints)
        if (const auto slide = slideIn(joint)) {
            if (weight(joint.second) <= weight(joint.first))
                merge(*slide, own[slot(joint.second)]);
            else
                merge({-slide->direction, slide->travel}, own[slot(joint.first)]);
        }
    std::vector<std::vector<Slide>> all = own;
    for (const Joint& joint : structure.joints)
        for (const auto& [from, to] : {std::pair(joint.first, joint.second), {joint.second, joint.first}})
            if (joint.kind == JointKind::Hinge && !structure[to].grounded)
                for (const Slide& slide : own[slot(from)])
                    merge(slide, all[slot(to)]);
    return all;
}

void addStops(const Layout& layout, std::span<const std::pair<BodyIndex, Stop>> stops, Structure& structure) {
    const std::multimap<BodyIndex, Stop> stopsOfBody(stops.begin(), stops.end());
    for (Joint& joint : structure.joints) {
        if (joint.kind != JointKind::Cylindrical && joint.kind != JointKind::Slider)
            continue;
        bool stopped = false;
        for (const auto& [body, way] : {std::pair(joint.second, 1), {joint.first, -1}})
            for (auto [entry, end] = stopsOfBody.equal_range(body); entry != end; ++entry) {
                const Stop& stop = entry->second;
                const double cosine = way * glm::dot(stop.axis.direction, joint.axis.direction);
                if (std::abs(cosine) < 0.998 || stop.axis.distanceTo(joint.axis.origin) > 1)
                    continue;
                stopped = true;
                if (cosine > 0)
                    joint.stops.from = std::max(joint.stops.from, stop.least);
                else
                    joint.stops.to = std::min(joint.stops.to, -stop.least);
            }
        if (stopped && joint.kind == JointKind::Cylindrical && joint.stops.length() < ignoredFloat &&
            layout[joint.owner].node->get(property::jointOverride) == JointOverride::None)
            joint.kind = JointKind::Hinge;
    }
}

} // namespace trunnion
