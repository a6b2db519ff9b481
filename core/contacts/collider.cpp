#include "core/contacts/collider.h"

#include "core/assembly/moulded/press_fits.h"
#include "core/assembly/overlap.h"

namespace trunnion::solver {
namespace {

/// Parts that reach into each other by less than this only touch.
constexpr Millimetres touching = 0.05;
/// Parts that start deeper in each other than this were drawn so, and pass through each other for good.
constexpr Millimetres overlapping = 0.3;
/// Given to parts of one assembly that start by touching, so that they slide past each other freely.
constexpr Millimetres runningClearance = 0.02;
/// The solids of mouldings are coarser than the parts, whose corners are rounded to clear each other as they swing.
constexpr Millimetres mouldedClearance = 0.6;
constexpr Millimetres leastRoomToMove = 6;
constexpr double stepsOfRoomToMove = 5;
constexpr std::size_t pointsPerSolidPair = 4;
constexpr std::size_t pointsPerFace = 6;
constexpr double sameNormal = 0.999;

PlacedSolid atStart(const PlacedPart& part, const Solid& solid) {
    return {&solid, part.pose * solid.frame};
}

/// Whether turning about the axis leaves a round solid where it is.
bool isRoundAbout(const PlacedSolid& placed, const Ray& axis) {
    const Vec3 foot = placed.frame.point({placed.solid->outline.front(), 0});
    return axis.distanceTo(foot) < 2 * touching &&
           axis.distanceTo(foot + placed.frame.direction(zAxis) * placed.solid->height) < 2 * touching;
}

/// The bodies from which a solid is never seen to move: its own, and those in which it only spins.
BodyIds framesOf(const PlacedSolid& placed, BodyId body, const Layers& layers) {
    BodyIds frames{body};
    if (placed.solid->outline.size() == 1)
        for (const auto& [other, axis] : layers.hingesOn(body))
            if (isRoundAbout(placed, axis))
                frames.push_back(other);
    return frames;
}

auto bodiesOf(const Contact& contact) {
    return std::pair(contact.bodies.first, contact.bodies.second);
}

} // namespace

Collider::Collider(const Layout& layout, const BodyIds& bodyOfSlot, const Mechanism& mechanism, Floor floor)
    : layout_(layout), ground_(std::move(floor)), layers_(mechanism), broadPhase_(layout.size()) {
    for (const RigidBody& body : mechanism.bodies)
        movers_.push_back({body.centre / metresPerMillimetre});
    for (const PartIndex part : layout.all())
        if (layout[part].definition->tangible)
            pieces_.push_back({part, bodyOfSlot[slot(part)], layout[part].bounds});
    for (const PartIndex part : layout.all())
        movers_[bodyOfSlot[slot(part)]].box.add(layout[part].bounds);
    // In the document's order, so that the motion does not depend on how the layout came to be filled.
    std::ranges::sort(pieces_, {}, [&](const Piece& piece) { return std::pair(piece.body, layout[piece.part].order); });
    for (std::uint32_t index = 0; index < pieces_.size(); ++index)
        broadPhase_.set(index, pieces_[index].box);
    for (const Piece& piece : pieces_)
        if (piece.body != ground)
            for (const Solid& solid : layout[piece.part].definition->solids)
                ground_.excuse(atStart(layout[piece.part], solid), overlapping);
}

void Collider::rejoin(const Mechanism& mechanism) {
    layers_ = Layers(mechanism);
    nearPairs_.clear();
    pairs_.clear();
    for (Piece& piece : pieces_)
        piece.boxLastsUntil = -1;
}

Contacts& Collider::find(const BodyStates& states, std::span<const Stride> strides) {
    ++searches_;
    for (BodyId body = 1; body < movers_.size(); ++body)
        movers_[body].move(states[body], strides[body]);
    refreshBoxes();
    contacts_.clear();
    for (Piece& piece : pieces_)
        if (movers_[piece.body].reach > 0)
            collideWithFloor(piece);
    std::erase_if(nearPairs_, [&](PiecePair* pair) {
        pair->near = pieces_[pair->pieces[0]].box.intersects(pieces_[pair->pieces[1]].box);
        if (pair->near)
            collide(*pair);
        return !pair->near;
    });
    thinOut();
    inheritForces();
    return contacts_;
}

void Collider::refreshBoxes() {
    for (std::uint32_t index = 0; index < pieces_.size(); ++index) {
        Piece& piece = pieces_[index];
        const Mover& mover = movers_[piece.body];
        if (piece.body == ground || mover.odometer + mover.reach <= piece.boxLastsUntil)
            continue;
        const PlacedPart& part = layout_[piece.part];
        const Millimetres room = leastRoomToMove + stepsOfRoomToMove * mover.reach;
        piece.box = part.definition->bounds.moved(mover.motion * part.pose).grown(room);
        piece.boxLastsUntil = mover.odometer + room;
        broadPhase_.set(index, piece.box);
        for (const std::uint32_t other : broadPhase_.touching(index))
            if (pieces_[other].body != piece.body)
                meet(std::min(index, other), std::max(index, other));
    }
}

void Collider::meet(std::uint32_t first, std::uint32_t second) {
    const auto [entry, isNew] = pairs_.try_emplace(std::uint64_t{first} << 32 | second);
    std::unique_ptr<PiecePair>& pair = entry.value();
    if (isNew)
        if (std::vector<SolidPair> solids = solidPairsOf(pieces_[first], pieces_[second]); !solids.empty())
            pair = std::make_unique<PiecePair>(std::array{first, second}, std::move(solids),
                                               &neighbours_[{pieces_[first].body, pieces_[second].body}]);
    if (pair && !std::exchange(pair->near, true))
        nearPairs_.push_back(pair.get());
}

std::vector<Collider::SolidPair> Collider::solidPairsOf(const Piece& first, const Piece& second) const {
    const PlacedPart& firstPart = layout_[first.part];
    const PlacedPart& secondPart = layout_[second.part];
    if (interlock(firstPart, secondPart))
        return {};
    const BodyPair bodies{first.body, second.body};
    const std::optional<Vec3> layering = layers_.hingedAbout(bodies);
    const bool startedClose = firstPart.bounds.grown(touching).intersects(secondPart.bounds);

    std::vector<SolidPair> pairs;
    for (const Solid& ours : firstPart.definition->solids)
        for (const Solid& theirs : secondPart.definition->solids) {
            const PlacedSolid a = atStart(firstPart, ours);
            const PlacedSolid b = atStart(secondPart, theirs);
            if (layering && std::max(gapAlong(a, b, *layering), gapAlong(a, b, -*layering)) > -touching)
                continue;
            if (const BodyIds frames = framesOf(a, first.body, layers_);
                std::ranges::find_first_of(frames, framesOf(b, second.body, layers_)) != frames.end())
                continue;
            SolidPair pair{{&ours, &theirs}};
            if (startedClose && !fitTogether(firstPart, ours, secondPart, theirs)) {
                const Millimetres depth = -separationOf(a, b).distance;
                if (depth > overlapping)
                    continue;
                pair.allowance = std::max(0.0, depth + (layers_.inOneAssembly(bodies) ? runningClearance : 0));
            }
            if (isMoulded(*firstPart.definition) && isMoulded(*secondPart.definition) && layers_.inOneAssembly(bodies))
                pair.allowance += mouldedClearance;
            pairs.push_back(pair);
        }
    return pairs;
}

PlacedSolid Collider::placed(const Piece& piece, const Solid& solid) const {
    return {&solid, movers_[piece.body].motion * layout_[piece.part].pose * solid.frame};
}

bool Collider::fitNow(const Piece& first, const Piece& second, const SolidPair& pair) const {
    if (pair.solids[0]->role == SolidRole::Body && pair.solids[1]->role == SolidRole::Body)
        return false;
    const auto now = [&](const Piece& piece) {
        PlacedPart part = layout_[piece.part];
        part.moveTo(movers_[piece.body].motion * part.pose);
        return part;
    };
    return fitTogether(now(first), *pair.solids[0], now(second), *pair.solids[1]);
}

void Collider::collide(PiecePair& pair) {
    const Piece& first = pieces_[pair.pieces[0]];
    const Piece& second = pieces_[pair.pieces[1]];
    if (movers_[first.body].reach + movers_[second.body].reach == 0)
        return;
    Approach& approach = pair.bodies->approach;
    if (std::exchange(pair.bodies->followed, searches_) != searches_)
        approach.follow(movers_[first.body], movers_[second.body]);
    for (SolidPair& solids : pair.solids)
        if (approach.odometer + approach.reach > solids.apartUntil)
            collide(first, second, approach, solids);
}

void Collider::collide(const Piece& first, const Piece& second, const Approach& approach, SolidPair& pair) {
    const Mover& firstMover = movers_[first.body];
    const Millimetres odometers = approach.odometer;
    const PlacedSolid a = placed(first, *pair.solids[0]);
    const PlacedSolid b = placed(second, *pair.solids[1]);
    const Millimetres gap = gapAlong(a, b, pair.normal) + pair.allowance;
    const Millimetres reach = gap > 1.5 * approach.reach
                                  ? approach.reach
                                  : std::min(approach.reach, reachBetween(firstMover, a, movers_[second.body], b));
    if (gap > 1.5 * reach) {
        pair.apartUntil = odometers + gap;
        pair.fitted = false;
        return;
    }
    if (pair.fitted && fitNow(first, second, pair)) {
        pair.apartUntil = odometers + stepsOfRoomToMove * (reach + leastRoomToMove);
        return;
    }
    const Separation separation = separationOf(a, b);
    pair.normal = separation.normal;
    pair.apartUntil = odometers + separation.distance + pair.allowance;
    pair.fitted =
        separation.distance < reach && ((pair.fitted && separation.distance < 0) || fitNow(first, second, pair));
    if (separation.distance + pair.allowance > reach || pair.fitted)
        return;

    findManifold(a, b, separation, manifold_);
    for (ManifoldPoint& point : manifold_)
        point.gap += pair.allowance;
    // Faces that are stacked along their bearings are thrust washers, whose drag is the bearing's own.
    const std::optional<Vec3> stack = layers_.stackedAlong({first.body, second.body});
    const bool thrust =
        stack && std::abs(glm::dot(firstMover.motion.direction(*stack), separation.normal)) > sameNormal;
    const double friction =
        thrust ? 0 : std::sqrt(layout_[first.part].definition->friction * layout_[second.part].definition->friction);
    const BodyPair bodies{first.body, second.body};
    addContacts({bodies, first.part, second.part, {}, separation.normal, 0, friction, layers_.inOneAssembly(bodies)},
                reach);
}

void Collider::collideWithFloor(Piece& piece) {
    const Mover& mover = movers_[piece.body];
    if (mover.odometer + mover.reach <= piece.clearOfFloorUntil)
        return;
    const PartDefinition& part = *layout_[piece.part].definition;
    const auto meet = [&](const Vec3& normal, double grip) {
        addContacts({{ground, piece.body}, {}, piece.part, {}, normal, 0, std::sqrt(part.friction * grip)},
                    mover.reach);
    };
    Millimetres clearance = infinity;
    for (const Solid& solid : part.solids)
        clearance = std::min(clearance, ground_.touch(placed(piece, solid), mover.reach, manifold_, std::cref(meet)));
    piece.clearOfFloorUntil = mover.odometer + clearance;
}

void Collider::addContacts(const Contact& pattern, Millimetres reach) {
    std::erase_if(manifold_, [&](const ManifoldPoint& point) { return point.gap > reach; });
    if (manifold_.empty())
        return;
    chooseCorners(manifold_, pattern.normal, pointsPerSolidPair, chosen_);
    for (const std::size_t index : chosen_) {
        Contact& contact = contacts_.emplace_back(pattern);
        contact.point = manifold_[index].point * metresPerMillimetre;
        contact.gap = manifold_[index].gap * metresPerMillimetre;
    }
}

/// Of the points between two bodies that share a normal and a level, keeps only the outermost.
void Collider::thinOut() {
    std::ranges::stable_sort(contacts_, {}, bodiesOf);
    Contacts kept;
    for (auto begin = contacts_.begin(); begin != contacts_.end();) {
        const Contact leader = *begin;
        const auto pairEnd = std::find_if(begin, contacts_.end(),
                                          [&](const Contact& other) { return bodiesOf(other) != bodiesOf(leader); });
        const auto end = pairEnd - begin <= static_cast<std::ptrdiff_t>(pointsPerFace)
                             ? pairEnd
                             : std::stable_partition(begin, pairEnd, [&](const Contact& other) {
                                   return glm::dot(other.normal, leader.normal) > sameNormal &&
                                          std::abs(other.gap - leader.gap) < 4 * touching * metresPerMillimetre;
                               });
        if (end - begin <= static_cast<std::ptrdiff_t>(pointsPerFace))
            kept.insert(kept.end(), begin, end);
        else {
            manifold_.clear();
            for (const Contact& contact : std::span(begin, end))
                manifold_.push_back({contact.point / metresPerMillimetre, contact.gap / metresPerMillimetre});
            chooseCorners(manifold_, leader.normal, pointsPerFace, chosen_);
            for (const std::size_t index : chosen_)
                kept.push_back(begin[index]);
        }
        begin = end;
    }
    contacts_ = std::move(kept);
}

void Collider::inheritForces() {
    for (const Contact& old : previous_) {
        if (old.force == Vec3(0))
            continue;
        const auto heirs = std::ranges::equal_range(contacts_, bodiesOf(old), {}, bodiesOf);
        const auto heir = std::ranges::min_element(heirs, {}, [&](const Contact& contact) {
            return glm::distance(contact.point, old.point) + 0.01 * glm::distance(contact.normal, old.normal);
        });
        if (heir != heirs.end())
            heir->force += old.force;
    }
}

} // namespace trunnion::solver
