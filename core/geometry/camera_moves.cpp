#include "core/geometry/camera_moves.h"

#include <algorithm>

namespace trunnion {
namespace {

constexpr Millimetres nearest = 5;
constexpr Millimetres farthest = 1e7;

} // namespace

Camera framing(const Camera& camera, std::span<const Vec3> points, double fill) {
    if (points.empty())
        return camera;
    const Mat3 axes(camera.right(), camera.up(), camera.forward());
    const Vec2 slope =
        std::tan(toRadians(Camera::fieldOfView) / 2) * fill * Vec2(camera.picture.x / camera.picture.y, 1);
    const Vec2 spread = camera.orthographic ? Vec2(0) : slope;

    // Each side of the view slides in until it touches a point. The eye lies where opposite sides then meet.
    Box seen;
    Vec2 low(infinity);
    Vec2 high(-infinity);
    for (const Vec3& point : points) {
        const Vec3 local = point * axes;
        seen.add(local);
        low = glm::min(low, Vec2(local) + spread * local.z);
        high = glm::max(high, Vec2(local) - spread * local.z);
    }
    const Vec2 back = (high - low) / (2.0 * slope);
    Camera result = camera;
    result.target = axes * Vec3((low + high) / 2.0, seen.centre().z);
    result.distance =
        std::clamp(std::max(back.x, back.y) + (camera.orthographic ? 0 : seen.centre().z), nearest, farthest);
    return result;
}

Camera framing(const Camera& camera, const Box& box, double fill) {
    return box.empty() ? camera : framing(camera, cornersOf(box), fill);
}

Camera orbited(const Camera& camera, const Vec3& pivot, Degrees yawBy, Degrees pitchBy) {
    Camera result = camera;
    result.yaw = Degrees(std::remainder((camera.yaw + yawBy).value, 360));
    result.pitch = std::clamp(camera.pitch + pitchBy, Degrees(-90), Degrees(90));
    const Vec3 local = (camera.target - pivot) * Mat3(camera.right(), camera.up(), camera.forward());
    result.target = pivot + Mat3(result.right(), result.up(), result.forward()) * local;
    return result;
}

Camera panned(const Camera& camera, const Vec3& held, const Pixel& by) {
    Camera result = camera;
    result.target += (camera.up() * by.y - camera.right() * by.x) * camera.pixelSizeAt(held);
    return result;
}

Camera zoomed(const Camera& camera, const Vec3& point, double factor) {
    // The target first slides to the point's depth, so that zooming nears the point and never passes through it.
    const Millimetres depth =
        camera.orthographic ? camera.distance : std::max(glm::dot(point - camera.eye(), camera.forward()), nearest);
    const Vec3 level = camera.orthographic
                           ? camera.target + camera.forward() * glm::dot(point - camera.target, camera.forward()) //
                           : camera.eye() + camera.forward() * depth;
    Camera result = camera;
    result.distance = std::clamp(depth / factor, nearest, farthest);
    result.target = point + (level - point) * (result.distance / depth);
    return result;
}

std::array<Vec3, 8> cornersOf(const Box& box) {
    std::array<Vec3, 8> corners{};
    for (std::size_t i = 0; i < corners.size(); ++i)
        corners[i] = glm::mix(box.min, box.max, glm::bvec3(i & 1U, i & 2U, i & 4U));
    return corners;
}

} // namespace trunnion
