#include "core/solver/actuators.h"

#include "core/assembly/drives.h"
#include "core/assembly/placings.h"
#include "core/model/node_properties.h"
#include "core/model/transmission_properties.h"
#include "core/solver/seating.h"

namespace trunnion::solver {
namespace {

/// Faster than anything turns, in radians a second.
constexpr double endlessSpeed = 1e5;

Drive driveOf(const DriveSpec& spec) {
    Drive drive{{spec.rpm.value * radiansPerSecondPerRpm, toRadians(spec.servoAngle.value_or(Degrees(0))), spec.powered,
                 spec.offAfter.value_or(Seconds(infinity)).value}};
    drive.torque = spec.curve.empty() ? spec.stallTorque.value_or(spec.maxTorque).value : spec.curve[0].torque.value;
    if (spec.servoAngle) {
        drive.kind = Drive::Kind::Servo;
        return drive;
    }
    for (const TorquePoint& point : spec.curve)
        drive.curve.emplace_back(point.rpm.value * radiansPerSecondPerRpm, point.torque.value);
    if (spec.turns) {
        drive.winding = std::max(*spec.turns, 1e-9) * 2 * pi;
        if (!spec.stallTorque && drive.curve.empty())
            drive.curve = {{endlessSpeed, drive.torque}};
    }
    if (spec.stallTorque || !drive.curve.empty())
        drive.kind = Drive::Kind::Motor;
    return drive;
}

Drive pushOf(const Properties& properties) {
    return {{properties.get(property::pushSpeed).value * metresPerMillimetre,
             properties.get(property::pushDistance) * metresPerMillimetre},
            Drive::Kind::Servo,
            properties.get(property::pushMaxForce).value};
}

/// A bolt, or a moulded pin, which belongs to one of the parts that it joins.
bool isPivot(const PartDefinition& part) {
    return part.isBolt() ||
           (part.teeth.empty() && std::ranges::count(part.sockets, SocketType::Peg, &Socket::type) > 0);
}

class ActuatorFinder {
public:
    ActuatorFinder(CompiledModel& model, const Layout& layout, const Structure& structure)
        : model_(model), mechanism_(model.mechanism), layout_(layout), structure_(structure),
          bearingsOn_(bearingsOnBodies(mechanism_)) {
        for (const Body& body : structure.bodies)
            parts_.insert(parts_.end(), body.parts.begin(), body.parts.end());
        for (const PartIndex part : parts_)
            if (const NodeId opponent = layout[part].node->get(property::against))
                placings_.try_emplace(opponent);
        findPlacings(layout, parts_, placings_);
        measureDepths();
    }

    PartIndices run() {
        std::unordered_map<PartIndex, DriveSpec> specs;
        for (const DriveSpec& spec : drivesAmong(layout_, parts_))
            specs.try_emplace(spec.part, spec);
        for (const PartIndex part : parts_) {
            const Properties& properties = layout_[part].node->properties;
            Actuator turner{.part = part,
                            .load = properties.get(property::loadTorque).value,
                            .brake = properties.get(property::brakeTorque).value};
            const auto spec = specs.find(part);
            if (spec != specs.end())
                turner.drive = driveOf(spec->second);
            if (turner.drive || turner.load != 0 || turner.brake != 0)
                add(turner, spec != specs.end() ? spec->second.owner : part);
            if (properties.find(property::pushDistance))
                add({.part = part, .pushes = true, .drive = pushOf(properties)}, part);
        }
        return std::move(unopposed_);
    }

private:
    [[nodiscard]] BodyId idOf(PartIndex part) const { return model_.idOf(structure_.bodyOf(part)); }

    /// How many joints lie between each body and the ground.
    void measureDepths() {
        depths_.assign(mechanism_.bodies.size(), infinity);
        depths_[ground] = 0;
        BodyIds queue{ground};
        for (std::size_t next = 0; next < queue.size(); ++next)
            for (const Bearing* bearing : bearingsOn_[queue[next]]) {
                const BodyPair pair = bearing->bodies;
                const BodyId other = pair.first == queue[next] ? pair.second : pair.first;
                if (depths_[other] == infinity) {
                    depths_[other] = depths_[queue[next]] + 1;
                    queue.push_back(other);
                }
            }
    }

