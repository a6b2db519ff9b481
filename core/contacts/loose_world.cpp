#include "core/contacts/loose_world.h"

#include "core/contacts/bullet_types.h"
#include "core/solver/disjoint_sets.h"

#include <btBulletDynamicsCommon.h>

namespace trunnion::solver {
namespace {

/// Bullet's thresholds suit things of about its own unit in size, so it works in centimetres and grams.
constexpr double lengthScale = 100;
constexpr double massScale = 1000;
constexpr double noticeableSpeed = 2e-3;
/// A body falls asleep when no point of it has strayed this far for this long.
constexpr double sleepingRoom = 3e-4;
constexpr double timeToFallAsleep = 0.3;
/// Stands for rolling resistance: the share of its spin that a touching body loses in a second.
constexpr double rollingLoss = 0.5;
/// The same for all the motion of a body that is staying in one place, which stills its trembling.
constexpr double settlingLoss = 1 - 1e-15;
/// Smaller gaps and overlaps are left alone: closing them at every step would keep a pile trembling.
constexpr double restingGap = 1e-5;
constexpr int solverIterations = 100;
/// Bullet's sweeps cannot carry a load through a body that is lighter than it by much more than this.
constexpr double greatestMassRatio = 10;
/// Nor can they hold a body whose mass is nearly all at one point, so it gets this share of the inertia of a hoop.
constexpr double leastInertiaShare = 0.02;

btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 512;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 1;
    return info;
}

/// Bullet starts each step's friction from nothing, which makes piles creep. This starts it from the last step's.
class GrippingSolver final : public btSequentialImpulseConstraintSolver {
    btScalar solveGroupCacheFriendlySetup(btCollisionObject** bodies, int bodyCount, btPersistentManifold** manifolds,
                                          int manifoldCount, btTypedConstraint** constraints, int constraintCount,
                                          const btContactSolverInfo& info, btIDebugDraw* drawer) override {
        btSequentialImpulseConstraintSolver::solveGroupCacheFriendlySetup(bodies, bodyCount, manifolds, manifoldCount,
                                                                          constraints, constraintCount, info, drawer);
        for (int index = 0; index < m_tmpSolverContactFrictionConstraintPool.size(); ++index) {
            btSolverConstraint& row = m_tmpSolverContactFrictionConstraintPool[index];
            const auto& point = *static_cast<btManifoldPoint*>(
                m_tmpSolverContactConstraintPool[row.m_frictionIndex].m_originalContactPoint);
            const double impulse = index % 2 == 0 ? point.m_appliedImpulseLateral1 : point.m_appliedImpulseLateral2;
            btSolverBody& a = m_tmpSolverBodyPool[row.m_solverBodyIdA];
            btSolverBody& b = m_tmpSolverBodyPool[row.m_solverBodyIdB];
            row.m_appliedImpulse = impulse;
            a.internalApplyImpulse(row.m_contactNormal1 * a.internalGetInvMass(), row.m_angularComponentA, impulse);
            b.internalApplyImpulse(row.m_contactNormal2 * b.internalGetInvMass(), row.m_angularComponentB, impulse);
        }
        return 0;
    }
};

/// What Bullet's world needs, made before it and destroyed after it.
struct Furniture {
    btDefaultCollisionConfiguration configuration{smallPools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    GrippingSolver solver;
    btSphereShape placeholder{0.01};

    struct Member {
        std::unique_ptr<btRigidBody> body;
        Quat principal{1, 0, 0, 0}; ///< From its principal axes to its own frame.
        btVector3 moments{0, 0, 0};
        double mass = 0;
        double radius = 0;
        bool held = false;
        Pose restingPlace;
    };
    std::vector<Member> members;
};

} // namespace

/// Bullet solves, integrates and puts to sleep. Its contacts are the collider's, which cannot miss a thin strip.
class LooseWorld::World : public Furniture, public btDiscreteDynamicsWorld {
public:
    BodyIds awake;

