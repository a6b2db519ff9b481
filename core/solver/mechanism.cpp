#include "core/solver/mechanism.h"

#include "core/solver/disjoint_sets.h"
#include "core/solver/spatial_space.h"

namespace trunnion::solver {

std::vector<BodyIds> Mechanism::islands() const {
    DisjointSets sets(bodies.size());
    const auto link = [&](const auto& elements) {
        for (const auto& element : elements)
            if (element.bodies.first != ground && element.bodies.second != ground)
                sets.merge(element.bodies.first, element.bodies.second);
    };
    link(bearings);
    link(gearings);
    link(idleGearings);
    link(guides);
    link(pawls);
    link(actuators);
    for (const Tether& tether : tethers)
        for (const BodyId body : tether.bodies)
            if (body != ground)
                sets.merge(body, std::ranges::max(tether.bodies));

    std::vector<BodyIds> found(bodies.size());
    for (BodyId body = 1; body < bodies.size(); ++body)
        found[sets.find(body)].push_back(body);
    std::erase_if(found, [](const BodyIds& island) { return island.empty(); });
    return found;
}

std::vector<Mechanism> Mechanism::split(std::span<const BodyIds> sets) const {
    std::vector<Mechanism> pieces(sets.size(), {.gravity = gravity});
    std::vector<Mechanism*> pieceOf(bodies.size(), nullptr);
    BodyIds renamed(bodies.size(), ground);
    for (std::size_t set = 0; set < sets.size(); ++set)
        for (const BodyId body : sets[set]) {
            pieceOf[body] = &pieces[set];
            renamed[body] = pieces[set].bodies.size();
            pieces[set].bodies.push_back(bodies[body]);
        }
    const auto share = [&](auto list) {
        for (auto element : this->*list)
            if (Mechanism* piece = pieceOf[std::max(element.bodies.first, element.bodies.second)]) {
                element.bodies = {renamed[element.bodies.first], renamed[element.bodies.second]};
                (piece->*list).push_back(element);
            }
    };
    share(&Mechanism::bearings);
    share(&Mechanism::gearings);
    share(&Mechanism::idleGearings);
    share(&Mechanism::guides);
    share(&Mechanism::pawls);
    share(&Mechanism::actuators);
    for (const Tether& tether : tethers)
        if (Mechanism* piece = pieceOf[std::ranges::max(tether.bodies)])
            for (BodyId& body : piece->tethers.emplace_back(tether).bodies)
                body = renamed[body];
    return pieces;
}

Mechanism Mechanism::evened() const {
    Mechanism even = *this;
    for (RigidBody& body : std::span(even.bodies).subspan(1)) {
        body.mass = 1;
        body.inertia = Mat3(std::max(body.radius * body.radius, 1e-4));
    }
    return even;
}

bool Mechanism::isHeldByGround() const {
    DisjointSets sets(bodies.size());
    for (const Bearing& bearing : bearings)
        sets.merge(bearing.bodies.first, bearing.bodies.second);
    for (BodyId body = 1; body < bodies.size(); ++body)
        if (sets.find(body) != ground)
            return false;
    return true;
}

BodyStates Mechanism::atRest() const {
    BodyStates states;
    for (const RigidBody& body : bodies)
        states.push_back({.position = body.centre});
    return states;
}

BodyStates Mechanism::pick(const BodyStates& ofWhole) const {
    BodyStates states;
    for (const RigidBody& body : bodies)
        states.push_back(ofWhole[body.id]);
    return states;
}

Pose motionOf(const RigidBody& body, const BodyState& state) {
    return {(state.position - state.rotation * body.centre) / metresPerMillimetre, state.rotation};
}

double angleBetween(const BodyState& first, const BodyState& second, const Vec3& axis) {
    return SpatialSpace::angle(SpatialSpace::placeOf(first), SpatialSpace::placeOf(second), axis);
}

Vec3 offsetOf(const SharedAxis& shared, const BodyStates& states) {
    const BodyState& first = states[shared.bodies.first];
    const BodyState& second = states[shared.bodies.second];
    const Vec3 point = second.position + second.rotation * shared.onSecond;
    return glm::conjugate(first.rotation) * (point - first.position) - shared.onFirst;
}

Vec3 slideAxisOf(const Bearing& bearing, const BodyStates& states) {
    if (bearing.kind != JointKind::Slot)
        return bearing.axis;
    return glm::conjugate(states[bearing.bodies.first].rotation) *
           (states[bearing.bodies.second].rotation * -bearing.across);
}

} // namespace trunnion::solver
