#include "core/geometry/bend.h"

namespace trunnion {
namespace {

/// The longest chord that strays from a circle by no more than `error`.
Millimetres chordWithin(Millimetres error, Millimetres radius) {
    return std::sqrt(8 * error * std::abs(radius));
}

/// The part of a convex contour between two values of X.
Contour sliceOf(const Contour& contour, Span range) {
    Contour points;
    for (std::size_t i = 0; i < contour.size(); ++i) {
        const Vec2& a = contour[i];
        const Vec2& b = contour[(i + 1) % contour.size()];
        if (a.x >= range.from && a.x <= range.to)
            points.push_back(a);
        for (const Millimetres x : {range.from, range.to})
            if ((a.x < x) != (b.x < x))
                points.emplace_back(x, glm::mix(a.y, b.y, (x - a.x) / (b.x - a.x)));
    }
    return convexHull(points);
}

} // namespace

Pose Bend::motionAt(Millimetres x) const {
    return turnAbout({{0, 0, radius}, -yAxis}, fromRadians(x / (radius - neutral))) * Pose{{-x, 0, 0}};
}

Sweep Bend::applied(Sweep sheet) const {
    const Millimetres step = chordWithin(0.01, radius);
    sheet.profile.outline = subdivided(sheet.profile.outline, step);
    for (Contour& hole : sheet.profile.holes)
        hole = subdivided(hole, step);
    return sheet.mapped([bend = *this](const Vec3& point) { return bend.motionAt(point.x).point(point); });
}

std::vector<Solid> Bend::applied(const Solid& sheet) const {
    Contour outline = sheet.rounding > 0 ? inflated(sheet.outline, sheet.rounding) : sheet.outline;
    for (Vec2& corner : outline)
        corner = sheet.frame.point({corner, 0});
    const Box flat = sheet.bounds();
    const int count = static_cast<int>(std::ceil(flat.size().x / chordWithin(0.15, radius)));
    std::vector<Solid> slices;
    for (int i = 0; i < count; ++i) {
        const Span range{flat.min.x + flat.size().x * i / count, flat.min.x + flat.size().x * (i + 1) / count};
        slices.push_back({motionAt(range.middle()) * Pose{{0, 0, flat.min.z}}, sliceOf(outline, range), 0, sheet.height,
                          sheet.role});
    }
    return slices;
}

} // namespace trunnion
