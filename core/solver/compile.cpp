#include "core/solver/compile.h"

#include "core/assembly/connections.h"
#include "core/model/node_properties.h"
#include "core/solver/disjoint_sets.h"
#include "core/solver/parallelograms.h"

namespace trunnion::solver {
namespace {

constexpr double kilogramsPerGram = 1e-3;
/// Axes whose directions differ by less than this sine are made exactly parallel, or their loops would bind.
constexpr double parallelTolerance = 5e-3;

Range inMetres(const Span& span) {
    return {span.from * metresPerMillimetre, span.to * metresPerMillimetre};
}

bool areParallel(const Vec3& a, const Vec3& b) {
    return glm::length(glm::cross(a, b)) < parallelTolerance;
}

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

/// The point of the part's own hole or pin that lies on `axis`. Measuring from there gives each link its true length,
/// however roughly the parts were placed.
Vec3 seatOf(const PlacedPart& part, const Ray& axis) {
    Vec3 seat = axis.origin;
    Millimetres nearest = 2 * axisTolerance;
    const Vec3 local = part.pose.inverse().point(axis.origin);
    const Vec3 direction = part.pose.inverse().direction(axis.direction);
    for (const Socket& socket : part.definition->sockets) {
        const Ray own{socket.origin, socket.axis};
        if (own.distanceTo(local) < nearest && areParallel(socket.axis, direction)) {
            nearest = own.distanceTo(local);
            seat = part.pose.point(own.at(own.along(local)));
        }
    }
    return seat;
}

std::optional<Drive> driveOf(const Properties& properties) {
    const auto rpm = properties.find(property::driveRpm);
    const auto angle = properties.find(property::driveAngle);
    if (!rpm && !angle)
        return std::nullopt;
    const auto stall = properties.find(property::driveStallTorque);
    return Drive{.kind = angle ? Drive::Kind::Servo : (stall ? Drive::Kind::Motor : Drive::Kind::Ideal),
                 .speed = properties.get(property::driveRpm).value * radiansPerSecondPerRpm,
                 .torque = stall.value_or(properties.get(property::driveMaxTorque)).value,
                 .angle = toRadians(angle.value_or(Degrees(0)))};
}

class Compiler {
public:
    Compiler(const Layout& layout, const Structure& structure) : layout_(layout), structure_(structure) {}

