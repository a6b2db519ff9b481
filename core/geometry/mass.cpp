#include "core/geometry/mass.h"

namespace trunnion {
namespace {

Mat3 pointInertia(Grams mass, const Vec3& offset) {
    return (Mat3(glm::dot(offset, offset)) - glm::outerProduct(offset, offset)) * mass.value;
}

} // namespace

MassProperties MassProperties::moved(const Pose& pose) const {
    const Mat3 turn = glm::mat3_cast(pose.rotation);
    return {mass, pose.point(centre), turn * inertia * glm::transpose(turn)};
}

MassProperties& MassProperties::operator+=(const MassProperties& other) {
    const Grams total = mass + other.mass;
    if (total.value <= 0)
        return *this;
    const Vec3 middle = centre + (other.centre - centre) * (other.mass / total);
    inertia += other.inertia + pointInertia(mass, centre - middle) + pointInertia(other.mass, other.centre - middle);
    centre = middle;
    mass = total;
    return *this;
}

} // namespace trunnion
