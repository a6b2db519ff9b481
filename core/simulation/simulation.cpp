#include "core/simulation/simulation.h"

#include "core/model/node_properties.h"
#include "core/model/transmission_properties.h"
#include "core/simulation/contact_world.h"

namespace trunnion {

using namespace solver;

namespace {

/// How much simulated time may pass before a request to stop is heard.
constexpr double stopInterval = 2e-3;

Millimetres floorUnder(const Layout& layout) {
    Millimetres lowest = 0;
    for (const PartIndex index : layout.all())
        if (const PlacedPart& part = layout[index]; !part.definition->item && part.bounds.min.z < lowest + 1)
            for (const Solid& solid : part.definition->solids)
                lowest = std::min(lowest, solid.bounds(part.pose).min.z);
    return lowest;
}

} // namespace

SimulationSettings SimulationSettings::from(const Properties& settings) {
    return {.contacts = settings.get(property::contacts),
            .jointFriction = settings.get(property::jointFriction),
            .gearEfficiency = settings.get(property::gearEfficiency),
            .motionOnly = settings.get(property::motionOnly)};
}

struct Simulation::State {
    Scene scene;
    std::vector<Degrees> startAngles;     ///< By JointIndex.
    std::vector<const Bearing*> bearings; ///< By JointIndex.
    std::vector<Actuator> drives;         ///< As they have been set.
    std::optional<Millimetres> floor;
    std::vector<std::unique_ptr<Timeline>> timelines;
    double now = 0;
    std::optional<double> sampled;

    const Snapshot& snapshot() {
        if (sampled != now)
            for (const auto& timeline : timelines)
                timeline->sample(now);
        sampled = now;
        return scene.snapshot;
    }

    [[nodiscard]] Pose poseOf(PartIndex part, const BodyState& state) const {
        return motionOf(scene.whole.bodies[scene.bodyOfSlot[slot(part)]], state) * scene.layout[part].pose;
    }

    /// Changes the order of a drive, if there is one.
    void order(ActuatorKey key, const std::function<void(DriveOrder&)>& change) {
        const auto actuator = std::ranges::find(drives, key, &Actuator::key);
        if (actuator == drives.end())
            return;
        DriveOrder& order = *actuator->drive;
        if (order.offAt <= now)
            order.offAt = infinity;
        change(order);
        for (const auto& timeline : timelines)
            timeline->obey(key, order, now);
    }

