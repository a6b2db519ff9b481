#include "core/simulation/stall_watch.h"

namespace trunnion::solver {
namespace {

constexpr double spell = 0.1;
/// A drive that manages less than this share of its speed is getting nowhere, unless it is still gathering speed.
constexpr double leastProgress = 0.01;

/// Clockwork that stops with less than this share of its turns left has simply run down.
constexpr double runDown = 0.5;

Text reasonFor(Obstacle::Kind kind, bool pushes) {
    switch (kind) {
    case Obstacle::Kind::Part:
        return Text::tr("%1 has stalled: %2 has run into %3.");
    case Obstacle::Kind::Floor:
        return Text::tr("%1 has stalled: %2 is pressing on the floor.");
    case Obstacle::Kind::Limit:
        return Text::tr("%1 has stalled: the joint on %2 has reached its stop.");
    case Obstacle::Kind::Brake:
        return Text::tr("%1 has stalled: the brake on %2 holds it.");
    case Obstacle::Kind::Drive:
        return Text::tr("%1 has stalled: the drive on %2 works against it.");
    case Obstacle::Kind::Pawl:
        return Text::tr("%1 has stalled: it turns a ratchet against %2.");
    case Obstacle::Kind::Worm:
        return Text::tr("%1 has stalled: %2 cannot be turned by its wheel. Drive the worm instead.");
    case Obstacle::Kind::Lock:
        return Text::tr("%1 has stalled: the mechanism is locked, or its links can reach no further.");
    case Obstacle::Kind::Load:
        break;
    }
    return pushes ? Text::tr("%1 has stalled: pushing it needs more than %2 N.")
                  : Text::tr("%1 has stalled: its load needs more than %2 N·m.");
}

} // namespace

StallWatch::Change StallWatch::observe(double time, const Drive& drive, const DriveStatus& status) {
    // It is waiting for saturation to last, or once stalled, for it to stay away.
    if (status.saturated == stalled_ || !since_) {
        since_ = status.saturated == stalled_ ? std::nullopt : std::optional(time);
        startAngle_ = status.angle;
        lastProgress_ = 0;
        return Change::None;
    }
    if (time - *since_ < spell)
        return Change::None;
    const double progress = (status.angle - startAngle_) * (status.torque < 0 ? -1 : 1) / (time - *since_);
    const bool stuck = progress <= std::max(1e-4, std::min(lastProgress_, leastProgress * std::abs(drive.speed)));
    since_ = time;
    startAngle_ = status.angle;
    lastProgress_ = progress;
    if (!stalled_ && !stuck)
        return Change::None;
    stalled_ = !stalled_;
    return stalled_ ? Change::Stalled : Change::Resumed;
}

SimulationEvent stallEvent(const Scene& scene, double time, const Actuator& actuator, const DriveStatus& status,
                           const Obstacle& obstacle) {
    const Text label = scene.labelOf(actuator.owner);
    if (status.wound < runDown)
        return {SimulationEventKind::RanDown,
                Seconds(time),
                Text::tr("The clockwork of %1 has run down.").arg(label),
                {actuator.part}};
    SimulationEvent event{SimulationEventKind::Stalled,
                          Seconds(time),
                          reasonFor(obstacle.kind, actuator.pushes).arg(label),
                          {actuator.part}};
    for (const PartIndex part : obstacle.parts) {
        event.text = event.text.arg(scene.labelOf(part));
        event.parts.push_back(part);
    }
    if (obstacle.kind == Obstacle::Kind::Load)
        event.text = event.text.arg(actuator.drive->torque * status.wound);
    return event;
}

} // namespace trunnion::solver
