#include "core/playback/mechanism.h"

#include "core/assembly/connections.h"
#include "core/model/node_properties.h"

namespace trunnion {
namespace {

bool turnsAbout(const PlacedPart& part, const Ray& axis) {
    return axis.distanceTo(part.pose.position) < axisTolerance &&
           std::abs(glm::dot(axis.direction, part.pose.direction(zAxis))) > 0.999;
}

} // namespace

Mechanism::Mechanism(Layout placed, const SimulationSettings& chosen, std::optional<script::ScriptRun> written)
    : layout(std::move(placed)), settings(chosen), scripts(std::move(written)), structure(deriveStructure(layout)),
      couplings(listCouplings(layout, structure)) {
    for (const Body& body : structure.bodies)
        for (const PartIndex part : body.parts) {
            partOfPath_.emplace(pathOf(part), part);
            const Properties& properties = layout[part].node->properties;
            if (const auto rpm = properties.find(property::driveRpm))
                drives.push_back({part, *rpm, properties.find(property::driveAngle)});
        }
}

std::optional<PartIndex> Mechanism::find(const PartPath& path) const {
    const auto found = partOfPath_.find(path);
    return found == partOfPath_.end() ? std::nullopt : std::optional(found->second);
}

CouplingKey Mechanism::keyOf(const Coupling& coupling) const {
    return {pathOf(coupling.owner), pathOf(coupling.second), coupling.kind == CouplingKind::Mesh};
}

std::optional<std::size_t> Mechanism::find(const CouplingKey& key) const {
    const auto owner = find(key.owner);
    const auto second = find(key.second);
    std::optional<std::size_t> sibling;
    for (std::size_t i = 0; owner && i < couplings.size(); ++i) {
        if (couplings[i].owner != owner || (couplings[i].kind == CouplingKind::Mesh) != key.mesh)
            continue;
        if (couplings[i].second == second)
            return i;
        sibling = sibling.value_or(i);
    }
    return sibling;
}

PartIndex Mechanism::driverOf(const Coupling& coupling) const {
    for (const DriveControl& drive : drives) {
        const BodyIndex body = structure.bodyOf(drive.part);
        if ((body == structure.bodyOf(coupling.first) || body == structure.bodyOf(coupling.second)) &&
            turnsAbout(layout[drive.part], coupling.axis))
            return drive.part;
    }
    for (const PartIndex part : {coupling.second, coupling.first, coupling.owner})
        if (!structure[structure.bodyOf(part)].grounded && turnsAbout(layout[part], coupling.axis))
            return part;
    return coupling.owner;
}

Text Mechanism::advice() const {
    if (structure.bodies.empty() || scripts)
        return {};
    const bool grounded = std::ranges::any_of(structure.bodies, &Body::grounded);
    if (grounded && structure.bodies.size() == 1)
        return Text::tr("Nothing can move: every part is grounded, or fixed to one that is. Make a bolt a pivot.");
    if (!grounded && !settings.contacts)
        return Text::tr("Nothing is grounded and contacts are off, so the model will fall for ever. Select a part "
                        "and tick Grounded.");
    if (!grounded && drives.empty())
        return Text::tr("Nothing is grounded, so the model stands free on the floor. To hold it, select a part and "
                        "tick Grounded.");
    if (drives.empty())
        return Text::tr(
            "Nothing is driven, so only gravity and your pull move it. Double-click a joint and tick Drive.");
    return {};
}

} // namespace trunnion
