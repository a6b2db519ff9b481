#include "core/kinematics/skeleton.h"

#include "core/assembly/connections.h"

namespace trunnion::kinematics {
namespace {

/// Speeds count as the turning of a lever this long, which makes them comparable with spins.
constexpr Millimetres lever = halfInch;
/// Loops are solved to this share of the tolerance, since their levers magnify whatever is left out on the way.
constexpr double fineShare = 0.01;

std::vector<Coordinate> coordinatesOf(JointIndex index, const Joint& joint) {
    const auto turn = [&](const Vec3& about) { return Coordinate{index, {joint.axis.origin, about}}; };
    const auto slide = [&](const Vec3& along) { return Coordinate{index, {joint.axis.origin, along}, false, lever}; };
    const Vec3& axis = joint.axis.direction;
    switch (joint.kind) {
    case JointKind::Hinge:
        break;
    case JointKind::Slider:
        return {slide(axis)};
    case JointKind::Cylindrical:
        return {turn(axis), slide(axis)};
    case JointKind::Screw:
        return {{index, joint.axis, true, joint.lead / (2 * pi)}};
    case JointKind::Slot:
        return {turn(axis), slide(joint.across)};
    case JointKind::Universal:
        return {turn(axis), turn(joint.across)};
    case JointKind::Ball: {
        const Quat frame = rotationBetween(zAxis, axis);
        return {turn(axis), turn(frame * xAxis), turn(frame * yAxis)};
    }
    }
    return {turn(axis)};
}

Vec3 velocityAt(const Coordinate& coordinate, const Vec3& point) {
    const Ray& axis = coordinate.axis;
    return axis.direction * coordinate.advance +
           (coordinate.turns ? glm::cross(axis.direction, point - axis.origin) : Vec3(0));
}

double largestIn(const Rate& rate) {
    double largest = 0;
    for (const Term<double>& term : rate)
        largest = std::max(largest, std::abs(term.factor));
    return largest;
}

/// A gear that is a little off its axle runs true.
bool isAxleOf(const Ray& gear, const Ray& axis) {
    constexpr Millimetres farthest = 0.9;
    constexpr double widestSine = 0.07;
    return areCoaxial(gear, axis) || (glm::length(glm::cross(gear.direction, axis.direction)) < widestSine &&
                                      axis.distanceTo(gear.origin) < farthest);
}

/// Whole numbers for the gears' own bearings, so that ratios come out exact.
double teethSlipped(const GearMesh& mesh, const Coordinate& coordinate) {
    const Ray& first = mesh.firstSide.axis;
    const Ray& second = mesh.secondSide.axis;
    const auto sign = [&](const Ray& side) { return glm::dot(side.direction, coordinate.axis.direction) > 0 ? 1 : -1; };
    const bool onlyTurns = coordinate.turns && coordinate.advance == 0;
    if (onlyTurns && mesh.kind != MeshKind::Rack && isAxleOf(second, coordinate.axis))
        return sign(second) * mesh.secondTeeth;
    if (onlyTurns && isAxleOf(first, coordinate.axis))
        return sign(first) * mesh.sense * mesh.firstTeeth;
    if (mesh.kind == MeshKind::Chain || mesh.kind == MeshKind::Belt || mesh.kind == MeshKind::Dog)
        return 0;
    const Vec3 forward = mesh.kind == MeshKind::Rack
                             ? second.direction
                             : glm::normalize(glm::cross(second.direction, mesh.pitchPoint - second.origin));
    const Vec3 velocity = velocityAt(coordinate, mesh.pitchPoint);
    if (!coordinate.turns && std::abs(glm::dot(mesh.normal, coordinate.axis.direction)) < 1e-2)
        return 0;
    return 2 * pi * glm::dot(mesh.normal, velocity) / (glm::dot(mesh.normal, forward) * mesh.toothPitch);
}

/// One end of a search that spreads from both.
struct Front {
    struct Arrival {
        JointIndex through{};
        int steps = 0;
    };
    explicit Front(BodyIndex start) : queue{start}, arrivals{{start, {}}} {}

