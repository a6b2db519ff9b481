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
    case JointKind::Screw:
        return CouplingKind::Screw;
    case JointKind::Slot:
        return CouplingKind::Slot;
    case JointKind::Universal:
        return CouplingKind::Universal;
    case JointKind::Ball:
        return CouplingKind::Ball;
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

Text meshLabel(const Coupling& coupling) {
    if (coupling.mesh == MeshKind::Rack)
        return Text::tr("Rack");
    if (coupling.mesh == MeshKind::Dog)
        return Text::tr("Clutch");
    const auto [first, second] = coupling.teeth;
    if (coupling.mesh == MeshKind::Belt)
        return Text::tr("Belt %1:1").arg(std::round(100.0 * second / first) / 100);
    const int common = std::gcd(first, second);
    const Text label = coupling.mesh == MeshKind::Chain ? Text::tr("Chain %1:%2")
                       : coupling.mesh == MeshKind::Worm
                           ? Text::tr("Worm %1:%2")
                           : Text::tr("Gears %1:%2", "turns of the first to turns of the second");
    return label.arg(second / common).arg(first / common);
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
        // Parallel axes are taken the same way, so that the signs of two speeds can be compared.
        const Vec3 axis = mesh.secondSide.axis.direction;
        couplings.push_back({.kind = CouplingKind::Mesh,
                             .first = mesh.first,
                             .second = mesh.second,
                             .owner = mesh.first,
                             .axis = mesh.firstSide.axis,
                             .teeth = {mesh.firstTeeth, mesh.secondTeeth},
                             .mesh = mesh.kind,
                             .secondAxis = glm::dot(axis, mesh.firstSide.axis.direction) < -0.99 ? -axis : axis});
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
    case CouplingKind::Screw:
        return Text::tr("Screw");
    case CouplingKind::Slot:
        return Text::tr("Pin in slot");
    case CouplingKind::Universal:
        return Text::tr("Universal");
    case CouplingKind::Ball:
        return Text::tr("Ball");
    case CouplingKind::Mesh:
        return meshLabel(coupling);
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
