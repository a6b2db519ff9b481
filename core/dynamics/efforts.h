#pragma once

#include "core/dynamics/island.h"
#include "core/dynamics/motor_lines.h"
#include "core/dynamics/tether_rows.h"

namespace trunnion::solver {

/// A limited torque or force that belongs to the mechanism.
struct Effort {
    enum class Kind { Drive, Brake, Limit, Stop, Spring, Pawl, Tension, Grip };
    Kind kind = Kind::Drive;
    /// The actuator of a drive or brake; the bearing of a limit, stop or spring; else the pawl or the tether.
    std::size_t owner = 0;
};

/// Turns drives, brakes, limits, stops, springs, pawls and cords into the first bounded rows of each step.
template <class Space>
class Efforts {
public:
    using Places = typename Linkage<Space>::Places;
    using Bounded = BoundedRow<Space::size>;
    using Kind = Effort::Kind;

    Efforts(const Mechanism& mechanism, const IslandOptions& options)
        : driveEfforts_(mechanism.actuators.size()), motors_(mechanism.actuators.size()),
          damped_(options.jointFriction > 0) {
        for (std::size_t index = 0; index < mechanism.actuators.size(); ++index) {
            const Actuator& actuator = mechanism.actuators[index];
            drives.push_back(actuator.drive);
            driveEfforts_[index] = list_.size();
            addIf(actuator.drive.has_value(), Kind::Drive, index);
            addIf(actuator.brake > 0, Kind::Brake, index);
            if (actuator.drive)
                obey(index, *actuator.drive);
        }
        for (std::size_t index = 0; index < mechanism.bearings.size(); ++index) {
            addIf(mechanism.bearings[index].turn.bounded(), Kind::Limit, index);
            addIf(mechanism.bearings[index].slide.bounded(), Kind::Stop, index);
            addIf(mechanism.bearings[index].stiffness > 0, Kind::Spring, index);
        }
        for (std::size_t index = 0; index < mechanism.pawls.size(); ++index)
            list_.push_back({Kind::Pawl, index});
        for (const Tether& tether : mechanism.tethers) {
            const std::size_t index = tethers.size();
            tethers.push_back({tether, index, list_.size(), {damped_, options.motionOnly}});
            list_.push_back({Kind::Tension, index});
            list_.insert(list_.end(), tether.sheaves.size(), {Kind::Grip, index});
        }
        mobilities_.assign(list_.size(), infinity);
    }

    std::vector<std::optional<Drive>> drives; ///< By actuator.
    std::vector<TetherRows<Space>> tethers;

    [[nodiscard]] const std::vector<Effort>& list() const { return list_; }
    [[nodiscard]] std::size_t effortOfDrive(std::size_t actuator) const { return driveEfforts_[actuator]; }
    /// Whether any of them is a spring or a cord, whose forces follow from more than the drives' motion.
    [[nodiscard]] bool areElastic() const {
        return !tethers.empty() || std::ranges::count(list_, Kind::Spring, &Effort::kind) > 0;
    }

    void obey(std::size_t actuator, const DriveOrder& order) {
        drives[actuator]->obey(order);
        motors_[actuator] = MotorLines(*drives[actuator]);
    }

    /// The share of its greatest torque that a drive supplied.
    [[nodiscard]] double strain(std::size_t actuator, const Frame<Space>& frame) const {
        const double most = drives[actuator]->torque * drives[actuator]->wound();
        return !drives[actuator]->powered ? 0 : most > 0 ? std::abs(frame.efforts[driveEfforts_[actuator]]) / most : 1;
    }
    [[nodiscard]] bool isSaturated(std::size_t actuator, const Frame<Space>& frame) const {
        return strain(actuator, frame) > (drives[actuator]->prescribes() ? 1 - 1e-9 : 0.98);
    }
    /// The greatest strain among the drives that prescribe their motion.
    [[nodiscard]] double greatestStrain(const Frame<Space>& frame) const {
        double greatest = 0;
        for (std::size_t actuator = 0; actuator < drives.size(); ++actuator)
            if (drives[actuator] && drives[actuator]->prescribes())
                greatest = std::max(greatest, strain(actuator, frame));
        return greatest;
    }