    explicit World(const Mechanism& mechanism)
        : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration), gravity_(mechanism.gravity) {
        getSolverInfo().m_numIterations = solverIterations;
        getSolverInfo().m_warmstartingFactor = 1;
        getSolverInfo().m_splitImpulsePenetrationThreshold = 0;

        getSolverInfo().m_leastSquaresResidualThreshold = 1e-6;
        getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS | SOLVER_ENABLE_FRICTION_DIRECTION_CACHING;
        for (const RigidBody& body : mechanism.bodies)
            members.push_back(memberFor(body));
    }

    ~World() override { releasePredictiveContacts(); }

    /// Puts a body into the world, as one that it moves or as one that only pushes.
    btRigidBody& enter(BodyId id, bool held, const BodyState& state) {
        Member& member = members[id];
        btRigidBody& body = *member.body;
        if (body.isInWorld())
            removeRigidBody(&body);
        member.held = held;
        body.setMassProps(held ? member.mass : 0, held ? member.moments : btVector3(0, 0, 0));
        body.setCollisionFlags(held           ? 0
                               : id == ground ? btRigidBody::CF_STATIC_OBJECT
                                              : btRigidBody::CF_KINEMATIC_OBJECT);
        place(id, state);
        addRigidBody(&body, 0, 0);
        body.forceActivationState(held ? ACTIVE_TAG : ISLAND_SLEEPING);
        body.setDeactivationTime(0);
        return body;
    }

    void listAwake() {
        awake.clear();
        for (BodyId id = 1; id < members.size(); ++id)
            if (members[id].held && members[id].body->isActive())
                awake.push_back(id);
    }

    void step(double span, Contacts& contacts, BodyStates& states) {
        // Velocities are the means of steps, as the mechanisms' are, so a free fall is exact.
        const double kick = (lastSpan_ + span) / 2;
        lastSpan_ = span;
        addBallast(contacts);
        for (const BodyId id : awake) {
            btRigidBody& body = *members[id].body;
            const double damping = body.getDeactivationTime() > timeToFallAsleep / 3 ? settlingLoss : 0;
            body.setDamping(damping, damping);
            body.applyCentralForce(toBullet(gravity_) * (lengthScale * body.getMass() * kick / span));
        }
        addManifolds(contacts, states, kick);
        getSolverInfo().m_timeStep = span;
        internalSingleStepSimulation(span);
        clearForces();
        for (const auto& [contact, point] : solved_)
            contact->force = point->m_appliedImpulse <= 0
                                 ? Vec3(0)
                                 : (fromBullet(point->m_normalWorldOnB) * point->m_appliedImpulse +
                                    fromBullet(point->m_lateralFrictionDir1) * point->m_appliedImpulseLateral1 +
                                    fromBullet(point->m_lateralFrictionDir2) * point->m_appliedImpulseLateral2) /
                                       (lengthScale * massScale * kick);
        releasePredictiveContacts();
        for (const BodyId id : awake)
            read(id, span, states[id]);
        listAwake();
    }

private:
    Member memberFor(const RigidBody& rigid) {
        const Mat3 inertia = rigid.inertia * (massScale * lengthScale * lengthScale);
        btMatrix3x3 moments(toBullet(inertia[0]), toBullet(inertia[1]), toBullet(inertia[2]));
        btMatrix3x3 axes;
        moments.diagonalize(axes, 1e-12, 50);
        btQuaternion principal;
        axes.getRotation(principal);
        const btVector3 own(moments[0][0], moments[1][1], moments[2][2]);
        const double ofRim = rigid.mass * massScale * std::pow(rigid.radius * lengthScale, 2);
        auto body = std::make_unique<btRigidBody>(0, nullptr, &placeholder);
        body->setFlags(body->getFlags() | BT_DISABLE_WORLD_GRAVITY);
        body->setSleepingThresholds(BT_LARGE_FLOAT, BT_LARGE_FLOAT);
        return {std::move(body), fromBullet(principal),
                own * std::max(1.0, leastInertiaShare * ofRim / own[own.maxAxis()]), rigid.mass * massScale,
                rigid.radius};
    }

