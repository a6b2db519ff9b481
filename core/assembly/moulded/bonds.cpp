#include "core/assembly/moulded/bonds.h"

#include "core/assembly/moulded/fit_joints.h"
#include "core/assembly/moulded/freedom.h"
#include "core/assembly/moulded/press_fits.h"
#include "core/base/scattered.h"

namespace trunnion {
namespace {

using JointsByBody = std::unordered_map<BodyIndex, std::vector<const Joint*>>;

JointsByBody byBody(const std::vector<Joint>& joints) {
    JointsByBody all;
    for (const Joint& joint : joints) {
        all[joint.first].push_back(&joint);
        all[joint.second].push_back(&joint);
    }
    return all;
}

BodyIndex beyond(const Joint& joint, BodyIndex body) {
    return joint.first == body ? joint.second : joint.first;
}

bool hasPeg(const PartDefinition& part) {
    return std::ranges::count(part.sockets, SocketType::Peg, &Socket::type) > 0;
}

/// Whether nothing would show, or follow, if it turned about its own axis.
bool isBare(const PlacedPart& part) {
    constexpr Millimetres thickest = 4.2;
    const PartDefinition& definition = *part.definition;
    const Properties& properties = part.node->properties;
    const bool isWorked = part.grounded || properties.find(property::driveRpm) ||
                          properties.find(property::driveAngle) || properties.find(property::loadTorque);
    return isMoulded(definition) && !isWheel(definition) && (!isWorked || hasPeg(definition)) && isRound(definition) &&
           std::ranges::all_of(definition.solids, [](const Solid& solid) { return solid.rounding < thickest; });
}

/// Looks for a short loop through a joint that is rigid.
class LoopSearch {
public:
    LoopSearch(const JointsByBody& joints, const Joint& start) : joints_(joints), path_{&start} {
        const bool firstIsBusier = joints.at(start.first).size() > joints.at(start.second).size();
        goal_ = firstIsBusier ? start.first : start.second;
        if (!extend(beyond(start, goal_), freedomsOf(start)))
            path_.clear();
    }

    [[nodiscard]] const std::vector<const Joint*>& loop() const { return path_; }

private:
    bool extend(BodyIndex from, int freedoms) {
        constexpr int freedomsOfABody = 6;
        if (from == goal_)
            return isRigidLoop(path_);
        for (const Joint* joint : joints_.at(from)) {
            const BodyIndex next = beyond(*joint, from);
            const auto visits = [&](const Joint* taken) { return taken->first == next || taken->second == next; };
            if (--stepsLeft_ < 0)
                return false;
            if (joint == path_.back() || freedoms + freedomsOf(*joint) > freedomsOfABody ||
                (next != goal_ && (joints_.at(next).size() < 2 || std::ranges::any_of(path_, visits))))
                continue;
            path_.push_back(joint);
            if (extend(next, freedoms + freedomsOf(*joint)))
                return true;
            path_.pop_back();
        }
        return false;
    }

