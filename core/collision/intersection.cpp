#include "core/collision/intersection.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>

namespace trunnion {
namespace {

/// A placed solid with every face pushed in by a little, and swept along `travel`.
class ShrunkSolid final : public btConvexInternalShape {
public:
    ShrunkSolid(const Solid& solid, const Pose& pose, Millimetres inset, const Vec3& travel = Vec3(0))
        : solid_(solid), pose_(pose), travel_(travel) {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = 0;
        // Scaling about the middle, separately along each of the solid's own axes, keeps it convex.
        const Box own = solid.bounds(solid.frame.inverse());
        Vec2 middle(0);
        for (const Vec2& corner : solid.outline)
            middle += corner / static_cast<double>(solid.outline.size());
        middle_ = {middle, solid.height / 2};
        scale_ = glm::max(1.0 - 2 * inset / own.size(), 0.5);
    }

    [[nodiscard]] btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        const Pose frame = pose_ * solid_.frame;
        const Vec3 towards(direction.x(), direction.y(), direction.z());
        const Vec3 local = scale_ * (glm::conjugate(frame.rotation) * towards);
        const Vec3 farthest = solid_.frame.inverse().point(solid_.support(solid_.frame.direction(local)));
        const Vec3 point =
            frame.point(middle_ + (farthest - middle_) * scale_) + (glm::dot(towards, travel_) > 0 ? travel_ : Vec3(0));
        return {point.x, point.y, point.z};
    }

    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* points,
                                                           int count) const override {
        for (int i = 0; i < count; ++i)
            points[i] = localGetSupportingVertexWithoutMargin(directions[i]);
    }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    [[nodiscard]] const char* getName() const override { return "ShrunkSolid"; }

private:
    const Solid& solid_;
    Pose pose_;
    Vec3 travel_;
    Vec3 middle_{0};
    Vec3 scale_{1};
};

} // namespace

Box swept(const Box& box, const Vec3& travel) {
    return {box.min + glm::min(travel, 0.0), box.max + glm::max(travel, 0.0)};
}

bool intersect(const Solid& first, const Pose& firstPose, const Solid& second, const Pose& secondPose,
               Millimetres allowance, const Vec3& travel) {
    // In either solid's own frame its bounds are tight, which settles most pairs.
    const auto boundsMeet = [&](const Solid& a, const Pose& poseOfA, const Solid& b, const Pose& poseOfB,
                                const Vec3& travelOfB) {
        const Pose toA = (poseOfA * a.frame).inverse();
        return a.bounds(a.frame.inverse())
            .grown(-allowance)
            .intersects(swept(b.bounds(toA * poseOfB), toA.direction(travelOfB)));
    };
    if (!boundsMeet(first, firstPose, second, secondPose, travel) ||
        !boundsMeet(second, secondPose, first, firstPose, -travel))
        return false;

    const ShrunkSolid a(first, Pose(), allowance / 2);
    const ShrunkSolid b(second, firstPose.inverse() * secondPose, allowance / 2, firstPose.inverse().direction(travel));
    btGjkEpaSolver2::sResults result;
    const btTransform& origin = btTransform::getIdentity();
    btGjkEpaSolver2::Distance(&a, origin, &b, origin, btVector3(1, 0.3, 0.1), result);
    return result.status == btGjkEpaSolver2::sResults::Penetrating;
}

} // namespace trunnion