    /// The body that `body` turns or slides in on the actuator's axis: the nearest to the ground, else the heaviest.
    [[nodiscard]] std::optional<BodyId> carrierOf(BodyId body, const Actuator& actuator) const {
        std::optional<BodyId> best;
        const auto rank = [&](BodyId id) { return std::pair(depths_[id], -mechanism_.bodies[id].mass); };
        const auto consider = [&](BodyId other) {
            if (other != body && (!best || rank(other) < rank(*best)))
                best = other;
        };
        for (const Bearing* bearing : bearingsOn_[body]) {
            if (bearing->swivels() || glm::length(glm::cross(bearing->axis, actuator.axis)) > widestSkew)
                continue;
            consider(bearing->bodies.first);
            consider(bearing->bodies.second);
            // Every strip on a pivot bolt turns against every other, whichever of them holds the bolt.
            if (layout_[bearing->pin].definition->isBolt())
                for (const Bearing* other : bearingsOn_[bearing->bodies.first])
                    if (other->pin == bearing->pin)
                        consider(other->bodies.second);
        }
        return best;
    }

    /// A part of a submodel has its id in every placing. The one that is meant is in the same, or else the nearest.
    [[nodiscard]] std::optional<PartIndex> namedOpponentOf(const PlacedPart& part) const {
        const NodeId id = part.node->get(property::against);
        const auto remoteness = [&](PartIndex other) {
            return std::pair(layout_[other].instances != part.instances,
                             glm::distance(layout_[other].bounds.centre(), part.bounds.centre()));
        };
        std::optional<PartIndex> named;
        if (id)
            for (const PartIndex other : placings_.at(id))
                if (!named || remoteness(other) < remoteness(*named))
                    named = other;
        return named;
    }

    [[nodiscard]] std::optional<BodyId> opponentOf(const Actuator& actuator, PartIndex owner) const {
        if (owner != actuator.part)
            return idOf(owner);
        const PlacedPart& part = layout_[actuator.part];
        if (const std::optional<PartIndex> named = namedOpponentOf(part))
            return idOf(*named);
        // On a pivot bolt it works that pivot.
        if (isPivot(*part.definition))
            if (const auto joint = std::ranges::find(structure_.joints, actuator.part, &Joint::pin);
                joint != structure_.joints.end())
                return idOf(joint->secondPart);
        return idOf(actuator.part) == ground ? std::nullopt : carrierOf(idOf(actuator.part), actuator);
    }

    void add(Actuator actuator, PartIndex owner) {
        const PlacedPart& part = layout_[actuator.part];
        const BodyId body = idOf(actuator.part);
        const Ray& own = part.definition->axle;
        const Ray axle =
            trueAxis(mechanism_, bearingsOn_, body, {part.pose.point(own.origin), part.pose.direction(own.direction)});
        actuator.axis = model_.directions.snapped(axle.direction);
        actuator.owner = owner;
        const std::optional<BodyId> opponent = opponentOf(actuator, owner);
        if (!opponent || *opponent == body) {
            unopposed_.push_back(actuator.part);
            return;
        }
        const Vec3 point = axle.origin * metresPerMillimetre;
        actuator.bodies = {*opponent, body};
        actuator.onFirst = point - mechanism_.bodies[*opponent].centre;
        actuator.onSecond = point - mechanism_.bodies[body].centre;
        mechanism_.actuators.push_back(std::move(actuator));
    }

    /// The sine by which a part may sit askew in its bearing.
    static constexpr double widestSkew = 0.06;

    CompiledModel& model_;
    Mechanism& mechanism_;
    const Layout& layout_;
    const Structure& structure_;
    BearingsOn bearingsOn_;
    PartIndices parts_;
    Placings placings_; ///< Of the ids that something pushes against.
    std::vector<double> depths_;
    PartIndices unopposed_;
};

} // namespace

PartIndices addActuators(CompiledModel& model, const Layout& layout, const Structure& structure) {
    return ActuatorFinder(model, layout, structure).run();
}

} // namespace trunnion::solver