    const JointsByBody& joints_;
    std::vector<const Joint*> path_;
    BodyIndex goal_{};
    int stepsLeft_ = 200; ///< A loop that is missed is only left to the solver.
};

} // namespace

Bonds::Bonds(const Layout& layout, const PartIndices& ordered, const Pairs& pairs, const Structure& structure)
    : layout_(layout), structure_(structure), sets_(structure.bodies.size()) {
    for (const Body& body : structure.bodies) {
        sizes_.push_back(body.parts.size());
        bare_.push_back(std::ranges::all_of(body.parts, [&](PartIndex part) { return isBare(layout[part]); }));
    }
    for (const PartIndex part : ordered) {
        if (!isMoulded(*layout[part].definition))
            continue;
        std::vector<Engagement> fits = pressFitsOf(layout, layout[part], part);
        pairs.release(fits);
        for (const Engagement& fit : fits) {
            const JointOverride forced = overrideAt(layout, fit);
            if (structure.bodyOf(fit.hole.part) == BodyIndex::None || forced == JointOverride::Free)
                continue;
            if (layout[fit.pin].type == SocketType::Stud && forced == JointOverride::None)
                weld(part, fit.hole.part);
            else
                fits_.push_back(fit);
        }
    }
}

BodyIndex Bonds::bodyOf(PartIndex part) {
    return BodyIndex(sets_.find_set(slot(structure_.bodyOf(part))));
}

std::vector<std::pair<PartIndex, const Joint*>> Bonds::neighboursOf(PartIndex part) {
    std::vector<std::pair<PartIndex, const Joint*>> neighbours;
    const BodyIndex body = bodyOf(part);
    for (const Joint* joint : jointsOfBody_[body])
        neighbours.emplace_back(joint->first == body ? joint->secondPart : joint->firstPart, joint);
    return neighbours;
}

PartIndices Bonds::carriersOf(PartIndex part, const Ray& axis) {
    PartIndices carriers;
    for (const auto& [neighbour, joint] : neighboursOf(part))
        if (areRoughlyCoaxial(joint->axis, axis))
            carriers.push_back(neighbour);
    std::ranges::stable_sort(carriers, std::greater(), [&](PartIndex carrier) { return sizeOf(bodyOf(carrier)); });
    return carriers;
}

void Bonds::weld(PartIndex one, PartIndex other) {
    const std::size_t first = slot(bodyOf(one));
    const std::size_t second = slot(bodyOf(other));
    if (first == second)
        return;
    sets_.link(first, second);
    sizes_[first] = sizes_[second] = sizes_[first] + sizes_[second];
    bare_[first] = bare_[second] = bare_[first] && bare_[second];
    ++welds_;
}

void Bonds::settle() {
    // Each step relies on joints that are up to date, so after any weld they start again.
    constexpr std::array steps{&Bonds::findJoints, &Bonds::absorbBarePins, &Bonds::weldRigidLoops};
    for (std::size_t step = 0; step < steps.size() && settledAt_ != welds_;) {
        const std::size_t before = welds_;
        (this->*steps.at(step))();
        step = welds_ == before ? step + 1 : 0;
    }
    settledAt_ = welds_;
}

void Bonds::findJoints() {
    const std::function<BodyIndex(PartIndex)> bodies = [&](PartIndex part) { return bodyOf(part); };
    const auto isOpen = [&](const Engagement& fit) { return bodyOf(fit.pin.part) != bodyOf(fit.hole.part); };
    joints_.clear();
    tsl::robin_map<std::uint64_t, std::size_t, Scattered> jointOfPair;
    const auto add = [&](const Joint& joint) {
        const auto [low, high] = std::minmax({slot(joint.first), slot(joint.second)});
        const auto [entry, isNew] = jointOfPair.try_emplace(std::uint64_t{low} << 32 | high, joints_.size());
        const std::optional<Joint> both = isNew ? joints_.emplace_back(joint) : combined(joints_[entry->second], joint);
        if (both)
            joints_[entry->second] = *both;
        return both.has_value();
    };

    std::vector<Engagement> stillOpen;
    for (auto begin = fits_.begin(), end = begin; begin != fits_.end(); begin = end) {
        end = std::find_if(begin, fits_.end(), [&](const Engagement& fit) { return fit.pin != begin->pin; });
        const std::span onPin(begin, end);
        for (const Engagement& fit : onPin)
            if (isOpen(fit))
                if (const auto joint = jointAt(layout_, fit, onPin, bodies); !joint || !add(*joint))
                    weld(fit.pin.part, fit.hole.part);
        if (std::ranges::any_of(onPin, isOpen))
            stillOpen.insert(stillOpen.end(), begin, end);
    }
    fits_ = std::move(stillOpen);
    jointsOfBody_ = byBody(joints_);
}

void Bonds::absorbBarePins() {
    std::vector<bool> changed(sizes_.size());
    for (const Joint& any : joints_)
        for (const BodyIndex body : {any.first, any.second}) {
            if (!bare_[slot(body)] || changed[slot(body)])
                continue;
            const std::vector<const Joint*>& own = jointsOfBody_.at(body);
            const Joint& seat = **std::ranges::max_element(own, {}, [&](const Joint* joint) {
                return std::tuple(joint->kind == JointKind::Hinge, joint->kind != JointKind::Ball, joint->drag,
                                  sizeOf(beyond(*joint, body)));
            });
            const auto spins = [&](const Joint* joint) {
                if (joint->kind == JointKind::Ball)
                    return joint != &seat && areRoughlyCoaxial(seat.axis, {joint->axis.origin, seat.axis.direction});
                return (joint->kind == JointKind::Hinge || joint->kind == JointKind::Cylindrical) &&
                       areRoughlyCoaxial(seat.axis, joint->axis);
            };
            // An axle that joins nothing is still something to turn.
            if (!std::ranges::all_of(own, spins) || (own.size() == 1 && !hasPeg(*layout_[seat.pin].definition)))
                continue;
            changed[slot(seat.first)] = changed[slot(seat.second)] = true;
            weld(seat.firstPart, seat.secondPart);
        }
}

void Bonds::weldRigidLoops() {
    for (const Joint& start : joints_)
        if (bodyOf(start.firstPart) != bodyOf(start.secondPart)) {
            const LoopSearch search(jointsOfBody_, start);
            for (const Joint* joint : search.loop())
                weld(joint->firstPart, joint->secondPart);
        }
}

} // namespace trunnion
