#include "core/playback/couplings.h"

#include "core/assembly/connections.h"
#include "core/model/node_properties.h"

#include <numeric>

namespace trunnion {
namespace {

CouplingKind couplingKindOf(JointKind kind) {
    switch (kind) {
    case JointKind::Slider:
        return CouplingKind::Slider;
    case JointKind::Cylindrical:
        return CouplingKind::Cylindrical;
    case JointKind::Hinge:
        break;
    }
    return CouplingKind::Hinge;
}

CouplingKind jointlessKindOf(const Layout& layout, const Engagement& hole) {
    if (isRigid(layout, hole, false))
        return CouplingKind::Fixed;
    const bool freed = layout[ownerOf(layout, hole)].node->get(property::jointOverride) == JointOverride::Free;
    return freed ? CouplingKind::Free : CouplingKind::Held;
}

/// One coupling for each owner on the pin that has none yet.
void addJointless(const Layout& layout, SocketRef pin, std::vector<bool>& listed, std::vector<Coupling>& couplings) {
    const std::vector<Engagement> holes = holesOn(layout, pin);
    const bool isBolt = layout[pin].type == SocketType::Bolt;
    const Ray axis = layout.axisOf(pin);
    for (std::size_t i = isBolt ? 1 : 0; i < holes.size(); ++i) {
        const PartIndex owner = ownerOf(layout, holes[i]);
        if (listed[slot(owner)])
            continue;
        listed[slot(owner)] = true;
        couplings.push_back({.kind = jointlessKindOf(layout, holes[i]),
                             .first = isBolt ? holes.front().hole.part : pin.part,
                             .second = holes[i].hole.part,
                             .owner = owner,
                             .axis = {axis.at(holes[i].span.middle()), axis.direction}});
    }
}

} // namespace

std::vector<Coupling> listCouplings(const Layout& layout, const Structure& structure) {
    std::vector<Coupling> couplings;
    std::vector<bool> listed(layout.slotCount());
    for (const Joint& joint : structure.joints) {
        listed[slot(joint.owner)] = true;
        couplings.push_back({couplingKindOf(joint.kind), joint.firstPart, joint.secondPart, joint.owner, joint.axis,
                             JointIndex(couplings.size())});
    }
    for (const GearMesh& mesh : structure.meshes) {
        const Pose& gear = layout[mesh.first].pose;
        couplings.push_back({.kind = CouplingKind::Mesh,
                             .first = mesh.first,
                             .second = mesh.second,
                             .owner = mesh.first,
                             .axis = {gear.position, gear.direction(zAxis)},
                             .teeth = {mesh.firstTeeth, mesh.secondTeeth}});
    }
    for (const Body& body : structure.bodies)
        for (const PartIndex part : body.parts) {
            const std::vector<Socket>& sockets = layout[part].definition->sockets;
            for (std::uint32_t i = 0; i < sockets.size(); ++i)
                if (isPin(sockets[i].type))
                    addJointless(layout, {part, SocketIndex(i)}, listed, couplings);
        }
    return couplings;
}

Text kindLabel(const Coupling& coupling) {
    switch (coupling.kind) {
    case CouplingKind::Hinge:
        return Text::tr("Hinge");
    case CouplingKind::Slider:
        return Text::tr("Slider");
    case CouplingKind::Cylindrical:
        return Text::tr("Turn and slide");
    case CouplingKind::Mesh: {
        const auto [first, second] = coupling.teeth;
        const int common = std::gcd(first, second);
        return Text::tr("Gears %1:%2", "turns of the first to turns of the second")
            .arg(second / common)
            .arg(first / common);
    }
    case CouplingKind::Held:
        return Text::tr("Hinge, held", "other bolts keep it from turning");
    case CouplingKind::Free:
        return Text::tr("Free");
    case CouplingKind::Fixed:
        break;
    }
    return Text::tr("Fixed");
}

Text partsLabel(const Layout& layout, const Coupling& coupling) {
    return Text::tr("%1 – %2", "two joined parts")
        .arg(layout[coupling.first].label())
        .arg(layout[coupling.second].label());
}

} // namespace trunnion