    /// Each row's error is left as it would be with no velocity.
    [[gnu::flatten]] void addRows(Linkage<Space>& linkage, const Places& at, const Frame<Space>& last,
                                  Frame<Space>& next) {
        const Mechanism& mechanism = linkage.mechanism();
        std::vector<Bounded>& rows = linkage.bounded.rows;
        for (std::size_t index = 0; index < list_.size(); ++index) {
            const auto [kind, owner] = list_[index];
            if (kind == Kind::Drive || kind == Kind::Brake)
                actuate(rows.emplace_back(), list_[index], linkage, at, last, next);
            else if (kind == Kind::Pawl) {
                const Pawl& pawl = mechanism.pawls[owner];
                const double angle = linkage.angle(pawl, last.places);
                confine(rows.emplace_back(Bounded{pawl.bodies, linkage.angleRow(pawl, at)}), angle, pawl.rangeAt(angle),
                        next);
            } else if (kind == Kind::Tension)
                tethers[owner].addRows(linkage, at, last, next);
            else if (kind != Kind::Grip)
                restrain(rows.emplace_back(), list_[index], linkage, at, last, next);
            rows[index].impulse = last.efforts[index] * next.kick;
        }
    }

    /// Moves each motor to the stretch of its curve that the solve points to. Returns whether any moved.
    bool followCurves(Linkage<Space>& linkage, const Frame<Space>& last, const Frame<Space>& next,
                      std::vector<double>& biases) {
        bool moved = false;
        for (std::size_t actuator = 0; actuator < drives.size(); ++actuator) {
            const auto& drive = drives[actuator];
            if (!drive || drive->curve.empty() || drive->strength() == 0)
                continue;
            Bounded& row = linkage.bounded.rows[driveEfforts_[actuator]];
            if (motors_[actuator].follow(row.impulse / (next.kick * drive->strength()))) {
                motorise(row, actuator, last, next);
                biases[driveEfforts_[actuator]] = row.error;
                moved = true;
            }
        }
        return moved;
    }

    /// Takes the answers from a solved step.
    void record(const Linkage<Space>& linkage, const Frame<Space>& last, Frame<Space>& next) {
        for (std::size_t index = 0; index < list_.size(); ++index) {
            const auto [kind, owner] = list_[index];
            next.efforts[index] = linkage.bounded.rows[index].impulse / next.kick;
            mobilities_[index] = linkage.bounded.mobility(index);
            if (kind == Kind::Limit || kind == Kind::Stop || kind == Kind::Pawl)
                next.touched = next.touched || next.efforts[index] != 0;
            if (kind == Kind::Tension) {
                tethers[owner].measure(linkage, next.places, next.tethers[owner]);
                next.touched = next.touched || tethers[owner].isSnatched(linkage, last, next);
            }
            // A drive that has been held back does not race to catch up.
            if (kind == Kind::Drive && drives[owner]->prescribes() && isSaturated(owner, next)) {
                next.targets[owner] = linkage.advance(linkage.mechanism().actuators[owner], next.places);
                next.touched = true;
            }
        }
    }

    /// Lets clockwork unwind by as far as it has turned in a step that is final.
    void unwind(const Linkage<Space>& linkage, const Frame<Space>& step) {
        for (std::size_t actuator = 0; actuator < drives.size(); ++actuator)
            if (auto& drive = drives[actuator]; drive && drive->winding < infinity && drive->powered) {
                const double turn = linkage.bounded.rows[driveEfforts_[actuator]].rate(step.velocities) * step.span;
                drive->unwound = std::clamp(drive->unwound + (drive->speed < 0 ? -turn : turn), 0.0, drive->winding);
            }
    }

private:
    /// The share of an overshoot past a stop that one step takes back.
    static constexpr double recovery = 0.2;
    static constexpr double shockRelaxation = 0.03;

    static Bound within(double impulse) { return {{-impulse, impulse}}; }

