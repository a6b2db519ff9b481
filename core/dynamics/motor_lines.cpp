#include "core/dynamics/motor_lines.h"

namespace trunnion::solver {
namespace {

/// A level stretch of a curve is tilted by this share of the greatest torque, so that a torque tells a speed.
constexpr double leastFall = 1e-5;

/// The curve as far as the speed that the drive is set to, and then straight down.
std::vector<Vec2> governedCurve(const Drive& drive) {
    const double top = std::abs(drive.speed);
    std::vector<Vec2> points{{0, drive.torque}};
    for (const Vec2& point : drive.curve) {
        const Vec2 last = points.back();
        if (last.x >= top)
            break;
        if (point == last)
            continue;
        const Vec2 next = point.x <= top ? point : glm::mix(last, point, (top - last.x) / (point.x - last.x));
        points.emplace_back(next.x, std::min(next.y, last.y - leastFall * drive.torque));
    }
    points.emplace_back(points.back().x, -drive.torque);
    return points;
}

} // namespace

MotorLines::MotorLines(const Drive& drive) {
    if (drive.curve.empty() || drive.torque <= 0) {
        lines_.push_back({drive.speed, drive.torque > 0 ? std::abs(drive.speed) / drive.torque : 0});
        return;
    }
    const std::vector<Vec2> points = governedCurve(drive);
    const double sense = drive.speed < 0 ? -1 : 1;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 from = points[i - 1];
        const Vec2 to = points[i];
        const double droop = (to.x - from.x) / (from.y - to.y);
        lines_.push_back(
            {(from.x + droop * from.y) * sense, droop, sense > 0 ? Range{to.y, from.y} : Range{-from.y, -to.y}});
    }
    if (sense > 0)
        std::ranges::reverse(lines_);
}

bool MotorLines::follow(double torque) {
    const std::size_t before = current_;
    if (torque > line().torques.highest + 1e-12 && current_ + 1 < lines_.size())
        ++current_;
    else if (torque < line().torques.lowest - 1e-12 && current_ > 0)
        --current_;
    return current_ != before;
}

} // namespace trunnion::solver
