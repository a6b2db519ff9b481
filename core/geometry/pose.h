#pragma once

#include "core/base/units.h"

#include <glm/glm.hpp>
#include <glm/gtc/quaternion.hpp>

#include <optional>

namespace trunnion {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Mat3 = glm::dmat3;
using Quat = glm::dquat;

inline constexpr Vec3 xAxis{1, 0, 0};
inline constexpr Vec3 yAxis{0, 1, 0};
inline constexpr Vec3 zAxis{0, 0, 1};

/// A place and an attitude; also the rigid motion that takes the origin there.
struct Pose {
    Vec3 position{0};
    Quat rotation{1, 0, 0, 0};

    [[nodiscard]] Vec3 point(const Vec3& local) const { return position + rotation * local; }
    [[nodiscard]] Vec3 direction(const Vec3& local) const { return rotation * local; }
    [[nodiscard]] Pose inverse() const {
        const Quat back = glm::conjugate(rotation);
        return {back * -position, back};
    }

    friend Pose operator*(const Pose& outer, const Pose& inner) {
        return {outer.point(inner.position), outer.rotation * inner.rotation};
    }
    friend bool operator==(const Pose&, const Pose&) = default;
};

/// A line with a unit direction; as a ray, only the half ahead of its origin.
struct Ray {
    Vec3 origin{0};
    Vec3 direction = zAxis;

    [[nodiscard]] Vec3 at(Millimetres distance) const { return origin + direction * distance; }
    /// How far along the line the foot of `point` lies.
    [[nodiscard]] Millimetres along(const Vec3& point) const { return glm::dot(point - origin, direction); }
    [[nodiscard]] Millimetres distanceTo(const Vec3& point) const { return glm::distance(point, at(along(point))); }
};

/// A stretch of a line.
struct Span {
    Millimetres from = 0;
    Millimetres to = 0;

    [[nodiscard]] Millimetres length() const { return to - from; }
    [[nodiscard]] Millimetres middle() const { return (from + to) / 2; }
    /// Negative when there is a gap between the two.
    [[nodiscard]] Millimetres overlap(const Span& other) const {
        return glm::min(to, other.to) - glm::max(from, other.from);
    }
    friend auto operator<=>(const Span&, const Span&) = default;
};

/// The motion that turns by `angle` about `axis`, right-handed.
Pose turnAbout(const Ray& axis, Degrees angle);

/// The smallest rotation that takes one unit vector to another.
Quat rotationBetween(const Vec3& from, const Vec3& to);

/// The rotation whose Z axis is `z`, and whose X axis is as near to `x` as that allows.
Quat frameFrom(const Vec3& z, const Vec3& x);

/// The angle from one direction to another, seen along the unit vector `axis`, in (-180, 180].
Degrees angleAbout(const Vec3& axis, const Vec3& from, const Vec3& to);

/// Where `ray` meets the plane through `plane.origin` with the normal `plane.direction`, if ahead.
std::optional<Vec3> hitPlane(const Ray& ray, const Ray& plane);

/// How far along `line` it comes closest to `other`; nothing when they are parallel.
std::optional<Millimetres> closestAlong(const Ray& line, const Ray& other);

/// The pose rounded as files hold it, so that a saved model reopens exactly and rounding noise cannot build up.
Pose tidied(const Pose& pose);

} // namespace trunnion
