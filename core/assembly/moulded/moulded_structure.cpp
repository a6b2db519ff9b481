#include "core/assembly/moulded/moulded_structure.h"

#include "core/assembly/moulded/brick_hinges.h"
#include "core/assembly/moulded/chains.h"
#include "core/assembly/moulded/guessing.h"
#include "core/assembly/moulded/press_fits.h"

namespace trunnion {
namespace {

void renumberBodies(const PartIndices& ordered, Bonds& bonds, Structure& structure) {
    std::vector<Body> bodies;
    std::vector<BodyIndex> bodyOfSlot(structure.bodyOfSlot.size(), BodyIndex::None);
    std::vector<BodyIndex> renumbered(structure.bodies.size(), BodyIndex::None);
    for (const PartIndex part : ordered) {
        BodyIndex& index = renumbered[slot(bonds.bodyOf(part))];
        if (index == BodyIndex::None) {
            index = BodyIndex(bodies.size());
            bodies.emplace_back();
        }
        Body& body = bodies[slot(index)];
        body.parts.push_back(part);
        body.grounded = body.grounded || structure[structure.bodyOf(part)].grounded;
        bodyOfSlot[slot(part)] = index;
    }
    structure.bodies = std::move(bodies);
    structure.bodyOfSlot = std::move(bodyOfSlot);
}

/// Axes that a file has within a degree or two of each other are parallel in the model, whose loops would else bind.
void trueUp(std::vector<Joint>& joints) {
    constexpr double nearlyParallel = 0.9995;
    constexpr std::size_t mostDirections = 256;
    std::vector<Vec3> directions{xAxis, yAxis, zAxis};
    for (Joint& joint : joints) {
        Vec3& own = joint.axis.direction;
        if (joint.kind == JointKind::Universal || joint.kind == JointKind::Ball)
            continue;
        const auto known = std::ranges::find_if(
            directions, [&](const Vec3& direction) { return std::abs(glm::dot(direction, own)) > nearlyParallel; });
        if (known != directions.end())
            own = glm::dot(*known, own) > 0 ? *known : -*known;
        else if (directions.size() < mostDirections)
            directions.push_back(own);
    }
}

} // namespace

void addPressFits(const Layout& layout, const PartIndices& ordered, const Pairs& pairs,
                  std::span<const std::vector<Engagement>> bolted, Structure& structure) {
    if (pairs.joined().empty() &&
        std::ranges::none_of(ordered, [&](PartIndex part) { return isMoulded(*layout[part].definition); }))
        return;
    Bonds bonds(layout, ordered, pairs, structure);
    for (const auto& [one, other] : pairs.joined())
        bonds.weld(one, other);
    bonds.settle();
    weldHingedFrames(layout, ordered, bonds);
    bonds.settle();

    Guesses guesses;
    const std::vector<GearMesh> chains = hangChains(layout, ordered, bonds);
    bonds.settle();
    threadActuators(bonds, guesses);
    bonds.settle();
    guideRacks(layout, ordered, pairs, bonds, guesses);
    holdStrays(layout, ordered, pairs, bolted, bonds, guesses);
    bonds.settle();

    std::vector<Joint> joints = bonds.joints();
    joints.insert(joints.end(), guesses.joints.begin(), guesses.joints.end());
    trueUp(joints);
    renumberBodies(ordered, bonds, structure);
    for (Joint& joint : joints) {
        joint.first = structure.bodyOf(joint.firstPart);
        joint.second = structure.bodyOf(joint.secondPart);
        if (joint.kind != JointKind::Screw)
            joint.lead = 0;
        if (joint.first != joint.second)
            structure.joints.push_back(joint);
    }
    stiffenBrickHinges(layout, structure);
    std::ranges::copy_if(chains, std::back_inserter(structure.meshes), [&](const GearMesh& mesh) {
        return structure.bodyOf(mesh.first) != structure.bodyOf(mesh.second);
    });
    structure.guessed = std::move(guesses.pairs);
}

} // namespace trunnion
