#include "core/simulation/machine.h"

#include "core/solver/meshing.h"
#include "core/solver/parallelograms.h"

namespace trunnion::solver {
namespace {

/// Gears stay in mesh this much beyond where they come into it, so that they do not chatter at the edge.
constexpr double meshMargin = 1e-5;
/// How late a control may act before long, driven steps are taken back for it.
constexpr double longestLead = 0.025;

bool hasParted(const Bearing& bearing, const BodyStates& states) {
    return bearing.reach.bounded() && !bearing.reach.contains(glm::dot(offsetOf(bearing, states), bearing.axis));
}

bool hasLeftMesh(const Gearing& gearing, const BodyStates& states) {
    return !isEngaged(gearing, states, meshMargin);
}

bool hasEnteredMesh(const Gearing& gearing, const BodyStates& states) {
    return isEngaged(gearing, states, 0);
}

std::size_t stepsBetweenChecksOf(const Mechanism& mechanism) {
    const bool slides = std::ranges::any_of(mechanism.bearings, &Bearing::slides);
    if (mechanism.gearings.empty() && mechanism.idleGearings.empty())
        return slides ? 4 : 0;
    return slides ? 1 : 4;
}

/// Takes the elements that pass a test out of a list.
template <class Element>
std::vector<Element> extract(std::vector<Element>& elements, const auto& test, const BodyStates& states) {
    std::vector<Element> taken;
    std::erase_if(elements, [&](const Element& element) {
        const bool passes = test(element, states);
        if (passes)
            taken.push_back(element);
        return passes;
    });
    return taken;
}

} // namespace

Machine::Machine(Scene& scene, Mechanism mechanism, BodyIds members, const IslandOptions& options)
    : scene_(scene), mechanism_(std::move(mechanism)), members_(std::move(members)), options_(options),
      stepsBetweenChecks_(stepsBetweenChecksOf(mechanism_)) {
    prepare();
}

double Machine::readableUntil() const {
    if (island_ && !retired_)
        return island_->readableUntil();
    return awake_ || retired_ ? options_.time : infinity;
}

Island* Machine::prepare() {
    if (retired_) {
        sample(options_.time);
        for (const RigidBody& body : island_->mechanism().bodies) {
            BodyState& state = scene_.snapshot.bodies[body.id];
            if (!awake_)
                state.velocity = state.spin = Vec3(0);
            scene_.states[body.id] = state;
        }
        island_.reset();
        retired_ = false;
        const BodyStates states = mechanism_.pick(scene_.states);
        dropPartedBearings(states);
        shiftGears(states);
        if (isPowerCutDue())
            cutPower();
    }
    awake_ = awake_ && !members_.empty();
    if (awake_ && !island_) {
        const Mechanism moving = mechanism_.only(members_);
        island_ = Island::make(moving, moving.pick(scene_.states), options_);
        options_.jolted = false;
    }
    return island_.get();
}

double Machine::plannedSpan() const {
    return std::min(island_->plannedSpan(), std::max(powerCut_ - options_.time, 1e-4));
}

void Machine::step() {
    if (prepare() != nullptr && attempt(plannedSpan(), {}, {}))
        commit();
}

bool Machine::attempt(double span, std::span<Contact> contacts, std::span<const Push> pushes) {
    surroundings_ = {contacts, pushes};
    if (tug_ && ownIdOf(tug_->body) != ground)
        surroundings_.tug = {ownIdOf(tug_->body), tug_->point, tug_->target};
    span_ = span;
    return island_->attempt(span, surroundings_);
}

void Machine::commit() {
    const bool checksParting = stepsBetweenChecks_ > 0 && ++steps_ % stepsBetweenChecks_ == 0;
    if (checksParting && !options_.collides)
        island_->writeAttempt(scene_.states);
    island_->commit();
    options_.time += span_;
    watchDrives();
    if (island_->isJammed())
        report(SimulationEventKind::Warning,
               Text::tr("The mechanism has jammed, and stays where it is. Reset, and look in the Problems panel."), {});
    awake_ = (!island_->isResting() || powerCut_ < infinity) && !island_->isJammed();
    if (!awake_ || isPowerCutDue() || (checksParting && partsOrShifts(mechanism_.pick(scene_.states))))
        retire();
}

void Machine::sample(double time) {
    if (retired_ && time > island_->readableUntil())
        island_->finish();
    if (island_)
        island_->sample(time, scene_.snapshot);
}

void Machine::obey(ActuatorKey key, const DriveOrder& order, double now) {
    const auto actuator = std::ranges::find(mechanism_.actuators, key, &Actuator::key);
    if (actuator == mechanism_.actuators.end())
        return;
    rewind(now);
    if (actuator->drive->powered != order.powered)
        retire();
    actuator->drive->obey(order);
    powerCut_ = nextPowerCut();
    if (island_ && !retired_)
        island_->obey(actuator - mechanism_.actuators.begin(), order);
    wake(now);
}

void Machine::setTug(const std::optional<Tug>& tug, double now) {
    if (tug && !tug_)
        rewind(now);
    tug_ = tug;
    if (tug && ownIdOf(tug->body) != ground)
        wake(now);
}

void Machine::restart(BodyIds members, double now) {
    retire();
    wake(now);
    members_ = std::move(members);
}

BodyId Machine::ownIdOf(BodyId body) const {
    const auto found =
        std::ranges::lower_bound(members_, body, {}, [&](BodyId id) { return mechanism_.bodies[id].id; });
    return found != members_.end() && mechanism_.bodies[*found].id == body ? found - members_.begin() + 1 : ground;
}

void Machine::wake(double now) {
    if (!island_)
        options_.time = std::max(options_.time, now);
    awake_ = true;
}

void Machine::retire() {
    if (island_ && !retired_) {
        island_->handOver(mechanism_);
        retired_ = true;
    }
}

bool Machine::rewind(double now) {
    const bool worthIt =
        island_ && (options_.motionOnly || (island_->wasDriven() && options_.time >= now + longestLead));
    if (!worthIt)
        return false;
    sample(now);
    if (!retired_)
        island_->handOver(mechanism_);
    for (const RigidBody& body : island_->mechanism().bodies)
        scene_.states[body.id] = scene_.snapshot.bodies[body.id];
    island_.reset();
    retired_ = false;
    options_.time = now;
    awake_ = true;
    return true;
}

void Machine::watchDrives() {
    for (std::size_t index = 0; index < mechanism_.actuators.size(); ++index) {
        const Actuator& actuator = mechanism_.actuators[index];
        if (!actuator.drive)
            continue;
        const DriveStatus status = island_->driveStatus(index);
        const auto change = watches_[actuator.key()].observe(options_.time, *actuator.drive, status);
        if (change == StallWatch::Change::Stalled)
            scene_.events.push_back(
                stallEvent(scene_, options_.time, actuator, status, island_->obstacleOf(index, surroundings_)));
        else if (change == StallWatch::Change::Resumed && actuator.drive->powered)
            report(SimulationEventKind::Resumed,
                   Text::tr("%1 is no longer stalled.").arg(scene_.labelOf(actuator.owner)), {actuator.part});
    }
}

double Machine::nextPowerCut() const {
    double first = infinity;
    for (const Actuator& actuator : mechanism_.actuators)
        if (actuator.drive && actuator.drive->powered)
            first = std::min(first, actuator.drive->offAt);
    return first;
}

bool Machine::partsOrShifts(const BodyStates& states) const {
    const auto any = [&](const auto& elements, auto test) {
        return std::ranges::any_of(elements, [&](const auto& element) { return test(element, states); });
    };
    return any(mechanism_.bearings, hasParted) || any(mechanism_.gearings, hasLeftMesh) ||
           any(mechanism_.idleGearings, hasEnteredMesh);
}

void Machine::cutPower() {
    for (Actuator& actuator : mechanism_.actuators)
        if (actuator.drive && actuator.drive->offAt <= powerCut_)
            actuator.drive->powered = false;
    powerCut_ = nextPowerCut();
}

void Machine::dropPartedBearings(const BodyStates& states) {
    const std::vector<Bearing> parted = extract(mechanism_.bearings, hasParted, states);
    for (const Bearing& bearing : parted) {
        scene_.partingTimes[slot(bearing.joint)] = options_.time;
        report(SimulationEventKind::CameApart,
               Text::tr("%1 has slid out of its holes.").arg(scene_.labelOf(bearing.pin)), {bearing.pin});
        // What pushed against it has nothing to push against.
        std::erase_if(mechanism_.actuators, [&](const Actuator& actuator) {
            return std::minmax(actuator.bodies.first, actuator.bodies.second) ==
                   std::minmax(bearing.bodies.first, bearing.bodies.second);
        });
    }
    if (!parted.empty())
        mechanism_.guides = guidesOf(mechanism_);
}

void Machine::shiftGears(const BodyStates& states) {
    const std::vector<Gearing> out = extract(mechanism_.gearings, hasLeftMesh, states);
    const std::vector<Gearing> in = extract(mechanism_.idleGearings, hasEnteredMesh, states);
    const auto shift = [&](const Gearing& gearing, bool engaged) {
        const auto [first, second] = gearing.gears;
        (engaged ? mechanism_.gearings : mechanism_.idleGearings).push_back(gearing);
        scene_.meshChanges.push_back({options_.time, gearing.gears, engaged});
        const Text text =
            engaged ? Text::tr("%1 has come into mesh with %2.") : Text::tr("%1 has come out of mesh with %2.");
        report(engaged ? SimulationEventKind::Engaged : SimulationEventKind::CameApart,
               text.arg(scene_.labelOf(first)).arg(scene_.labelOf(second)), {first, second});
        options_.jolted = options_.jolted || engaged;
    };
    for (const Gearing& gearing : out)
        shift(gearing, false);
    for (const Gearing& gearing : in)
        shift(gearing, true);
}

void Machine::report(SimulationEventKind kind, Text text, PartIndices parts) {
    scene_.events.push_back({kind, Seconds(options_.time), std::move(text), std::move(parts)});
}

} // namespace trunnion::solver
