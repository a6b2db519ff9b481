#pragma once

#include "core/geometry/pose.h"

#include <vector>

namespace trunnion {

/// A closed outline. The functions here make them anticlockwise.
using Ring = std::vector<Vec2>;

/// A flat shape. Its rings may run either way round, and neither cross nor touch.
struct Profile {
    Ring outline;
    std::vector<Ring> holes;
};

Vec2 polar(Millimetres radius, double radians);
double cross(const Vec2& a, const Vec2& b);
/// Positive when the ring is anticlockwise.
double signedArea(const Ring& ring);

/// How many sides make a circle of this radius look round.
int sidesFor(Millimetres radius);
/// What to multiply a radius by, so that a polygon of that many sides has the circle's area.
double equalAreaScale(int sides);

Ring circle(Millimetres radius, const Vec2& centre = Vec2(0));
/// A flat faces +X.
Ring regularPolygon(int sides, Millimetres acrossFlats, const Vec2& centre = Vec2(0));
Ring rectangle(const Vec2& low, const Vec2& high);
Ring turned(Ring ring, double radians);
/// Both ends included.
Ring arc(const Vec2& centre, Millimetres radius, double fromRadians, double toRadians);

/// Everything within `radius` of a point, a line or an anticlockwise convex ring.
Ring inflated(const Ring& core, Millimetres radius);
/// Rounds each corner by its own radius, as far as its edges have room. Zero leaves it sharp.
Ring filleted(const Ring& ring, const std::vector<Millimetres>& radii);
/// The same ring with no edge longer than `step` along X.
Ring subdivided(const Ring& ring, Millimetres step);
Ring convexHull(Ring points);

} // namespace trunnion
