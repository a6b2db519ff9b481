#pragma once

#include "core/dynamics/frame.h"

namespace trunnion::solver {

/// A limited torque or force that belongs to the mechanism.
struct Effort {
    enum class Kind { Drive, Brake, Limit, Stop };
    Kind kind = Kind::Drive;
    std::size_t owner = 0; ///< The actuator of a drive or brake; the bearing of a limit or stop.
};

/// Turns drives, brakes, limits and end stops into the first bounded rows of each step, one each.
template <class Space>
class Efforts {
public:
    using Places = typename Linkage<Space>::Places;
    using Bounded = BoundedRow<Space::size>;

    explicit Efforts(const Mechanism& mechanism) : driveEfforts_(mechanism.actuators.size()) {
        for (std::size_t index = 0; index < mechanism.actuators.size(); ++index) {
            const Actuator& actuator = mechanism.actuators[index];
            drives.push_back(actuator.drive);
            driveEfforts_[index] = list_.size();
            if (actuator.drive)
                list_.push_back({Effort::Kind::Drive, index});
            if (actuator.brake > 0)
                list_.push_back({Effort::Kind::Brake, index});
        }
        for (std::size_t index = 0; index < mechanism.bearings.size(); ++index) {
            if (mechanism.bearings[index].turn.bounded())
                list_.push_back({Effort::Kind::Limit, index});
            if (mechanism.bearings[index].slide.bounded())
                list_.push_back({Effort::Kind::Stop, index});
        }
        mobilities_.assign(list_.size(), infinity);
    }

    std::vector<std::optional<Drive>> drives; ///< By actuator.

    [[nodiscard]] const std::vector<Effort>& list() const { return list_; }
    [[nodiscard]] std::size_t effortOfDrive(std::size_t actuator) const { return driveEfforts_[actuator]; }

    /// The share of its greatest torque that a drive supplied.
    [[nodiscard]] double strain(std::size_t actuator, const Frame<Space>& frame) const {
        const double most = drives[actuator]->torque;
        return most > 0 ? std::abs(frame.efforts[driveEfforts_[actuator]]) / most : 1;
    }
    [[nodiscard]] bool isSaturated(std::size_t actuator, const Frame<Space>& frame) const {
        return strain(actuator, frame) > (drives[actuator]->kind == Drive::Kind::Motor ? 0.98 : 1 - 1e-9);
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
    void addRows(Linkage<Space>& linkage, const Places& at, const Frame<Space>& last, Frame<Space>& next) const {
        const Mechanism& mechanism = linkage.mechanism();
        for (std::size_t index = 0; index < list_.size(); ++index) {
            const auto [kind, owner] = list_[index];
            Bounded& row = linkage.bounded.rows.emplace_back();
            row.impulse = last.efforts[index] * next.kick;
            if (kind == Effort::Kind::Drive || kind == Effort::Kind::Brake) {
                const Actuator& actuator = mechanism.actuators[owner];
                row.bodies = actuator.bodies;
                row.row = linkage.angleRow(actuator, at);
                if (kind == Effort::Kind::Brake)
                    row.bound = within(actuator.brake * next.kick);
                else if (drives[owner]->prescribes())
                    prescribe(row, owner, linkage.angle(actuator, last.places), last, next);
                else
                    motorise(row, *drives[owner], mobilities_[index], last, next);
                continue;
            }
            const Bearing& bearing = mechanism.bearings[owner];
            row.bodies = bearing.bodies;
            if (kind == Effort::Kind::Limit) {
                row.row = linkage.angleRow(bearing, at);
                confine(row, linkage.angle(bearing, last.places), bearing.turn, next);
            } else {
                row.row = linkage.slideRow(owner, at);
                confine(row, linkage.slide(owner, last.places), bearing.slide, next);
            }
        }
    }

    /// Takes the answers from a solved step.
    void record(const Linkage<Space>& linkage, Frame<Space>& next) {
        for (std::size_t index = 0; index < list_.size(); ++index) {
            const auto [kind, owner] = list_[index];
            next.efforts[index] = linkage.bounded.rows[index].impulse / next.kick;
            mobilities_[index] = linkage.bounded.mobility(index);
            if (kind == Effort::Kind::Limit || kind == Effort::Kind::Stop)
                next.touched = next.touched || next.efforts[index] != 0;
            // A drive that has been held back does not race to catch up.
            if (kind == Effort::Kind::Drive && drives[owner]->prescribes() && isSaturated(owner, next)) {
                next.targets[owner] = linkage.angle(linkage.mechanism().actuators[owner], next.places);
                next.touched = true;
            }
        }
    }

private:
    /// The share of an overshoot past a stop that one step takes back.
    static constexpr double recovery = 0.2;

    static Bound within(double impulse) { return {{-impulse, impulse}}; }

    void prescribe(Bounded& row, std::size_t actuator, double angle, const Frame<Space>& last,
                   Frame<Space>& next) const {
        const Drive& drive = *drives[actuator];
        const double advance = drive.advanceFrom(last.targets[actuator], next.span);
        next.targets[actuator] = last.targets[actuator] + advance;
        row.error = -(wrapped(last.targets[actuator] - angle, 2 * pi) + advance) / next.span;
        row.bound = within(next.method == Method::Driven ? infinity : drive.torque * next.kick);
    }

    /// The torque follows a speed between the old and the new: half-way if the motor takes many steps to settle, which
    /// is the more exact, and nearer the new if it takes few, which cannot ring.
    static void motorise(Bounded& row, const Drive& drive, double mobility, const Frame<Space>& last,
                         const Frame<Space>& next) {
        if (drive.speed == 0 || drive.torque == 0) {
            row.bound = within(drive.torque * next.kick);
            return;
        }
        const double compliance = std::abs(drive.speed) / (drive.torque * next.kick);
        const double share = std::max(0.5, 1 - compliance / mobility);
        row.error = ((1 - share) * row.row.rate(row.bodies, last.velocities) - drive.speed) / share;
        row.compliance = compliance / share;
    }

    /// Guards the end of the range that the step is heading nearer to.
    static void confine(Bounded& row, double value, const Range& range, const Frame<Space>& next) {
        if (range.highest - range.lowest < 1e-9) {
            row.error = (value - range.lowest) * recovery / next.span;
            return;
        }
        const double expected = value + row.row.rate(row.bodies, next.velocities) * next.span;
        const bool low = expected - range.lowest < range.highest - expected;
        const double room = low ? value - range.lowest : range.highest - value;
        row.error = (low ? 1 : -1) * (room > 0 ? room : room * recovery) / next.span;
        row.bound.range = low ? Range{0, infinity} : Range{-infinity, 0};
    }

    std::vector<Effort> list_;
    std::vector<std::size_t> driveEfforts_;
    std::vector<double> mobilities_;
};

} // namespace trunnion::solver