    std::vector<BodyIndex> queue;
    std::unordered_map<BodyIndex, Arrival> arrivals;
    std::size_t next = 0;
    std::size_t work = 0;
};

} // namespace

bool areAlike(const Vec3& direction, const Vec3& other) {
    return glm::length(glm::cross(direction, other)) < 1e-2;
}

bool areCoaxial(const Ray& axis, const Ray& other) {
    const Millimetres reach = 2 * axisTolerance + 2e-3 * std::abs(axis.along(other.origin));
    return areAlike(axis.direction, other.direction) && axis.distanceTo(other.origin) < reach;
}

Skeleton::Skeleton(const Structure& structure, const Stance& stance, const std::function<bool(const Joint&)>& wanted)
    : structure_(structure), tolerance_(std::clamp(3 * stance.misfit, 1e-6, 2e-2)), seats_(structure.bodies.size()),
      jointsOf_(structure.bodies.size()), columnsOf_(structure.joints.size()) {
    std::vector<std::vector<JointIndex>> waiting(structure.bodies.size());
    for (std::size_t index = 0; index < structure.joints.size(); ++index)
        if (const Joint& joint = structure.joints[index]; !wanted || wanted(joint))
            for (const BodyIndex body : {joint.first, joint.second})
                waiting[slot(body)].push_back(JointIndex(index));

    std::vector<BodyIndex> frames;
    for (std::size_t body = 0; body < waiting.size(); ++body)
        if (waiting[body].empty())
            seats_[body].frame = BodyIndex(body);
        else
            frames.push_back(BodyIndex(body));
    std::ranges::stable_sort(frames, std::greater(), [&](BodyIndex body) {
        return std::pair(structure[body].grounded, structure[body].parts.size() + waiting[slot(body)].size());
    });
    std::vector<Rates> closings;
    for (const BodyIndex frame : frames)
        if (seatOf(frame).frame == BodyIndex::None)
            grow(frame, stance, waiting, closings);
    loops_ = {columnCount(), tolerance_ * fineShare};
    for (Rates& closing : closings)
        closeLoop(std::move(closing));
    loops_.coarsen(tolerance_);
}

/// The strongest equation goes first, so that of those that repeat others only a trace of the rough placing is left.
void Skeleton::closeLoop(Rates equations) {
    while (true) {
        for (Rate& equation : equations)
            equation = loops_.reduced(equation);
        std::erase_if(equations, [&](const Rate& rest) { return largestIn(rest) <= tolerance_; });
        if (equations.empty())
            return;
        loops_.add(std::exchange(*std::ranges::max_element(equations, {}, largestIn), {}));
    }
}

/// Each loop is the shortest that the joints before it allow, which keeps the equations sparse.
void Skeleton::grow(BodyIndex frame, const Stance& stance, std::vector<std::vector<JointIndex>>& waiting,
                    std::vector<Rates>& closings) {
    seats_[slot(frame)].frame = frame;
    std::vector<BodyIndex> queue{frame};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const BodyIndex body = queue[next];
        for (const JointIndex joint : std::exchange(waiting[slot(body)], {})) {
            if (columnsOf_[slot(joint)].second != 0)
                continue;
            addCoordinates(joint, stance);
            const BodyIndex other = beyond(joint, body);
            if (seatOf(other).frame == BodyIndex::None) {
                seats_[slot(other)] = {frame, joint};
                queue.push_back(other);
            } else {
                Path loop = pathBetween(other, body);
                pass(joint, body, loop);
                closings.push_back(motionAlong(loop, tolerance_ * fineShare));
                addAngleSum(loop, structure_[joint].axis.direction);
            }
            jointsOf_[slot(body)].push_back(joint);
            jointsOf_[slot(other)].push_back(joint);
        }
    }
}

void Skeleton::addCoordinates(JointIndex joint, const Stance& stance) {
    const Column first = columnCount();
    std::ranges::copy(coordinatesOf(joint, structure_[joint]), std::back_inserter(coordinates_));
    std::ranges::copy(coordinatesOf(joint, stance.joints[slot(joint)]), std::back_inserter(inStance_));
    columnsOf_[slot(joint)] = {first, columnCount()};
}

BodyIndex Skeleton::beyond(JointIndex joint, BodyIndex body) const {
    return structure_[joint].first == body ? structure_[joint].second : structure_[joint].first;
}

Rates Skeleton::ratesOf(JointIndex joint) const {
    Rates rates;
    for (auto [column, end] = columnsOf_[slot(joint)]; column != end; ++column)
        rates.push_back({{column, 1}});
    return rates;
}

void Skeleton::pass(JointIndex joint, BodyIndex from, Path& path) const {
    for (auto [column, end] = columnsOf_[slot(joint)]; column != end; ++column)
        path.push_back({column, structure_[joint].first == from ? 1.0 : -1.0});
}

