#pragma once

#include "core/geometry/pose.h"

#include <vector>

namespace trunnion {

/// A closed outline. The functions here make them anticlockwise.
using Contour = std::vector<Vec2>;

/// A flat shape. Its contours may run either way round, and neither cross nor touch.
struct Profile {
    Contour outline;
    std::vector<Contour> holes;
};

Vec2 polar(Millimetres radius, double radians);
double cross(const Vec2& a, const Vec2& b);
/// Positive when the contour is anticlockwise.
double signedArea(const Contour& contour);

/// How many sides make a circle of this radius look round.
int sidesFor(Millimetres radius);
/// What to multiply a radius by, so that a polygon of that many sides has the circle's area.
double equalAreaScale(int sides);

Contour circle(Millimetres radius, const Vec2& centre = Vec2(0));
/// A flat faces +X.
Contour regularPolygon(int sides, Millimetres acrossFlats, const Vec2& centre = Vec2(0));
Contour rectangle(const Vec2& low, const Vec2& high);
Contour turned(Contour contour, double radians);
/// Both ends included.
Contour arc(const Vec2& centre, Millimetres radius, double fromRadians, double toRadians);

/// Everything within `radius` of a point, a line or an anticlockwise convex contour.
Contour inflated(const Contour& core, Millimetres radius);
/// Rounds each corner by its own radius, as far as its edges have room. Zero leaves it sharp.
Contour filleted(const Contour& contour, const std::vector<Millimetres>& radii);
/// The same contour with no edge longer than `step` along X.
Contour subdivided(const Contour& contour, Millimetres step);
Contour convexHull(Contour points);

} // namespace trunnion