    void addTimelines(const SimulationSettings& settings) {
        const IslandOptions options =
            settings.motionOnly ? IslandOptions{.shortcuts = settings.shortcuts, .motionOnly = true}
                                : IslandOptions{0, settings.jointFriction, settings.contacts, settings.shortcuts};
        if (options.collides) {
            floor = floorUnder(scene.layout);
            timelines.push_back(std::make_unique<ContactWorld>(scene, Floor{*floor, settings.land}, options));
            return;
        }
        const std::vector<BodyIds> islands = scene.whole.islands();
        for (Mechanism& island : scene.whole.split(islands)) {
            BodyIds members(island.bodies.size() - 1);
            std::iota(members.begin(), members.end(), 1);
            timelines.push_back(std::make_unique<Machine>(scene, std::move(island), std::move(members), options));
        }
    }
};

Simulation::Simulation(const Layout& layout, const Structure& structure, const SimulationSettings& settings)
    : state_(std::make_unique<State>(sceneOf(layout, structure, settings))) {
    for (const Joint& joint : structure.joints)
        state_->startAngles.push_back(joint.angle);
    state_->bearings.resize(structure.joints.size(), nullptr);
    for (const Bearing& bearing : state_->scene.whole.bearings)
        state_->bearings[slot(bearing.joint)] = &bearing;
    for (const Actuator& actuator : state_->scene.whole.actuators)
        if (actuator.drive)
            state_->drives.push_back(actuator);
    state_->addTimelines(settings);
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation& Simulation::operator=(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::advanceTo(Seconds time, const std::stop_token& stop) {
    double readable = state_->now;
    while (state_->now < time.value && !stop.stop_requested()) {
        state_->now = std::min(time.value, std::max(state_->now + stopInterval, readable));
        readable = infinity;
        for (const auto& timeline : state_->timelines) {
            while (timeline->readableUntil() < state_->now)
                timeline->step();
            readable = std::min(readable, timeline->readableUntil());
        }
    }
}

Seconds Simulation::time() const {
    return Seconds(state_->now);
}

bool Simulation::asleep() const {
    return std::ranges::all_of(state_->timelines, [](const auto& each) { return each->readableUntil() == infinity; });
}

std::optional<Millimetres> Simulation::floor() const {
    return state_->floor;
}

PartPoses Simulation::poses() const {
    const Snapshot& snapshot = state_->snapshot();
    PartPoses poses;
    for (std::size_t index = 0; index < state_->scene.bodyOfSlot.size(); ++index)
        if (const BodyId body = state_->scene.bodyOfSlot[index]; body != ground)
            poses.push_back({PartIndex(index), state_->poseOf(PartIndex(index), snapshot.bodies[body])});
    return poses;
}

PartReading Simulation::read(PartIndex part) const {
    const Snapshot& snapshot = state_->snapshot();
    const BodyState& state = snapshot.bodies[state_->scene.bodyOfSlot[slot(part)]];
    const Pose pose = state_->poseOf(part, state);
    const Vec3 arm = pose.position - state.position / metresPerMillimetre;
    const Vec3& axle = state_->scene.layout[part].definition->axle.direction;
    const auto clockwork = snapshot.wound.find(part);
    return {pose,
            state.velocity / metresPerMillimetre + glm::cross(state.spin, arm),
            state.spin,
            fromRadians(glm::dot(state.turned, state_->scene.layout[part].pose.direction(axle))),
            Rpm(glm::dot(state.spin, pose.direction(axle)) / radiansPerSecondPerRpm),
            NewtonMetres(snapshot.driveTorques[slot(part)]),
            clockwork == snapshot.wound.end() ? 1 : clockwork->second};
}

JointReading Simulation::read(JointIndex joint) const {
    const Bearing* bearing = state_->bearings[slot(joint)];
    JointReading reading{.angle = state_->startAngles[slot(joint)],
                         .engaged = state_->now <= state_->scene.partingTimes[slot(joint)]};
    if (bearing == nullptr || !reading.engaged)
        return reading;
    const Snapshot& snapshot = state_->snapshot();
    const BodyState& first = snapshot.bodies[bearing->bodies.first];
    const BodyState& second = snapshot.bodies[bearing->bodies.second];
    const Vec3 axis = first.rotation * bearing->axis;
    const Vec3 point = second.position + second.rotation * bearing->onSecond;
    const auto velocityOf = [&](const BodyState& body) {
        return body.velocity + glm::cross(body.spin, point - body.position);
    };
    const Vec3 offset = offsetOf(*bearing, snapshot.bodies) / metresPerMillimetre;
    const Vec3 slideAxis = slideAxisOf(*bearing, snapshot.bodies);
    if (bearing->slides()) {
        reading.slide = glm::dot(offset, slideAxis);
        reading.slideSpeed =
            glm::dot(velocityOf(second) - velocityOf(first), first.rotation * slideAxis) / metresPerMillimetre;
    }
    reading.angle += fromRadians(angleBetween(first, second, bearing->axis));
    reading.rpm = Rpm(glm::dot(second.spin - first.spin, axis) / radiansPerSecondPerRpm);
    reading.force = Newtons(snapshot.bearings[slot(joint)].force);
    reading.torque = NewtonMetres(snapshot.bearings[slot(joint)].torque);
    reading.gap = glm::length(offset - slideAxis * reading.slide);
    return reading;
}

RouteReading Simulation::readRoute(PartIndex flexible) const {
    const auto& tethers = state_->snapshot().tethers;
    const auto found = tethers.find(flexible);
    if (found == tethers.end())
        return {};
    const auto [tension, length, slack] = found->second;
    return {Newtons(tension), length / metresPerMillimetre, std::max(0.0, slack) / metresPerMillimetre};
}

bool Simulation::areEngaged(PartIndex first, PartIndex second) const {
    bool engaged = false;
    for (const MeshChange& change : state_->scene.meshChanges)
        if (change.time < state_->now && std::minmax(change.gears[0], change.gears[1]) == std::minmax(first, second))
            engaged = change.engaged;
    return engaged;
}

Energies Simulation::energies() const {
    const Snapshot& snapshot = state_->snapshot();
    Energies energies;
    for (const RigidBody& body : state_->scene.whole.bodies) {
        const BodyState& state = snapshot.bodies[body.id];
        const Vec3 spin = glm::conjugate(state.rotation) * state.spin;
        energies.kinetic +=
            Joules((body.mass * glm::dot(state.velocity, state.velocity) + glm::dot(spin, body.inertia * spin)) / 2);
        energies.potential += Joules(body.mass * glm::dot(state_->scene.whole.gravity, body.centre - state.position));
    }
    const auto store = [&](double stiffness, double stretch, double atFirst) {
        energies.potential += Joules(stiffness * (stretch * stretch - atFirst * atFirst) / 2);
    };
    for (const Tether& tether : state_->scene.whole.tethers) {
        const double least = tether.pushes ? -infinity : 0;
        store(tether.stretches() ? tether.stiffness() : 0,
              std::max(least, -snapshot.tethers.at(tether.route.part).slack),
              std::max(least, tether.route.length * metresPerMillimetre - tether.restLength()));
    }
    for (const Bearing& bearing : state_->scene.whole.bearings)
        if (bearing.stiffness > 0)
            store(bearing.stiffness, glm::dot(offsetOf(bearing, snapshot.bodies), bearing.axis), 0);
    return energies;
}

std::vector<SimulationEvent> Simulation::takeEvents() {
    std::vector<SimulationEvent>& events = state_->scene.events;
    std::ranges::stable_sort(events, {}, &SimulationEvent::time);
    const auto end = std::ranges::upper_bound(events, time(), {}, &SimulationEvent::time);
    std::vector<SimulationEvent> due(events.begin(), end);
    events.erase(events.begin(), end);
    return due;
}

std::vector<DriveControl> Simulation::drives() const {
    std::vector<DriveControl> controls;
    for (const Actuator& actuator : state_->drives)
        if (const Drive& drive = *actuator.drive; !actuator.pushes)
            controls.push_back(
                {actuator.part, Rpm(drive.speed / radiansPerSecondPerRpm),
                 drive.kind == Drive::Kind::Servo ? std::optional(fromRadians(drive.angle)) : std::nullopt,
                 drive.powered && state_->now < drive.offAt});
    return controls;
}

void Simulation::control(const DriveControl& drive) {
    state_->order({drive.part, false}, [&](DriveOrder& order) {
        order.speed = drive.rpm.value * radiansPerSecondPerRpm;
        order.powered = drive.powered;
        if (drive.servoAngle)
            order.angle = toRadians(*drive.servoAngle);
    });
}

std::vector<PushControl> Simulation::pushes() const {
    std::vector<PushControl> controls;
    for (const Actuator& actuator : state_->drives)
        if (actuator.pushes)
            controls.push_back({actuator.part, actuator.drive->angle / metresPerMillimetre});
    return controls;
}

void Simulation::control(const PushControl& push) {
    state_->order({push.part, true}, [&](DriveOrder& order) { order.angle = push.distance * metresPerMillimetre; });
}

void Simulation::pull(const std::optional<Pull>& pull) {
    std::optional<Tug> tug;
    if (const BodyId body = pull ? state_->scene.bodyOfSlot[slot(pull->part)] : ground; body != ground) {
        const Vec3 point = state_->scene.layout[pull->part].pose.point(pull->point) * metresPerMillimetre;
        tug = {body, point - state_->scene.whole.bodies[body].centre, pull->target * metresPerMillimetre};
    }
    for (const auto& timeline : state_->timelines)
        timeline->setTug(tug, state_->now);
}

} // namespace trunnion