    CompiledModel run(BodyIndex held) {
        addBodies(held);
        bearingsOn_.resize(mechanism().bodies.size());
        assemblies_.reset(mechanism().bodies.size());
        for (std::size_t joint = 0; joint < structure_.joints.size(); ++joint)
            addBearing(static_cast<JointIndex>(joint));
        for (const GearMesh& mesh : structure_.meshes)
            addGearing(mesh);
        mechanism().guides = guidesOf(mechanism());
        measureDepths();
        for (const Body& body : structure_.bodies)
            for (const PartIndex part : body.parts)
                addActuator(part);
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

    Vec3 snapped(const Vec3& direction) {
        for (const Vec3& known : directions_)
            if (areParallel(known, direction))
                return glm::dot(known, direction) > 0 ? known : -known;
        return directions_.emplace_back(glm::normalize(direction));
    }

    SharedAxis sharedAxis(BodyPair bodies, const Vec3& direction, const Vec3& onFirst, const Vec3& onSecond) {
        return {bodies, snapped(direction), onFirst * metresPerMillimetre - mechanism().bodies[bodies.first].centre,
                onSecond * metresPerMillimetre - mechanism().bodies[bodies.second].centre};
    }

    void addBearing(JointIndex index) {
        const Joint& joint = structure_[index];
        const BodyPair bodies{model_.idOf(joint.first), model_.idOf(joint.second)};
        if (bodies.first == bodies.second)
            return;
        Bearing bearing{sharedAxis(bodies, joint.axis.direction, seatOf(layout_[joint.firstPart], joint.axis),
                                   seatOf(layout_[joint.secondPart], joint.axis)),
                        index, joint.kind, joint.pin, joint.pinRadius * metresPerMillimetre};
        // A joint that starts beyond a limit may only move back towards it.
        if (joint.lowest && joint.kind != JointKind::Slider)
            bearing.turn.lowest = std::min(0.0, toRadians(*joint.lowest - joint.angle));
        if (joint.highest && joint.kind != JointKind::Slider)
            bearing.turn.highest = std::max(0.0, toRadians(*joint.highest - joint.angle));
        if (joint.kind != JointKind::Hinge) {
            bearing.slide = inMetres({std::min(0.0, joint.stops.from), std::max(0.0, joint.stops.to)});
            bearing.reach = inMetres(joint.reach);
        }
        bearingsOn_[bodies.first].push_back(mechanism().bearings.size());
        bearingsOn_[bodies.second].push_back(mechanism().bearings.size());
        assemblies_.merge(bodies.first, bodies.second);
        mechanism().bearings.push_back(bearing);
    }

    void addGearing(const GearMesh& mesh) {
        const BodyPair bodies{idOf(mesh.first), idOf(mesh.second)};
        if (bodies.first == bodies.second || assemblies_.find(bodies.first) != assemblies_.find(bodies.second))
            return;
        const PlacedPart& first = layout_[mesh.first];
        const PlacedPart& second = layout_[mesh.second];
        const Span firstFace = first.definition->teeth.front().face;
        const Span secondFace = second.definition->teeth.front().face;
        const Ray axis{first.pose.point(zAxis * firstFace.middle()), first.pose.direction(zAxis)};
        const Vec3 middle = second.pose.point(zAxis * secondFace.middle());
        const Millimetres offset = axis.along(middle);
        const Millimetres faces = (firstFace.length() + secondFace.length()) / 2;
        const double radiusPerTooth =
            axis.distanceTo(middle) * metresPerMillimetre / (mesh.firstTeeth + mesh.secondTeeth);
        mechanism().gearings.push_back(
            {sharedAxis(bodies, axis.direction, axis.origin, middle - axis.direction * offset),
             {mesh.first, mesh.second},
             radiusPerTooth * mesh.firstTeeth,
             radiusPerTooth * mesh.secondTeeth,
             2 * pi * radiusPerTooth,
             inMetres({-faces - offset, faces - offset}),
             static_cast<std::size_t>(&mesh - structure_.meshes.data())});
    }

    /// How many joints lie between each body and the ground.
    void measureDepths() {
        depths_.assign(mechanism().bodies.size(), infinity);
        depths_[ground] = 0;
        BodyIds queue{ground};
        for (std::size_t next = 0; next < queue.size(); ++next)
            for (const std::size_t index : bearingsOn_[queue[next]]) {
                const BodyPair pair = mechanism().bearings[index].bodies;
                const BodyId other = pair.first == queue[next] ? pair.second : pair.first;
                if (depths_[other] == infinity) {
                    depths_[other] = depths_[queue[next]] + 1;
                    queue.push_back(other);
                }
            }
    }

    /// The body that `body` turns in about `axis`: the nearest to the ground, else the heaviest.
    std::optional<BodyId> carrierOf(BodyId body, const Vec3& axis) {
        std::optional<BodyId> best;
        const auto rank = [&](BodyId id) { return std::pair(depths_[id], -mechanism().bodies[id].mass); };
        const auto consider = [&](BodyId other) {
            if (other != body && (!best || rank(other) < rank(*best)))
                best = other;
        };
        for (const std::size_t index : bearingsOn_[body]) {
            const Bearing& bearing = mechanism().bearings[index];
            if (!areParallel(bearing.axis, axis))
                continue;
            consider(bearing.bodies.first);
            consider(bearing.bodies.second);
            // Every strip on a pivot bolt turns against every other, whichever of them holds the bolt.
            if (layout_[bearing.pin].definition->isBolt())
                for (const std::size_t other : bearingsOn_[bearing.bodies.first])
                    if (mechanism().bearings[other].pin == bearing.pin)
                        consider(mechanism().bearings[other].bodies.second);
        }
        return best;
    }

    std::optional<BodyId> namedOpponent(const PlacedPart& part) const {
        if (const NodeId id = part.node->get(property::against))
            for (const Body& body : structure_.bodies)
                for (const PartIndex other : body.parts)
                    if (layout_[other].node->id == id && layout_[other].instances == part.instances)
                        return idOf(other);
        return std::nullopt;
    }

    void addActuator(PartIndex index) {
        const PlacedPart& part = layout_[index];
        const Properties& properties = part.node->properties;
        Actuator actuator{.part = index,
                          .drive = driveOf(properties),
                          .load = properties.get(property::loadTorque).value,
                          .brake = properties.get(property::brakeTorque).value};
        if (!actuator.drive && actuator.load == 0 && actuator.brake == 0)
            return;
        actuator.axis = snapped(part.pose.direction(zAxis));
        std::optional<BodyId> opponent = namedOpponent(part);
        // On a pivot bolt it works that pivot.
        if (const auto joint = std::ranges::find(structure_.joints, index, &Joint::pin);
            !opponent && part.definition->isBolt() && joint != structure_.joints.end())
            opponent = idOf(joint->secondPart);
        if (!opponent && idOf(index) != ground)
            opponent = carrierOf(idOf(index), actuator.axis);
        if (!opponent || *opponent == idOf(index)) {
            model_.unopposed.push_back(index);
            return;
        }
        actuator.bodies = {*opponent, idOf(index)};
        mechanism().actuators.push_back(actuator);
    }

    const Layout& layout_;
    const Structure& structure_;
    CompiledModel model_;
    std::vector<Vec3> directions_;
    std::vector<std::vector<std::size_t>> bearingsOn_;
    DisjointSets assemblies_;
    std::vector<double> depths_;
};

} // namespace

CompiledModel compile(const Layout& layout, const Structure& structure, BodyIndex held) {
    return Compiler(layout, structure).run(held);
}

} // namespace trunnion::solver