/// The end with less to do goes on, so that a frame with thousands of joints is met and not searched.
Skeleton::Path Skeleton::pathBetween(BodyIndex from, BodyIndex to) const {
    std::array fronts{Front(from), Front(to)};
    const auto workAhead = [&](const Front& front) {
        return front.next == front.queue.size() ? std::numeric_limits<std::size_t>::max()
                                                : front.work + jointsOf(front.queue[front.next]).size();
    };
    std::optional<BodyIndex> meeting = from == to ? std::optional(from) : std::nullopt;
    while (!meeting) {
        const std::size_t side = workAhead(fronts[0]) <= workAhead(fronts[1]) ? 0 : 1;
        Front& front = fronts.at(side);
        const auto& far = fronts.at(1 - side).arrivals;
        front.work = workAhead(front);
        const BodyIndex body = front.queue.at(front.next++);
        const int steps = front.arrivals[body].steps + 1;
        for (const JointIndex joint : jointsOf(body)) {
            const BodyIndex other = beyond(joint, body);
            if (front.arrivals.try_emplace(other, Front::Arrival{joint, steps}).second)
                front.queue.push_back(other);
            if (far.contains(other) && (!meeting || far.at(other).steps < far.at(*meeting).steps))
                meeting = other;
        }
    }
    Path path;
    for (BodyIndex body = *meeting; body != from;) {
        const JointIndex joint = fronts[0].arrivals[body].through;
        body = beyond(joint, body);
        pass(joint, body, path);
    }
    for (BodyIndex body = *meeting; body != to;) {
        const JointIndex joint = fronts[1].arrivals[body].through;
        pass(joint, body, path);
        body = beyond(joint, body);
    }
    return path;
}

Rate Skeleton::sumAlong(const Path& path, double noise, const std::function<double(Column)>& share) const {
    Rate sum;
    for (const auto& [column, sign] : path)
        if (const double factor = share(column); std::abs(factor) > noise)
            sum.push_back({column, sign * factor});
    return sum;
}

Rates Skeleton::motionAlong(const Path& path, double noise) const {
    if (path.empty())
        return {};
    // In the axes of one of its joints, half of a plane loop's equations are empty.
    const Ray& near = inStance_[path.back().column].axis;
    const Mat3 axes = glm::mat3_cast(rotationBetween(zAxis, near.direction));
    Rates motion;
    for (const Vec3& axis : {axes[2], axes[0], axes[1]}) {
        motion.push_back(sumAlong(path, noise, [&](Column column) {
            return inStance_[column].turns ? glm::dot(inStance_[column].axis.direction, axis) : 0;
        }));
        motion.push_back(sumAlong(path, noise, [&](Column column) {
            return glm::dot(velocityAt(inStance_[column], near.origin), axis) / lever;
        }));
    }
    return motion;
}

Rates Skeleton::motionOf(BodyIndex body, BodyIndex against) const {
    return motionAlong(pathBetween(against, body), tolerance_);
}

Rate Skeleton::spinOf(BodyIndex body, BodyIndex against, const Vec3& axis) const {
    return spinAlong(pathBetween(against, body), axis);
}

void Skeleton::addAngleSum(const Path& loop, const Vec3& axis) {
    if (std::ranges::all_of(loop, [&](const Term<double>& term) {
            return !coordinates_[term.column].turns || areAlike(coordinates_[term.column].axis.direction, axis);
        }))
        angleSums_.push_back(spinAlong(loop, axis));
}

Rate Skeleton::spinAlong(const Path& path, const Vec3& axis) const {
    return sumAlong(path, tolerance_, [&](Column column) {
        const double share = coordinates_[column].turns ? glm::dot(coordinates_[column].axis.direction, axis) : 0;
        return std::abs(share - std::round(share)) < 1e-2 ? std::round(share) : share;
    });
}

Rate Skeleton::slipOf(const GearMesh& mesh) const {
    const BodyIndex first = structure_.bodyOf(mesh.first);
    const BodyIndex second = structure_.bodyOf(mesh.second);
    if (!areJoined(first, second))
        return {};
    return sumAlong(pathBetween(first, second), tolerance_,
                    [&](Column column) { return teethSlipped(mesh, coordinates_[column]); });
}

Equations Skeleton::loopsAndMeshes() const {
    Equations equations = loops_;
    for (const GearMesh& mesh : structure_.meshes)
        equations.add(slipOf(mesh));
    return equations;
}

} // namespace trunnion::kinematics
