#include "core/playback/mechanism.h"

#include "core/assembly/connections.h"
#include "core/model/transmission_properties.h"

namespace trunnion {
namespace {

bool turnsAbout(const PlacedPart& part, const Ray& axis) {
    const Ray& axle = part.definition->axle;
    return axis.distanceTo(part.pose.point(axle.origin)) < axisTolerance &&
           std::abs(glm::dot(axis.direction, part.pose.direction(axle.direction))) > 0.999;
}

} // namespace

Mechanism::Mechanism(Layout placed, const SimulationSettings& chosen, std::optional<script::ScriptRun> written)
    : layout(std::move(placed)), settings(chosen), scripts(std::move(written)), structure(deriveStructure(layout)),
      couplings(listCouplings(layout, structure)) {
    PartIndices parts;
    for (const Body& body : structure.bodies)
        parts.insert(parts.end(), body.parts.begin(), body.parts.end());
    for (const PartIndex part : parts) {
        partOfPath_.emplace(pathOf(part), part);
        if (const auto distance = layout[part].node->properties.find(property::pushDistance))
            pushes.push_back({part, *distance});
    }
    driveSpecs = drivesAmong(layout, parts);
    for (const DriveSpec& drive : driveSpecs)
        drives.push_back(inOtherSense(drive, {drive.part, drive.rpm, drive.servoAngle, drive.powered}));
}

std::span<const Route> Mechanism::routes() const {
    return structure.rigging ? structure.rigging->routes : std::span<const Route>();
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
    for (const DriveSpec& drive : driveSpecs) {
        const BodyIndex body = structure.bodyOf(drive.part);
        if ((body == structure.bodyOf(coupling.first) || body == structure.bodyOf(coupling.second)) &&
            turnsAbout(layout[drive.part], coupling.axis))
            return drive.owner;
    }
    for (const PartIndex part : {coupling.second, coupling.first, coupling.owner})
        if (!structure[structure.bodyOf(part)].grounded && turnsAbout(layout[part], coupling.axis))
            return part;
    return coupling.owner;
}

Text Mechanism::advice() const {
    if (structure.bodies.empty() || scripts)
        return {};
    if (settings.motionOnly)
        return drives.empty() && pushes.empty()
                   ? Text::tr("Nothing is driven, and with Motion only there is no gravity, so nothing moves.")
                   : Text::tr("Motion only: forces are left out. Type a time, such as 12 h, to go straight there.");
    for (const Body& body : structure.bodies)
        for (const PartIndex part : body.parts)
            if (layout[part].definition->motor && drives.empty())
                return Text::tr("%1 has nothing to turn. Put a rod in its output bearing.").arg(layout[part].label());
    const bool grounded = std::ranges::any_of(structure.bodies, &Body::grounded);
    if (grounded && structure.bodies.size() == 1)
        return Text::tr("Nothing can move: every part is grounded, or fixed to one that is. Make a bolt a pivot.");
    if (!grounded && !settings.contacts)
        return Text::tr("Nothing is grounded and contacts are off, so the model will fall for ever. Select a part "
                        "and tick Grounded.");
    if (!grounded && drives.empty())
        return Text::tr("Nothing is grounded, so the model stands free on the floor. To hold it, select a part and "
                        "tick Grounded.");
    if (drives.empty() && pushes.empty() && routes().empty())
        return Text::tr(
            "Nothing is driven, so only gravity and your pull move it. Double-click a joint and tick Drive.");
    return {};
}

} // namespace trunnion
