#include "core/catalog/shapes/teeth.h"

namespace trunnion::shapes {
namespace {

constexpr double pressureAngle = 20 * pi / 180;
constexpr double dedendum = 1.25;

double involute(double angle) {
    return std::tan(angle) - angle;
}

} // namespace

Contour involuteTeeth(int teeth, Millimetres module, Span depth) {
    const Millimetres pitch = teeth * module / 2;
    const Millimetres base = pitch * std::cos(pressureAngle);
    const Millimetres root = pitch - depth.from;
    const auto flankAt = [&](Millimetres radius) {
        const double lost = involute(std::acos(std::min(base / radius, 1.0))) - involute(pressureAngle);
        return Vec2(0.25 - lost * teeth / (2 * pi), radius);
    };
    Contour flank;
    if (root < base - 0.05 * module)
        flank.push_back(flankAt(root));
    const int steps = teeth > 40 ? 2 : 3;
    for (int step = 0; step <= steps; ++step)
        flank.push_back(flankAt(glm::mix(std::max(base, root), pitch + depth.to, static_cast<double>(step) / steps)));

    Contour tooth;
    for (const Vec2& point : flank)
        tooth.emplace_back(-point.x, point.y);
    tooth.insert(tooth.end(), flank.rbegin(), flank.rend());
    return repeatedTeeth(teeth, tooth);
}

Contour involuteTeeth(int teeth, Millimetres module) {
    return involuteTeeth(teeth, module, {dedendum * module, module});
}

Contour repeatedTeeth(int teeth, const Contour& tooth) {
    Contour ring;
    for (int i = 0; i < teeth; ++i)
        for (const Vec2& point : tooth)
            ring.push_back(polar(point.y, 2 * pi * (i + point.x) / teeth));
    return ring;
}

Contour rackTooth(Millimetres module) {
    const auto flankAt = [&](double side, double height) {
        return Vec2(side * (pi / 4 - height * std::tan(pressureAngle)), height) * module;
    };
    return {flankAt(1, -dedendum), flankAt(1, 1), flankAt(-1, 1), flankAt(-1, -dedendum)};
}

} // namespace trunnion::shapes
