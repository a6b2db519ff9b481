#include "core/walking/character.h"

#include "core/contacts/bullet_types.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <btBulletCollisionCommon.h>

#include <deque>

namespace trunnion {
namespace {

using solver::fromBullet;
using solver::toBullet;

/// Bullet's tolerances are made for metres.
constexpr double metre = 1000;
constexpr Vec3 feetToMiddle{0, 0, Character::height / 2};
/// Farther than a run or a fall goes in one step.
constexpr Millimetres longestMove = 150;
constexpr Degrees steepestSlope{55};
constexpr double fastestFall = 8; ///< In m/s.

/// An obstacle that is in a Bullet world for as long as it lives.
class Blocker final : public btConvexInternalShape {
public:
    Blocker(btCollisionWorld& world, const Obstacle& obstacle) : world_(world), solid_(*obstacle.solid) {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = 0;
        object_.setCollisionShape(this);
        object_.setWorldTransform(toBullet(Pose{obstacle.pose.position / metre, obstacle.pose.rotation}));
        world.addCollisionObject(&object_, btBroadphaseProxy::StaticFilter, btBroadphaseProxy::CharacterFilter);
    }
    ~Blocker() override { world_.removeCollisionObject(&object_); }

    [[nodiscard]] const char* getName() const override { return "Blocker"; }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    [[nodiscard]] btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        return toBullet(solid_.support(fromBullet(direction)) / metre);
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* points,
                                                           int count) const override {
        std::transform(directions, directions + count, points,
                       [this](const btVector3& each) { return localGetSupportingVertexWithoutMargin(each); });
    }

private:
    btCollisionWorld& world_;
    const Solid& solid_;
    btCollisionObject object_;
};

} // namespace

/// Between steps it holds the body alone, so that a scene of any size costs nothing to enter.
struct Character::World {
    explicit World(const Vec3& feet) {
        broadphase.getOverlappingPairCache()->setInternalGhostPairCallback(&ghostPairs);
        world.getDispatchInfo().m_allowedCcdPenetration = 1e-4;
        ghost.setCollisionShape(&shape);
        ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        ghost.setWorldTransform(toBullet(Pose{(feet + feetToMiddle) / metre}));
        world.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);
        controller.setGravity({0, 0, -9.81});
        controller.setMaxSlope(toRadians(steepestSlope));
        controller.setFallSpeed(fastestFall);
        controller.setMaxPenetrationDepth(0.005);
        controller.setUseGhostSweepTest(false);
    }

    btGhostPairCallback ghostPairs;
    /// Not a capsule, whose round foot meets the edge of a stair as if it were a steep slope.
    btCylinderShapeZ shape{btVector3(radius, radius, height / 2) / metre};
    btPairCachingGhostObject ghost;
    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btCollisionWorld world{&dispatcher, &broadphase, &configuration};
    btKinematicCharacterController controller{&ghost, &shape, highestStep / metre, {0, 0, 1}};
};

Character::Character(const Vec3& feet, Millimetres ground) : world_(std::make_unique<World>(feet)), ground_(ground) {}

Character::~Character() = default;

void Character::setGravity(double gravity) {
    // Bullet takes its up from gravity, which therefore needs a direction.
    world_->controller.setGravity({0, 0, -std::max(gravity, 1e-3)});
}

Vec3 Character::feet() const {
    return fromBullet(world_->ghost.getWorldTransform().getOrigin()) * metre - feetToMiddle;
}

Box Character::reach() const {
    return Box{feet() - Vec3(radius, radius, highestStep), feet() + Vec3(radius, radius, height + highestStep)}.grown(
        longestMove);
}

void Character::step(const Vec2& velocity, Seconds span, std::span<const Obstacle> obstacles) {
    static const Solid slab{.outline = {{-metre, -metre}, {metre, -metre}, {metre, metre}, {-metre, metre}},
                            .height = 4 * metre};
    std::deque<Blocker> blockers;
    blockers.emplace_back(world_->world, Obstacle{&slab, {Vec3(Vec2(feet()), ground_ - slab.height)}});
    for (const Obstacle& obstacle : obstacles)
        blockers.emplace_back(world_->world, obstacle);
    world_->controller.setWalkDirection(toBullet(Vec3(velocity * span.value / metre, 0)));
    world_->controller.updateAction(&world_->world, span.value);
}

} // namespace trunnion