    /// Makes light bodies heavier for as long as they touch a much heavier one, directly or not.
    void addBallast(Contacts& contacts) {
        heaps_.reset(members.size());
        for (const Contact& contact : contacts)
            if (members[contact.bodies.first].held && members[contact.bodies.second].held)
                heaps_.merge(contact.bodies.first, contact.bodies.second);
        heaviest_.assign(members.size(), 0);
        shrinkage_.assign(members.size(), 1);
        for (const BodyId id : awake)
            heaviest_[heaps_.find(id)] = std::max(heaviest_[heaps_.find(id)], members[id].mass);
        for (const BodyId id : awake) {
            const Member& member = members[id];
            const double ballast = std::max(1.0, heaviest_[heaps_.find(id)] / (greatestMassRatio * member.mass));
            shrinkage_[id] = std::min(1.0, member.mass * ballast / member.body->getMass());
            member.body->setMassProps(member.mass * ballast, member.moments * ballast);
            member.body->updateInertiaTensor();
        }
        // The forces that held a body up would throw it, once it is light again.
        for (Contact& contact : contacts)
            contact.force *= std::min(shrinkage_[contact.bodies.first], shrinkage_[contact.bodies.second]);
    }

    void place(BodyId id, const BodyState& state) {
        btRigidBody& body = *members[id].body;
        body.setLinearVelocity(toBullet(state.velocity * lengthScale));
        body.setAngularVelocity(toBullet(state.spin));
        body.setCenterOfMassTransform(
            toBullet(Pose{state.position * lengthScale, state.rotation * members[id].principal}));
    }

    void read(BodyId id, double span, BodyState& state) {
        btRigidBody& body = *members[id].body;
        state.position = fromBullet(body.getCenterOfMassPosition()) / lengthScale;
        state.rotation = fromBullet(body.getOrientation()) * glm::conjugate(members[id].principal);
        state.velocity = body.isActive() ? fromBullet(body.getLinearVelocity()) / lengthScale : Vec3(0);
        state.spin = body.isActive() ? fromBullet(body.getAngularVelocity()) : Vec3(0);
        state.turned += glm::conjugate(state.rotation) * state.spin * span;

        Pose& resting = members[id].restingPlace;
        // The place follows the body, or some member of a creeping pile would always have just strayed.
        resting = {glm::mix(resting.position, state.position, span / timeToFallAsleep),
                   glm::slerp(resting.rotation, state.rotation, span / timeToFallAsleep)};
        const Quat turn = state.rotation * glm::conjugate(resting.rotation);
        const double strayed = glm::distance(state.position, resting.position) +
                               2 * glm::length(Vec3(turn.x, turn.y, turn.z)) * members[id].radius;
        if (strayed > sleepingRoom && body.isActive()) {
            resting = {state.position, state.rotation};
            body.activate();
        } else if (body.getDeactivationTime() > timeToFallAsleep)
            body.setDeactivationTime(2 * gDeactivationTime);
    }

    static btManifoldPoint pointFor(const Contact& contact, const Vec3& slip, double kick) {
        const double gap = contact.gap - std::clamp(contact.gap, -restingGap, restingGap);
        btManifoldPoint point({0, 0, 0}, {0, 0, 0}, toBullet(contact.normal), gap * lengthScale);
        point.m_positionWorldOnA = point.m_positionWorldOnB = toBullet(contact.point * lengthScale);
        point.m_combinedFriction = contact.friction;
        point.m_contactPointFlags = BT_CONTACT_FLAG_LATERAL_FRICTION_INITIALIZED;
        if (const Vec3 across = glm::cross(contact.normal, slip); glm::length(across) > noticeableSpeed) {
            point.m_lateralFrictionDir2 = toBullet(glm::normalize(across));
            point.m_lateralFrictionDir1 = point.m_lateralFrictionDir2.cross(point.m_normalWorldOnB);
        } else
            btPlaneSpace1(point.m_normalWorldOnB, point.m_lateralFrictionDir1, point.m_lateralFrictionDir2);
        const btVector3 impulse = toBullet(contact.force * (lengthScale * massScale * kick));
        point.m_appliedImpulse = std::max(0.0, impulse.dot(point.m_normalWorldOnB));
        point.m_appliedImpulseLateral1 = impulse.dot(point.m_lateralFrictionDir1);
        point.m_appliedImpulseLateral2 = impulse.dot(point.m_lateralFrictionDir2);
        return point;
    }

