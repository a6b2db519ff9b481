#include "core/geometry/profile.h"

#include <algorithm>

namespace trunnion {
namespace {

constexpr Millimetres chordError = 0.045;

double headingOf(const Vec2& direction) {
    return std::atan2(direction.y, direction.x);
}

void appendDistinct(Contour& contour, const Contour& points) {
    const auto same = [](const Vec2& a, const Vec2& b) { return glm::distance(a, b) < 1e-4; };
    for (const Vec2& point : points)
        if (contour.empty() || (!same(point, contour.back()) && !same(point, contour.front())))
            contour.push_back(point);
}

} // namespace

Vec2 polar(Millimetres radius, double radians) {
    return {radius * std::cos(radians), radius * std::sin(radians)};
}

double cross(const Vec2& a, const Vec2& b) {
    return a.x * b.y - a.y * b.x;
}

double signedArea(const Contour& contour) {
    double twice = 0;
    for (std::size_t i = 0; i < contour.size(); ++i)
        twice += cross(contour[i], contour[(i + 1) % contour.size()]);
    return twice / 2;
}

int sidesFor(Millimetres radius) {
    // A radius that absurd dimensions have made negative has no root, and fmax() passes over that.
    const double sides = pi * std::sqrt(radius / (2 * chordError));
    return static_cast<int>(std::min(std::fmax(4 * std::ceil(sides / 4), 12), 256.0));
}

double equalAreaScale(int sides) {
    const double step = 2 * pi / sides;
    return std::sqrt(step / std::sin(step));
}

Contour circle(Millimetres radius, const Vec2& centre) {
    const int sides = sidesFor(radius);
    return regularPolygon(sides, 2 * radius * equalAreaScale(sides) * std::cos(pi / sides), centre);
}

Contour regularPolygon(int sides, Millimetres acrossFlats, const Vec2& centre) {
    const Millimetres radius = acrossFlats / 2 / std::cos(pi / sides);
    Contour contour;
    for (int i = 0; i < sides; ++i)
        contour.push_back(centre + polar(radius, (2 * i + 1) * pi / sides));
    return contour;
}

Contour rectangle(const Vec2& low, const Vec2& high) {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
}

Contour turned(Contour contour, double radians) {
    const Vec2 x = polar(1, radians);
    for (Vec2& point : contour)
        point = x * point.x + Vec2(-x.y, x.x) * point.y;
    return contour;
}

Contour arc(const Vec2& centre, Millimetres radius, double fromRadians, double toRadians) {
    const double sweep = toRadians - fromRadians;
    const int steps = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / (2 * pi) * sidesFor(radius) - 1e-6)));
    Contour points;
    for (int i = 0; i <= steps; ++i)
        points.push_back(centre + polar(radius, fromRadians + sweep * i / steps));
    return points;
}

Contour inflated(const Contour& core, Millimetres radius) {
    if (core.size() == 1)
        return circle(radius, core.front());
    Contour contour;
    for (std::size_t i = 0; i < core.size(); ++i) {
        const Vec2 in = core[i] - core[(i + core.size() - 1) % core.size()];
        const Vec2 out = core[(i + 1) % core.size()] - core[i];
        const double from = headingOf(in) - pi / 2;
        const double turn = std::atan2(std::abs(cross(in, out)), glm::dot(in, out));
        appendDistinct(contour, arc(core[i], radius, from, from + turn));
    }
    return contour;
}

Contour filleted(const Contour& contour, const std::vector<Millimetres>& radii) {
    Contour result;
    for (std::size_t i = 0; i < contour.size(); ++i) {
        const std::size_t before = (i + contour.size() - 1) % contour.size();
        const std::size_t after = (i + 1) % contour.size();
        const Vec2 in = contour[i] - contour[before];
        const Vec2 out = contour[after] - contour[i];
        const double turn = std::atan2(cross(in, out), glm::dot(in, out));
        if (radii[i] <= 0 || std::abs(turn) < 1e-6) {
            appendDistinct(result, {contour[i]});
            continue;
        }
        const Millimetres room =
            std::min(glm::length(in) / (radii[before] > 0 ? 2 : 1), glm::length(out) / (radii[after] > 0 ? 2 : 1));
        const double reachPerRadius = std::tan(std::abs(turn) / 2);
        const Millimetres radius = std::min(radii[i], room / reachPerRadius);
        const double from = headingOf(in) - std::copysign(pi / 2, turn);
        const Vec2 start = contour[i] - glm::normalize(in) * (radius * reachPerRadius);
        appendDistinct(result, arc(start - polar(radius, from), radius, from, from + turn));
    }
    return result;
}

Contour subdivided(const Contour& contour, Millimetres step) {
    Contour result;
    for (std::size_t i = 0; i < contour.size(); ++i) {
        const Vec2 edge = contour[(i + 1) % contour.size()] - contour[i];
        const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(edge.x) / step)));
        for (int piece = 0; piece < pieces; ++piece)
            result.push_back(contour[i] + edge * (static_cast<double>(piece) / pieces));
    }
    return result;
}

Contour convexHull(Contour points) {
    std::ranges::sort(points, {}, [](const Vec2& point) { return std::pair(point.x, point.y); });
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (points.size() < 3)
        return points;
    Contour hull;
    for (int side = 0; side < 2; ++side) {
        const std::size_t start = hull.size();
        for (const Vec2& point : points) {
            while (hull.size() > start + 1 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) < 1e-9)
                hull.pop_back();
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace trunnion
