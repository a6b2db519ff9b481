#include "core/solver/compile.h"

#include "core/assembly/moulded/press_fits.h"
#include "core/model/transmission_properties.h"
#include "core/solver/disjoint_sets.h"
#include "core/solver/meshing.h"
#include "core/solver/parallelograms.h"
#include "core/solver/seating.h"

namespace trunnion::solver {
namespace {

constexpr double kilogramsPerGram = 1e-3;
constexpr double parallelSine = 5e-3;
/// A moulded worm runs dry, and rubs this many times harder than a metal one.
constexpr double dryPlastic = 2;
constexpr Millimetres leastPinRadius = 0.5;

RigidBody rigidBodyOf(const Layout& layout, const Body& body, BodyId id) {
    MassProperties total;
    for (const PartIndex part : body.parts)
        total += layout[part].mass();
    if (total.mass <= Grams(0))
        total = {Grams(1), layout[body.parts.front()].pose.position, Mat3(10)};

    Millimetres radius = 0;
    for (const PartIndex part : body.parts) {
        const Box& box = layout[part].definition->bounds;
        const Vec3 centre = layout[part].pose.inverse().point(total.centre);
        radius = std::max(radius, glm::length(glm::max(glm::abs(box.min - centre), glm::abs(box.max - centre))));
    }
    constexpr double inertiaUnit = kilogramsPerGram * metresPerMillimetre * metresPerMillimetre;
    return {id, total.mass.value * kilogramsPerGram, total.centre * metresPerMillimetre,
            (total.inertia + Mat3(1e-9)) * inertiaUnit, radius * metresPerMillimetre};
}

/// A joint that starts beyond a limit may only move back towards it.
void setRanges(Bearing& bearing, const Joint& joint) {
    const bool turns = joint.kind != JointKind::Slider && !bearing.swivels();
    if (joint.lowest && turns)
        bearing.turn.lowest = std::min(0.0, toRadians(*joint.lowest - joint.angle));
    if (joint.highest && turns)
        bearing.turn.highest = std::max(0.0, toRadians(*joint.highest - joint.angle));
    if (!bearing.slides())
        return;
    const Span room = joint.kind == JointKind::Slot ? joint.travel : joint.stops;
    bearing.slide = inMetres({std::min(0.0, room.from), std::max(0.0, room.to)});
    if (joint.kind != JointKind::Slot)
        bearing.reach = inMetres(joint.reach);
}

class Compiler {
public:
    Compiler(const Layout& layout, const Structure& structure) : layout_(layout), structure_(structure) {}

    CompiledModel run(BodyIndex held) {
        addBodies(held);
        assemblies_.reset(mechanism().bodies.size());
        for (std::size_t joint = 0; joint < structure_.joints.size(); ++joint)
            addBearing(static_cast<JointIndex>(joint));
        seatBearings(mechanism(), layout_, structure_);
        mechanism().gearings = gearingsOf(structure_.meshes);
        mechanism().idleGearings = gearingsOf(structure_.idleMeshes);
        for (Gearing& gearing : mechanism().idleGearings)
            shiftPhase(gearing, structure_.idleMeshes[gearing.mesh]);
        for (const Ratchet& ratchet : structure_.ratchets)
            if (const BodyPair bodies{idOf(ratchet.pawl), idOf(ratchet.wheel)}; areJointed(bodies))
                mechanism().pawls.push_back({bodies, snapped(ratchet.axis.direction), ratchet.pawl,
                                             2 * pi / ratchet.teeth, toRadians(ratchet.backlash)});
        mechanism().guides = guidesOf(mechanism());
        return std::move(model_);
    }

private:
    Mechanism& mechanism() { return model_.mechanism; }
    [[nodiscard]] BodyId idOf(PartIndex part) const { return model_.idOf(structure_.bodyOf(part)); }

    [[nodiscard]] bool reachesGround(BodyIndex body) const {
        DisjointSets sets(structure_.bodies.size());
        for (const Joint& joint : structure_.joints)
            sets.merge(slot(joint.first), slot(joint.second));
        for (std::size_t other = 0; other < structure_.bodies.size(); ++other)
            if (structure_.bodies[other].grounded && sets.find(other) == sets.find(slot(body)))
                return true;
        return false;
    }