    btRigidBody* bodyIn(BodyId id, const BodyStates& states) {
        btRigidBody* body = members[id].body.get();
        if (!body->isInWorld())
            enter(id, false, states[id]);
        else if (!members[id].held)
            place(id, states[id]);
        return body;
    }

    void addManifolds(Contacts& contacts, const BodyStates& states, double kick) {
        solved_.clear();
        btPersistentManifold* manifold = nullptr;
        const auto moves = [&](BodyId id) { return members[id].held && members[id].body->isActive(); };
        for (Contact& contact : contacts) {
            if (!moves(contact.bodies.first) && !moves(contact.bodies.second))
                continue;
            btRigidBody* a = bodyIn(contact.bodies.second, states);
            btRigidBody* b = bodyIn(contact.bodies.first, states);
            if (manifold == nullptr || manifold->getBody0() != a || manifold->getBody1() != b ||
                manifold->getNumContacts() == MANIFOLD_CACHE_SIZE) {
                manifold = dispatcher.getNewManifold(a, b);
                m_predictiveManifolds.push_back(manifold);
            }
            const auto velocityOf = [&](const BodyState& state) {
                return state.velocity + glm::cross(state.spin, contact.point - state.position);
            };
            const btManifoldPoint point = pointFor(
                contact, velocityOf(states[contact.bodies.second]) - velocityOf(states[contact.bodies.first]), kick);
            solved_.emplace_back(&contact, &manifold->getContactPoint(manifold->addManifoldPoint(point, true)));
            if (point.m_appliedImpulse > 0) {
                for (btRigidBody* body : {a, b})
                    body->setDamping(body->getLinearDamping(), std::max(body->getAngularDamping(), rollingLoss));
            }
        }
    }

    void createPredictiveContacts(btScalar /*timeStep*/) override {}
    void performDiscreteCollisionDetection() override {}

    Vec3 gravity_;
    double lastSpan_ = 0;
    DisjointSets heaps_;
    std::vector<double> heaviest_;  ///< By heap.
    std::vector<double> shrinkage_; ///< Of each body's mass since the last step.
    std::vector<std::pair<Contact*, btManifoldPoint*>> solved_;
};

LooseWorld::LooseWorld(const Mechanism& mechanism) : world_(std::make_unique<World>(mechanism)) {}

LooseWorld::~LooseWorld() = default;

void LooseWorld::add(BodyId body, const BodyState& state) {
    world_->enter(body, true, state);
    world_->awake.push_back(body);
}

void LooseWorld::remove(BodyId body) {
    world_->enter(body, false, {});
    std::erase(world_->awake, body);
}

bool LooseWorld::holds(BodyId body) const {
    return world_->members[body].held;
}

bool LooseWorld::isAwake(BodyId body) const {
    return holds(body) && world_->members[body].body->isActive();
}

const BodyIds& LooseWorld::awake() const {
    return world_->awake;
}

bool LooseWorld::wakeTouched(const Contacts& contacts, const BodyStates& states) {
    const std::size_t known = world_->awake.size();
    const auto wake = [&](BodyId sleeper, BodyId other) {
        const bool stirs =
            holds(other) ? isAwake(other)
                         : glm::length(states[other].velocity) + glm::length(states[other].spin) > noticeableSpeed;
        if (holds(sleeper) && !isAwake(sleeper) && stirs) {
            world_->members[sleeper].body->activate();
            world_->awake.push_back(sleeper);
        }
    };
    for (const Contact& contact : contacts) {
        wake(contact.bodies.first, contact.bodies.second);
        wake(contact.bodies.second, contact.bodies.first);
    }
    return world_->awake.size() > known;
}

void LooseWorld::step(double span, Contacts& contacts, BodyStates& states) {
    world_->step(span, contacts, states);
}

} // namespace trunnion::solver
