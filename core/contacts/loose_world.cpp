#include "core/contacts/loose_world.h"

#include "core/contacts/bullet_types.h"

#include <btBulletDynamicsCommon.h>

namespace trunnion::solver {
namespace {

/// Bullet's thresholds suit things of about its own unit in size, so it works in centimetres and grams.
constexpr double lengthScale = 100;
constexpr double massScale = 1000;
constexpr double sleepingSpeed = 2e-3;
constexpr double timeToFallAsleep = 0.4;
/// Stands for rolling resistance: the share of its spin that a touching body loses in a second.
constexpr double rollingLoss = 0.5;
constexpr int solverIterations = 24;

btDefaultCollisionConstructionInfo smallPools() {
    btDefaultCollisionConstructionInfo info;
    info.m_defaultMaxPersistentManifoldPoolSize = 512;
    info.m_defaultMaxCollisionAlgorithmPoolSize = 1;
    return info;
}

/// What Bullet's world needs, made before it and destroyed after it.
struct Furniture {
    btDefaultCollisionConfiguration configuration{smallPools()};
    btCollisionDispatcher dispatcher{&configuration};
    btDbvtBroadphase broadphase;
    btSequentialImpulseConstraintSolver solver;
    btSphereShape placeholder{0.01};

    struct Member {
        std::unique_ptr<btRigidBody> body;
        Quat principal{1, 0, 0, 0}; ///< From its principal axes to its own frame.
        btVector3 moments{0, 0, 0};
        double mass = 0;
        bool held = false;
    };
    std::vector<Member> members;
};

} // namespace

/// Bullet solves, integrates and puts to sleep. Its contacts are the collider's, which cannot miss a thin strip.
class LooseWorld::World : public Furniture, public btDiscreteDynamicsWorld {
public:
    BodyIds awake;

    explicit World(const Mechanism& mechanism)
        : btDiscreteDynamicsWorld(&dispatcher, &broadphase, &solver, &configuration) {
        getSolverInfo().m_numIterations = solverIterations;
        getSolverInfo().m_warmstartingFactor = 1;
        getSolverInfo().m_splitImpulsePenetrationThreshold = 0;
        getSolverInfo().m_linearSlop = 2e-4;
        getSolverInfo().m_leastSquaresResidualThreshold = 1e-6;
        getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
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
        for (const BodyId id : awake) {
            btRigidBody& body = *members[id].body;
            body.setDamping(0, 0);
            body.applyCentralForce(toBullet(gravity) * (lengthScale * members[id].mass * kick / span));
        }
        addManifolds(contacts, states, kick);
        getSolverInfo().m_timeStep = span;
        internalSingleStepSimulation(span);
        clearForces();
        for (const auto& [contact, point] : solved_)
            contact->force = (fromBullet(point->m_normalWorldOnB) * point->m_appliedImpulse +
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
        auto body = std::make_unique<btRigidBody>(0, nullptr, &placeholder);
        body->setFlags(body->getFlags() | BT_DISABLE_WORLD_GRAVITY);
        body->setSleepingThresholds(sleepingSpeed * lengthScale, sleepingSpeed / std::max(rigid.radius, 1e-3));
        return {std::move(body),
                fromBullet(principal),
                {moments[0][0], moments[1][1], moments[2][2]},
                rigid.mass * massScale};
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
        if (body.getDeactivationTime() > timeToFallAsleep)
            body.setDeactivationTime(2 * gDeactivationTime);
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
            btManifoldPoint point({0, 0, 0}, {0, 0, 0}, toBullet(contact.normal), contact.gap * lengthScale);
            point.m_positionWorldOnA = point.m_positionWorldOnB = toBullet(contact.point * lengthScale);
            point.m_combinedFriction = contact.friction;
            point.m_appliedImpulse =
                std::max(0.0, glm::dot(contact.force, contact.normal)) * lengthScale * massScale * kick;
            solved_.emplace_back(&contact, &manifold->getContactPoint(manifold->addManifoldPoint(point, true)));
            if (point.m_appliedImpulse > 0) {
                a->setDamping(0, rollingLoss);
                b->setDamping(0, rollingLoss);
            }
        }
    }

    void createPredictiveContacts(btScalar /*timeStep*/) override {}
    void performDiscreteCollisionDetection() override {}

    double lastSpan_ = 0;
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
        const bool stirs = holds(other)
                               ? isAwake(other)
                               : glm::length(states[other].velocity) + glm::length(states[other].spin) > sleepingSpeed;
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