    void addBodies(BodyIndex held) {
        if (held != BodyIndex::None && reachesGround(held))
            held = BodyIndex::None;
        for (const Body& body : structure_.bodies) {
            const bool still = body.grounded || model_.idOfBody.size() == slot(held);
            model_.idOfBody.push_back(still ? ground : mechanism().bodies.size());
            if (!still)
                mechanism().bodies.push_back(rigidBodyOf(layout_, body, model_.idOfBody.back()));
        }
    }

    Vec3 snapped(const Vec3& direction) { return model_.directions.snapped(direction); }

    bool areJointed(BodyPair bodies) {
        return bodies.first != bodies.second && assemblies_.find(bodies.first) == assemblies_.find(bodies.second);
    }

    SharedAxis sharedAxis(BodyPair bodies, const Vec3& direction, const Vec3& point) {
        return {bodies, snapped(direction), point * metresPerMillimetre - mechanism().bodies[bodies.first].centre,
                point * metresPerMillimetre - mechanism().bodies[bodies.second].centre};
    }

    void addBearing(JointIndex index) {
        const Joint& joint = structure_[index];
        const BodyPair bodies{model_.idOf(joint.first), model_.idOf(joint.second)};
        if (bodies.first == bodies.second)
            return;
        Bearing bearing{sharedAxis(bodies, joint.axis.direction, joint.axis.origin), index, joint.kind, joint.pin,
                        std::max(joint.pinRadius, leastPinRadius) * metresPerMillimetre};
        if (joint.kind == JointKind::Slot || joint.kind == JointKind::Universal)
            bearing.across = glm::normalize(joint.across - bearing.axis * glm::dot(joint.across, bearing.axis));
        bearing.lead = joint.lead * metresPerMillimetre / (2 * pi);
        bearing.drag = joint.drag.value;
        bearing.stiffness = bearing.slides() ? joint.stiffness / metresPerMillimetre : 0;
        setRanges(bearing, joint);
        assemblies_.merge(bodies.first, bodies.second);
        mechanism().bearings.push_back(bearing);
    }

    std::vector<Gearing> gearingsOf(std::span<const GearMesh> meshes) {
        const BearingsOn bearingsOn = bearingsOnBodies(mechanism());
        std::vector<Gearing> gearings;
        for (const GearMesh& mesh : meshes) {
            const BodyPair bodies{idOf(mesh.first), idOf(mesh.second)};
            if (!areJointed(bodies))
                continue;
            GearMesh trued = mesh;
            trued.firstSide.axis = trueAxis(mechanism(), bearingsOn, bodies.first, mesh.firstSide.axis);
            trued.secondSide.axis = trueAxis(mechanism(), bearingsOn, bodies.second, mesh.secondSide.axis);
            for (MeshSide* side : {&trued.firstSide, &trued.secondSide})
                side->axis.direction = snapped(side->axis.direction);
            Gearing& gearing = gearings.emplace_back(gearingOf(trued, bodies, mechanism()));
            gearing.mesh = &mesh - meshes.data();
            gearing.roughness = isMoulded(*layout_[mesh.first].definition) ? dryPlastic : 1;
            for (const PartIndex gear : gearing.gears)
                if (const auto own = layout_[gear].node->properties.find(property::efficiency);
                    own && mesh.kind != MeshKind::Dog)
                    gearing.efficiency = std::min(*own, gearing.efficiency.value_or(1));
        }
        return gearings;
    }

    const Layout& layout_;
    const Structure& structure_;
    CompiledModel model_;
    DisjointSets assemblies_;
};

} // namespace

bool areParallel(const Vec3& a, const Vec3& b) {
    return glm::length(glm::cross(a, b)) < parallelSine;
}

Vec3 Directions::snapped(const Vec3& direction) {
    for (const Vec3& known : known_)
        if (areParallel(known, direction))
            return glm::dot(known, direction) > 0 ? known : -known;
    return known_.emplace_back(glm::normalize(direction));
}

CompiledModel compile(const Layout& layout, const Structure& structure, BodyIndex held) {
    return Compiler(layout, structure).run(held);
}

} // namespace trunnion::solver