    void addIf(bool wanted, Kind kind, std::size_t owner) {
        if (wanted)
            list_.push_back({kind, owner});
    }

    void actuate(Bounded& row, Effort effort, const Linkage<Space>& linkage, const Places& at, const Frame<Space>& last,
                 Frame<Space>& next) const {
        const Actuator& actuator = linkage.mechanism().actuators[effort.owner];
        row.bodies = actuator.bodies;
        row.row = linkage.advanceRow(actuator, at);
        if (effort.kind == Kind::Brake)
            row.bound = within(actuator.brake * next.kick);
        else if (drives[effort.owner]->prescribes())
            prescribe(row, effort.owner, linkage.advance(actuator, last.places), last, next);
        else
            motorise(row, effort.owner, last, next);
    }

    void restrain(Bounded& row, Effort effort, const Linkage<Space>& linkage, const Places& at,
                  const Frame<Space>& last, const Frame<Space>& next) const {
        const Bearing& bearing = linkage.mechanism().bearings[effort.owner];
        row.bodies = bearing.bodies;
        if (effort.kind == Kind::Limit) {
            row.row = linkage.angleRow(bearing, at);
            confine(row, linkage.angle(bearing, last.places), bearing.turn, next);
            return;
        }
        row.row = linkage.slideRow(effort.owner, at);
        const double slide = linkage.slide(effort.owner, last.places);
        if (effort.kind == Kind::Stop)
            confine(row, slide, bearing.slide, next);
        else
            makeSpring(row, {bearing.stiffness, -slide, damped_ ? shockRelaxation : 0}, last, next);
    }

    void prescribe(Bounded& row, std::size_t actuator, double angle, const Frame<Space>& last,
                   Frame<Space>& next) const {
        const Drive& drive = *drives[actuator];
        const double advance = drive.advanceFrom(last.targets[actuator], next.span);
        next.targets[actuator] = last.targets[actuator] + advance;
        row.error = -(wrapped(last.targets[actuator] - angle, 2 * pi) + advance) / next.span;
        row.bound = within(next.method == Method::Driven ? infinity : drive.torque * next.kick);
    }

    /// On a single line the torque follows a speed between the old and the new: half-way if the motor takes many steps
    /// to settle, which is the more exact, and nearer the new if it takes few, which cannot ring.
    void motorise(Bounded& row, std::size_t actuator, const Frame<Space>& last, const Frame<Space>& next) const {
        const Drive& drive = *drives[actuator];
        const double kick = next.kick * drive.strength();
        if (drive.speed == 0 || drive.torque * kick == 0 || !drive.curve.empty())
            row.bound = within(drive.torque * kick);
        if (drive.speed == 0 || drive.torque * kick == 0)
            return;
        const MotorLines::Line& line = motors_[actuator].line();
        const double compliance = line.droop / kick;
        const double share =
            drive.curve.empty() ? std::max(0.5, 1 - compliance / mobilities_[driveEfforts_[actuator]]) : 1;
        row.error = ((1 - share) * row.rate(last.velocities) - line.freeSpeed) / share;
        row.compliance = compliance / share;
    }

    /// Guards the end of the range that the step is heading nearer to.
    static void confine(Bounded& row, double value, const Range& range, const Frame<Space>& next) {
        if (range.highest - range.lowest < 1e-9) {
            row.error = (value - range.lowest) * recovery / next.span;
            return;
        }
        const double expected = value + row.rate(next.velocities) * next.span;
        const bool low = expected - range.lowest < range.highest - expected;
        const double room = low ? value - range.lowest : range.highest - value;
        row.error = (low ? 1 : -1) * (room > 0 ? room : room * recovery) / next.span;
        row.bound.range = low ? Range{0, infinity} : Range{-infinity, 0};
    }

    std::vector<Effort> list_;
    std::vector<std::size_t> driveEfforts_;
    std::vector<MotorLines> motors_; ///< By actuator.
    std::vector<double> mobilities_;
    bool damped_;
};

} // namespace trunnion::solver
