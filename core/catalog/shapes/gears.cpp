#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {
namespace {

constexpr double pressureAngle = 20 * pi / 180;

double involute(double angle) {
    return std::tan(angle) - angle;
}

/// Involute teeth, one of them centred on +X. `inward` and `outward` are their depth about the pitch circle, in
/// modules.
Ring involuteTeeth(int teeth, Millimetres module, double inward = 1.25, double outward = 1) {
    const Millimetres pitch = teeth * module / 2;
    const Millimetres base = pitch * std::cos(pressureAngle);
    const Millimetres root = pitch - inward * module;
    const Millimetres tip = pitch + outward * module;
    const Millimetres start = std::max(base, root);
    const auto halfAngle = [&](Millimetres radius) {
        return pi / (2 * teeth) + involute(pressureAngle) - involute(std::acos(std::min(base / radius, 1.0)));
    };
    const int steps = teeth > 40 ? 2 : 3;
    std::vector<Millimetres> radii;
    if (root < base - 0.05 * module)
        radii.push_back(root);
    for (int step = 0; step <= steps; ++step)
        radii.push_back(glm::mix(start, tip, static_cast<double>(step) / steps));

    Ring ring;
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const double middle = 2 * pi * tooth / teeth;
        for (const Millimetres radius : radii)
            ring.push_back(polar(radius, middle - halfAngle(radius)));
        for (auto radius = radii.rbegin(); radius != radii.rend(); ++radius)
            ring.push_back(polar(*radius, middle + halfAngle(*radius)));
    }
    return ring;
}

} // namespace

void spurGear(PartBuilder& part, const Dimensions& size) {
    const int teeth = size.count("teeth");
    const Millimetres module = size.number("module", part.system().module);
    const Millimetres cut = module * size.number("stretch", 1);
    const Span face{0, size.number("face", teeth <= 38 ? 6.35 : 1.6)};
    const Ring bore = addHub(part, size, face);
    Profile disc{involuteTeeth(teeth, cut), pierce(part, holeCircles(size), face)};
    disc.holes.push_back(bore);
    part.add(extruded(disc, face));
    part.add(cylinder((teeth + 2) * cut / 2, face, SolidRole::Teeth));
    part.add(GearTeeth{GearKind::Spur, teeth, module, face});
}

} // namespace trunnion::shapes
