#include "core/explanation/analysis.h"

#include "core/model/node_properties.h"

namespace trunnion::explanation {

Analysis::Analysis(const Layout& ofLayout, const Structure& ofStructure)
    : layout(ofLayout), structure(ofStructure), stance(genericStance(layout, structure)), skeleton(structure, stance),
      equations(skeleton.loopsAndMeshes()) {
    for (const GearMesh& mesh : structure.meshes)
        slips.push_back(skeleton.slipOf(mesh));
}

bool Analysis::isStill(const Rates& rates) const {
    return std::ranges::all_of(rates, [&](const Rate& rate) { return equations.settles(rate); });
}

std::optional<JointIndex> Analysis::bearingOf(BodyIndex body, const Ray& axis) const {
    if (!skeleton.seatOf(body).joint)
        return std::nullopt;
    // The joint that leads to the frame is a body's first.
    const std::vector<JointIndex>& joints = skeleton.jointsOf(body);
    const auto found = std::ranges::find_if(joints, [&](JointIndex joint) {
        return structure[joint].kind != JointKind::Slider && areCoaxial(axis, structure[joint].axis);
    });
    return found == joints.end() ? std::nullopt : std::optional(*found);
}

bool isNamed(const PlacedPart& part) {
    return part.node->properties.valueOf(property::name) != nullptr;
}

PartIndex emblemOf(const Layout& layout, const Body& body) {
    return *std::ranges::max_element(body.parts, {}, [&](PartIndex index) {
        const PlacedPart& part = layout[index];
        const PartDefinition& kind = *part.definition;

        const bool isRod = !kind.sockets.empty() && isAxle(kind.sockets.front().type);
        return std::tuple(!kind.item, !kind.isBolt(), isNamed(part), isNamed(part) && isRod, !kind.teeth.empty(),
                          kind.mass.mass);
    });
}

PartIndex partOn(const Joint& joint, BodyIndex body) {
    return joint.first == body ? joint.firstPart : joint.secondPart;
}

Text listOf(const Layout& layout, const PartIndices& parts) {
    constexpr std::size_t mostNamed = 3;
    Text list = parts.size() == 1   ? Text::tr("%1")
                : parts.size() == 2 ? Text::tr("%1 and %2")
                : parts.size() == mostNamed
                    ? Text::tr("%1, %2 and %3")
                    : Text::tr("%1, %2 and %n more", nullptr, static_cast<int>(parts.size()) - 2);
    for (const PartIndex part : std::span(parts).first(parts.size() > mostNamed ? 2 : parts.size()))
        list = list.arg(layout[part].label());
    return list;
}

} // namespace trunnion::explanation
