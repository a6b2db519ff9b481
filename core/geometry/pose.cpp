#include "core/geometry/pose.h"

#include <cmath>

namespace trunnion {
namespace {

Vec3 anyPerpendicular(const Vec3& direction) {
    return glm::normalize(glm::cross(std::abs(direction.y) < 0.9 ? yAxis : zAxis, direction));
}

// These two round before they look for noise, so that a second pass comes to the same verdict.

/// Nine decimals, or four when only noise lies between. Never -0.
double tidiedCoordinate(double value) {
    // Beyond 4 km, a double is too coarse to keep its ninth decimal.
    const double fine = std::abs(value) < 4e6 ? std::round(value * 1e9) / 1e9 : value;
    const double coarse = std::round(fine * 1e4) / 1e4;
    return (std::abs(coarse - fine) < 3e-8 ? coarse : fine) + 0.0;
}

/// Twelve decimals. Components within noise of those of a square turn become them.
Quat rounded(Quat rotation) {
    const auto fine = [](double value) { return std::round(value * 1e12) / 1e12 + 0.0; };
    for (int i = 0; i < 4; ++i) {
        rotation[i] = fine(rotation[i]);
        for (const double square : {0.0, 0.5, std::numbers::sqrt2 / 2, 1.0})
            if (std::abs(std::abs(rotation[i]) - square) < 3e-11)
                rotation[i] = fine(std::copysign(square, rotation[i]));
    }
    return rotation;
}

} // namespace

Pose turnAbout(const Ray& axis, Degrees angle) {
    const Quat rotation = glm::angleAxis(toRadians(angle), axis.direction);
    return {axis.origin - rotation * axis.origin, rotation};
}

Quat rotationBetween(const Vec3& from, const Vec3& to) {
    const double cosine = glm::dot(from, to);
    if (cosine < -1 + 1e-12)
        return {0, anyPerpendicular(from)};
    return glm::normalize(Quat(1 + cosine, glm::cross(from, to)));
}

Quat frameFrom(const Vec3& z, const Vec3& x) {
    const Vec3 flat = x - z * glm::dot(x, z);
    const Vec3 across = glm::length(flat) < 1e-6 ? anyPerpendicular(z) : glm::normalize(flat);
    return glm::normalize(glm::quat_cast(Mat3(across, glm::cross(z, across), z)));
}

Degrees angleAbout(const Vec3& axis, const Vec3& from, const Vec3& to) {
    const double cosine = glm::dot(from, to) - glm::dot(from, axis) * glm::dot(to, axis);
    return fromRadians(std::atan2(glm::dot(glm::cross(from, to), axis), cosine));
}

std::optional<Vec3> hitPlane(const Ray& ray, const Ray& plane) {
    const double slope = glm::dot(ray.direction, plane.direction);
    if (std::abs(slope) < 1e-9)
        return std::nullopt;
    const Millimetres distance = -plane.along(ray.origin) / slope;
    return distance < 0 ? std::nullopt : std::optional(ray.at(distance));
}

std::optional<Millimetres> closestAlong(const Ray& line, const Ray& other) {
    const double cosine = glm::dot(line.direction, other.direction);
    if (1 - cosine * cosine < 1e-6)
        return std::nullopt;
    return (line.along(other.origin) + cosine * other.along(line.origin)) / (1 - cosine * cosine);
}

Pose tidied(const Pose& pose) {
    Pose result = pose;
    for (int i = 0; i < 3; ++i)
        result.position[i] = tidiedCoordinate(pose.position[i]);

    // Normalise only until rounding leaves it near enough to unit length, so that tidying twice changes nothing.
    const auto isUnit = [](const Quat& rotation, double tolerance) {
        return std::abs(glm::length(rotation) - 1) < tolerance;
    };
    Quat rotation = rounded(isUnit(pose.rotation, 1e-10) ? pose.rotation : glm::normalize(pose.rotation));
    for (int pass = 0; pass < 12 && !isUnit(rotation, 2e-12); ++pass)
        rotation = rounded(glm::normalize(rotation));
    // Of the two quaternions for a rotation, take the one whose first non-zero component is positive.
    const auto leading = std::tuple(rotation.w, rotation.x, rotation.y, rotation.z);
    result.rotation = leading < std::tuple(0.0, 0.0, 0.0, 0.0) ? Quat(0, 0, 0, 0) - rotation : rotation;
    return result;
}

} // namespace trunnion
