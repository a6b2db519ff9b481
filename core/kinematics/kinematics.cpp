#include "core/kinematics/kinematics.h"

#include "core/kinematics/descent.h"
#include "core/kinematics/loop_closing.h"
#include "core/kinematics/skeleton.h"
#include "core/solver/compile.h"

namespace trunnion {

using namespace solver;

int countFreedoms(const Layout& layout, const Structure& structure) {
    return kinematics::Skeleton(structure, genericStance(layout, structure)).loopsAndMeshes().freedoms();
}

struct Poser::State {
    Layout layout;
    Structure structure;
    CompiledModel model;
    std::vector<BodyIds> islands = model.mechanism.islands();
    BodyStates states = model.mechanism.atRest();

    [[nodiscard]] BodyId idOf(PartIndex part) const { return model.idOf(structure.bodyOf(part)); }

    /// A point of the world at the start, as a body holds it.
    [[nodiscard]] Vec3 armOf(BodyId body, const Vec3& point) const {
        return point * metresPerMillimetre - model.mechanism.bodies[body].centre;
    }

    [[nodiscard]] Ray lineOf(SocketRef hole) const {
        const Ray axis = layout.axisOf(hole);
        return {armOf(idOf(hole.part), axis.origin), axis.direction};
    }

    /// Lets `move` work on only the islands of two bodies, whose ids there it is given, and keeps the result.
    void work(BodyPair bodies, const std::function<void(Descent&, BodyPair)>& move) {
        BodyIds involved;
        for (const BodyIds& island : islands)
            if (std::ranges::binary_search(island, bodies.first) || std::ranges::binary_search(island, bodies.second))
                involved.insert(involved.end(), island.begin(), island.end());
        const auto renamed = [&](BodyId body) {
            return body == ground ? ground
                                  : static_cast<BodyId>(std::ranges::find(involved, body) - involved.begin()) + 1;
        };
        const Mechanism mechanism = model.mechanism.only(involved);
        Descent descent(mechanism, mechanism.pick(states));
        move(descent, {renamed(bodies.first), renamed(bodies.second)});
        for (BodyId body = 1; body < mechanism.bodies.size(); ++body)
            states[mechanism.bodies[body].id] = SpatialSpace::stateOf({}, descent.places[body], Vector<6>::Zero());
    }
};

Poser::Poser(const Layout& layout, const Structure& structure, PartIndex anchor) {
    state_ = std::make_unique<State>(State{layout, structure, compile(layout, structure, structure.bodyOf(anchor))});
}

Poser::~Poser() = default;

void Poser::pull(PartIndex part, const Vec3& point, const Vec3& target) {
    const BodyId id = state_->idOf(part);
    const Vec3 local = state_->armOf(id, state_->layout[part].pose.point(point));
    state_->work({ground, id}, [&](Descent& descent, BodyPair bodies) {
        descent.approach([&](const Descent::Places& places) {
            const SpatialSpace::Place& place = places[bodies.second];
            const Vec3 at = place.position + place.arm(local);
            Descent::Rows rows;
            for (const Vec3& axis : {xAxis, yAxis, zAxis})
                rows.push_back({bodies, Row<6>::opposed(SpatialSpace::forceAt(place, at, axis)),
                                glm::dot(at - target * metresPerMillimetre, axis)});
            return rows;
        });
    });
}

Degrees Poser::turn(JointIndex joint, Degrees angle, std::optional<Vec3> axis) {
    const std::vector<Bearing>& bearings = state_->model.mechanism.bearings;
    const auto found = std::ranges::find(bearings, joint, &Bearing::joint);
    if (found == bearings.end())
        return Degrees(0);
    double turned = 0;
    state_->work(found->bodies, [&](Descent& descent, BodyPair bodies) {
        const SharedAxis about{bodies, axis.value_or(found->axis)};
        const double start = descent.angle(about);
        descent.approach([&](const Descent::Places& places) {
            return Descent::Rows{descent.turningTo(start + toRadians(angle), about, places)};
        });
        turned = descent.angle(about) - start;
    });
    return fromRadians(turned);
}

Millimetres Poser::slide(JointIndex joint, Millimetres distance) {
    const std::vector<Bearing>& bearings = state_->model.mechanism.bearings;
    const auto found = std::ranges::find(bearings, joint, &Bearing::joint);
    if (found == bearings.end())
        return 0;
    const SpatialSpace::Pin pin = SpatialSpace::pinOf(*found);
    double slid = 0;
    state_->work(found->bodies, [&](Descent& descent, BodyPair bodies) {
        const auto slideAt = [&](const Descent::Places& places) {
            return SpatialSpace::slide(pin, places[bodies.first], places[bodies.second]);
        };
        const double start = slideAt(descent.places);
        descent.approach([&](const Descent::Places& places) {
            return Descent::Rows{{bodies, SpatialSpace::slideRow(pin, places[bodies.first], places[bodies.second]),
                                  slideAt(places) - start - distance * metresPerMillimetre}};
        });
        slid = slideAt(descent.places) - start;
    });
    return slid / metresPerMillimetre;
}

Millimetres Poser::align(SocketRef first, SocketRef second) {
    double miss = 0;
    state_->work({state_->idOf(first.part), state_->idOf(second.part)}, [&](Descent& descent, BodyPair bodies) {
        miss = closeLoop(descent, {bodies, state_->lineOf(first), state_->lineOf(second)});
    });
    return miss / metresPerMillimetre;
}

std::optional<Millimetres> Poser::alignBriefly(SocketRef first, SocketRef second) {
    constexpr std::size_t briefEffort = 2500;
    std::optional<Millimetres> miss;
    state_->work({state_->idOf(first.part), state_->idOf(second.part)}, [&](Descent& descent, BodyPair bodies) {
        descent.mostEffort = briefEffort;
        const double left = closeLoop(descent, {bodies, state_->lineOf(first), state_->lineOf(second)});
        if (descent.effort() < briefEffort)
            miss = left / metresPerMillimetre;
    });
    return miss;
}

PartPoses Poser::poses() const {
    PartPoses moved;
    for (std::size_t index = 0; index < state_->structure.bodies.size(); ++index) {
        const BodyId id = state_->model.idOfBody[index];
        const RigidBody& body = state_->model.mechanism.bodies[id];
        const BodyState& state = state_->states[id];
        if (glm::distance(state.position, body.centre) + glm::length(state.turned) * body.radius < 1e-13)
            continue;
        for (const PartIndex part : state_->structure.bodies[index].parts)
            moved.push_back({part, motionOf(body, state) * state_->layout[part].pose});
    }
    return moved;
}

} // namespace trunnion
