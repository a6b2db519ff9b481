#include "core/simulation/machine.h"

#include "core/solver/parallelograms.h"

namespace trunnion::solver {
namespace {

constexpr std::size_t stepsBetweenPartingChecks = 4;
/// Gears whose centres have moved apart or together by this share of a tooth's pitch no longer mesh.
constexpr double meshDepth = 0.5;

bool isInMesh(const Gearing& gearing, const BodyStates& states) {
    const Vec3 offset = offsetOf(gearing, states);
    const double along = glm::dot(offset, gearing.axis);
    const double spread = glm::length(offset - gearing.axis * along) - gearing.firstRadius - gearing.secondRadius;
    return gearing.reach.contains(along) && std::abs(spread) < meshDepth * gearing.toothPitch;
}

} // namespace

Machine::Machine(Scene& scene, Mechanism mechanism, BodyIds members, const IslandOptions& options)
    : scene_(scene), mechanism_(std::move(mechanism)), members_(std::move(members)), options_(options),
      canPart_(!mechanism_.gearings.empty() ||
               std::ranges::any_of(mechanism_.bearings, &Range::bounded, &Bearing::reach)) {
    prepare();
}

double Machine::readableUntil() const {
    if (island_)
        return island_->readableUntil();
    return awake_ ? options_.time : infinity;
}

Island* Machine::prepare() {
    if (retired_) {
        island_->sample(options_.time, scene_.snapshot);
        for (const RigidBody& body : island_->mechanism().bodies) {
            BodyState& state = scene_.snapshot.bodies[body.id];
            if (!awake_)
                state.velocity = state.spin = Vec3(0);
            scene_.states[body.id] = state;
        }
        island_.reset();
        retired_ = false;
    }
    awake_ = awake_ && !members_.empty();
    if (awake_ && !island_) {
        const Mechanism moving = mechanism_.only(members_);
        island_ = Island::make(moving, moving.pick(scene_.states), options_);
    }
    return island_.get();
}

void Machine::step() {
    if (prepare() != nullptr && attempt(island_->plannedSpan(), {}, {}))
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
    const bool checksParting = canPart_ && ++steps_ % stepsBetweenPartingChecks == 0;
    if (checksParting && !options_.collides)
        island_->writeAttempt(scene_.states);
    island_->commit();
    options_.time += span_;
    watchDrives();
    if (island_->isJammed())
        report(SimulationEventKind::Warning, Text::tr("The mechanism has jammed, and stays where it is."), {});
    if (island_->isResting() || island_->isJammed()) {
        awake_ = false;
        retire();
    } else if (checksParting)
        dropPartedJoints();
}

void Machine::sample(double time) {
    if (island_)
        island_->sample(time, scene_.snapshot);
}

void Machine::setDrive(PartIndex part, const Drive& drive, double now) {
    const auto actuator = std::ranges::find(mechanism_.actuators, part, &Actuator::part);
    if (actuator == mechanism_.actuators.end())
        return;
    actuator->drive = drive;
    if (island_ && !retired_)
        island_->setDrive(actuator - mechanism_.actuators.begin(), drive);
    wake(now);
}

void Machine::setTug(const std::optional<Tug>& tug, double now) {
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
        island_->retire();
        retired_ = true;
    }
}

void Machine::watchDrives() {
    for (std::size_t index = 0; index < mechanism_.actuators.size(); ++index) {
        const Actuator& actuator = mechanism_.actuators[index];
        if (!actuator.drive)
            continue;
        const auto change =
            watches_[actuator.part].observe(options_.time, *actuator.drive, island_->driveStatus(index));
        if (change == StallWatch::Change::Stalled)
            scene_.events.push_back(
                stallEvent(scene_, options_.time, actuator, island_->obstacleOf(index, surroundings_)));
        else if (change == StallWatch::Change::Resumed)
            report(SimulationEventKind::Resumed,
                   Text::tr("%1 is no longer stalled.").arg(scene_.labelOf(actuator.part)), {actuator.part});
    }
}

void Machine::dropPartedJoints() {
    const BodyStates states = mechanism_.pick(scene_.states);
    std::set<std::pair<BodyId, BodyId>> parted;
    std::erase_if(mechanism_.bearings, [&](const Bearing& bearing) {
        if (!bearing.reach.bounded() || bearing.reach.contains(glm::dot(offsetOf(bearing, states), bearing.axis)))
            return false;
        parted.insert(std::minmax(bearing.bodies.first, bearing.bodies.second));
        scene_.partingTimes[slot(bearing.joint)] = options_.time;
        report(SimulationEventKind::CameApart,
               Text::tr("%1 has slid out of its holes.").arg(scene_.labelOf(bearing.pin)), {bearing.pin});
        return true;
    });
    const std::size_t unmeshed = std::erase_if(mechanism_.gearings, [&](const Gearing& gearing) {
        if (isInMesh(gearing, states))
            return false;
        const auto [first, second] = gearing.gears;
        report(SimulationEventKind::CameApart,
               Text::tr("%1 has come out of mesh with %2.").arg(scene_.labelOf(first)).arg(scene_.labelOf(second)),
               {first, second});
        return true;
    });
    if (parted.empty() && unmeshed == 0)
        return;
    retire();
    // What pushed against the lost bearings has nothing to push against, and the parallelograms may be broken.
    std::erase_if(mechanism_.actuators, [&](const Actuator& actuator) {
        return parted.contains(std::minmax(actuator.bodies.first, actuator.bodies.second));
    });
    mechanism_.guides = guidesOf(mechanism_);
}

void Machine::report(SimulationEventKind kind, Text text, PartIndices parts) {
    scene_.events.push_back({kind, Seconds(options_.time), std::move(text), std::move(parts)});
}

} // namespace trunnion::solver
