#pragma once

#include "core/geometry/pose.h"

#include <LinearMath/btTransform.h>

namespace trunnion::solver {

inline btVector3 toBullet(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}
inline Vec3 fromBullet(const btVector3& vector) {
    return {vector.x(), vector.y(), vector.z()};
}
inline Quat fromBullet(const btQuaternion& rotation) {
    return {rotation.w(), rotation.x(), rotation.y(), rotation.z()};
}
inline btTransform toBullet(const Pose& pose) {
    const Quat& rotation = pose.rotation;
    return btTransform({rotation.x, rotation.y, rotation.z, rotation.w}, toBullet(pose.position));
}

} // namespace trunnion::solver
