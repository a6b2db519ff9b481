#include "core/assembly/meeting.h"

namespace trunnion {
namespace {

constexpr Span nowhere{infinity, -infinity};

/// A set of teeth in the world.
struct PlacedTeeth : GearTeeth {
    TeethIndex set{};
    Ray axis;

    PlacedTeeth(const PlacedPart& part, std::size_t index)
        : GearTeeth(part.definition->teeth[index]), set(TeethIndex(index)) {
        frame = part.pose * frame;
        axis = {frame.position, frame.direction(zAxis)};
    }

    [[nodiscard]] double hand() const { return helix < Degrees(0) ? -1 : 1; }
    [[nodiscard]] Vec3 outwardTo(const Vec3& point) const {
        return frameFrom(axis.direction, point - axis.origin) * xAxis;
    }
    [[nodiscard]] Vec3 tangentAt(const Vec3& point) const { return glm::cross(axis.direction, outwardTo(point)); }
    [[nodiscard]] Degrees angleFrom(const Vec3& point) const {
        return angleAbout(axis.direction, outwardTo(point), frame.direction(xAxis));
    }
    /// The stretch of a parallel line that its face takes up.
    [[nodiscard]] Span faceOn(const Ray& line) const {
        const auto [from, to] = std::minmax({line.along(axis.at(face.from)), line.along(axis.at(face.to))});
        return {from, to};
    }

    /// How many teeth the one on its X axis has gone past a point.
    [[nodiscard]] double teethPast(const Vec3& point) const {
        if (kind == GearKind::Rack)
            return glm::dot(frame.position - point, frame.direction(xAxis)) / toothPitch();
        const double lean = kind == GearKind::Worm ? hand() : std::tan(toRadians(helix));
        return angleFrom(point).value / 360 * count + lean * (axis.along(point) - face.middle()) / toothPitch();
    }
};

Span widened(const Span& span, Millimetres by) {
    return {span.from - by, span.to + by};
}

bool holds(const Span& span, Millimetres value) {
    return value >= span.from && value <= span.to;
}

Span negated(const Span& span) {
    return {-span.to, -span.from};
}

int signOf(double value) {
    return value < 0 ? -1 : 1;
}

Millimetres excessOf(Millimetres deviation) {
    return std::max({meshingDeviation.from - deviation, deviation - meshingDeviation.to, 0.0});
}

Millimetres worse(Millimetres a, Millimetres b) {
    return std::pair(excessOf(a), std::abs(a)) > std::pair(excessOf(b), std::abs(b)) ? a : b;
}

/// Works out how one ordered pair of sets stands. Each arrangement of axes has a function.
class TeethPair {
public:
    TeethPair(const PlacedTeeth& first, const PlacedTeeth& second)
        : a_(first), b_(second), play_(std::max(first.play, second.play)) {
        mesh().firstTeeth = a_.count;
        mesh().secondTeeth = b_.count;
        mesh().toothPitch = b_.toothPitch();
        mesh().firstSide = {a_.set, a_.axis, a_.pitchRadius()};
        mesh().secondSide = {b_.set, b_.axis, b_.pitchRadius()};
        meeting_.aside = -infinity;
    }

    std::optional<Meeting> meet() {
        if (!arrange())
            return std::nullopt;
        GearMesh& made = mesh();
        made.phase =
            std::remainder(0.5 + made.sense * a_.teethPast(made.pitchPoint) - b_.teethPast(made.pitchPoint), 1);
        for (const PlacedTeeth* sector : {&a_, &b_})
            if (sector->arc < Degrees(360) &&
                std::abs(sector->angleFrom(made.pitchPoint).value) > sector->arc.value / 2)
                return std::nullopt;
        return meeting_;
    }

private:
    GearMesh& mesh() { return meeting_.mesh; }

    bool arrange() {
        using enum GearKind;
        const auto are = [&](GearKind first, GearKind second) { return a_.kind == first && b_.kind == second; };
        if (are(Dog, Dog))
            return parallel(a_.axis.direction, b_.axis.direction) && coaxial();
        if (!ofOneSize(a_, b_))
            return false;
        if (b_.kind == Rack)
            return (a_.kind == Spur || a_.kind == Worm) && onRack();
        if (parallel(a_.axis.direction, b_.axis.direction))
            return (are(Spur, Spur) || are(Knob, Knob) || (are(Spur, Internal) && a_.count < b_.count) ||
                    (are(Helical, Helical) && std::abs((a_.helix + b_.helix).value) < 1)) &&
                   sideBySide();
        if (std::abs(glm::dot(a_.axis.direction, b_.axis.direction)) > skew())
            return false;
        if (are(Bevel, Bevel) || are(Knob, Knob) || are(Spur, Contrate))
            return roundACorner();
        return (are(Worm, Spur) || are(Worm, Helical) ||
                (are(Helical, Helical) && std::abs(std::abs((a_.helix + b_.helix).value) - 90) < 1)) &&
               crossed();
    }

    /// The sine of the angle by which axes may be out of true.
    [[nodiscard]] double skew() const { return play_ > 0 ? 0.055 : 0.014; }
    [[nodiscard]] bool parallel(const Vec3& a, const Vec3& b) const { return glm::length(glm::cross(a, b)) < skew(); }
    /// An error, less what the play takes up.
    [[nodiscard]] Millimetres eased(Millimetres error) const { return error - std::clamp(error, -play_, play_); }

    MeshSide& side(int which) { return which == 0 ? mesh().firstSide : mesh().secondSide; }

    /// One side meshes while `face`, which slides with it, overlaps `target`.
    void overlapping(int which, const Span& face, const Span& target) {
        const Millimetres leastFace = play_ > 0 ? 0.4 : 0.05;
        const Span reach = widened({target.from - face.to, target.to - face.from}, -leastFace);
        side(which).reach = reach;
        meeting_.aside = std::max({meeting_.aside, reach.from, -reach.to});
        meeting_.seats[which] = {target.from - face.from, target.to - face.to};
    }

    /// One side stands `error` too far back from its mate.
    void facing(int which, Millimetres error) {
        side(which).reach = widened({meshingDeviation.from - error, meshingDeviation.to - error}, play_);
        meeting_.seats[which] = {-error, -error};
        mesh().deviation = worse(mesh().deviation, eased(error));
    }

    /// Sliding one side is of no use while the other is out of place, or their axes are `error` off.
    void limitReaches(Millimetres error, bool independent) {
        const std::array placed{holds(side(0).reach, 0), holds(side(1).reach, 0)};
        mesh().deviation = worse(mesh().deviation, eased(error));
        for (const int which : {0, 1})
            if (!holds(meshingDeviation, eased(error)) || (independent && !placed[1 - which]))
                side(which).reach = nowhere;
    }

    /// Both pitch circles pass through `point`, and roll on each other there.
    void rollAt(const Vec3& point) {
        mesh().pitchPoint = point;
        mesh().normal = b_.tangentAt(point);
        mesh().sense = signOf(glm::dot(a_.tangentAt(point), mesh().normal));
    }

    /// Returns the middle of what their faces share, on the first's axis.
    Vec3 levelFaces() {
        const Span theirs = b_.faceOn(a_.axis);
        overlapping(0, a_.face, theirs);
        overlapping(1, b_.face, a_.faceOn(b_.axis));
        const Vec3 level = a_.axis.at((std::max(a_.face.from, theirs.from) + std::min(a_.face.to, theirs.to)) / 2);
        side(0).axis.origin = level;
        side(1).axis.origin = b_.axis.at(b_.axis.along(level));
        return level;
    }

    bool coaxial() {
        const Vec3 level = levelFaces();
        const Millimetres offset = b_.axis.distanceTo(level);
        if (eased(offset) > meshingDeviation.to)
            return false;
        mesh().kind = MeshKind::Dog;
        mesh().firstTeeth = mesh().secondTeeth = std::max(a_.count, b_.count);
        side(1).pitchRadius = side(0).pitchRadius;
        mesh().toothPitch = 2 * pi * a_.pitchRadius() / mesh().secondTeeth;
        rollAt(level + a_.frame.direction(xAxis) * a_.pitchRadius());
        return true;
    }

    bool sideBySide() {
        const Vec3 level = levelFaces();
        const Millimetres distance = b_.axis.distanceTo(level);
        if (distance < a_.module / 4)
            return false;
        const bool inside = b_.kind == GearKind::Internal;
        const double way = inside ? -1 : 1;
        mesh().kind = inside ? MeshKind::Internal : a_.kind == GearKind::Helical ? MeshKind::Helical : MeshKind::Spur;
        limitReaches(way * (distance - b_.pitchRadius()) - a_.pitchRadius(), false);
        const Millimetres perTooth = distance / (b_.count + way * a_.count);
        side(0).pitchRadius = perTooth * a_.count;
        side(1).pitchRadius = perTooth * b_.count;
        mesh().toothPitch = 2 * pi * perTooth;
        rollAt(side(1).axis.origin + b_.outwardTo(level) * side(1).pitchRadius);
        const double lean = toRadians(b_.helix);
        mesh().normal = mesh().normal * std::cos(lean) - b_.axis.direction * std::sin(lean);
        return true;
    }

    /// Bevels, or a pinion and a contrate: the axes meet, and each pitch circle stands the other's radius from there.
    bool roundACorner() {
        const std::array along{*closestAlong(a_.axis, b_.axis), *closestAlong(b_.axis, a_.axis)};
        const std::array corner{a_.axis.at(along[0]), b_.axis.at(along[1])};
        const Millimetres perTooth = b_.pitchRadius() / b_.count;
        side(0).pitchRadius = perTooth * a_.count;
        mesh().kind = b_.kind == GearKind::Contrate ? MeshKind::Contrate : MeshKind::Bevel;
        for (const int which : {0, 1}) {
            const PlacedTeeth& own = which == 0 ? a_ : b_;
            const Millimetres radius = side(1 - which).pitchRadius;
            const bool onItsFace = own.kind == GearKind::Bevel || own.kind == GearKind::Contrate;
            // Teeth on a rim work on either side of the corner.
            const int way = onItsFace ? 1 : signOf(own.face.middle() - along[which]);
            const Millimetres place = along[which] + way * radius;
            side(which).axis.origin = own.axis.at(place);
            if (onItsFace) {
                facing(which, -place);
            } else {
                const Millimetres middle = place + way * 0.9 * own.module;
                overlapping(which, own.face, widened({middle, middle}, 1.2 * own.module + play_));
                // A pinion reaches no farther into the cup than it must, to leave room for bolts there.
                const Span flush = meeting_.seats[which];
                const Millimetres seat = own.kind == GearKind::Knob ? place - own.face.middle()
                                         : way > 0                  ? flush.from
                                                                    : flush.to;
                meeting_.seats[which] = {seat, seat};
            }
        }
        limitReaches(glm::distance(corner[0], corner[1]), true);
        rollAt(side(0).axis.origin + side(1).axis.origin - corner[1]);
        return true;
    }

    /// A worm or a helical gear, whose thread carries its mate's teeth along its axis.
    bool crossed() {
        for (const int which : {0, 1}) {
            const PlacedTeeth& own = which == 0 ? a_ : b_;
            const PlacedTeeth& mate = which == 0 ? b_ : a_;
            const Millimetres foot = *closestAlong(own.axis, mate.axis);
            side(which).axis.origin = own.axis.at(foot);
            // The mate's teeth curve away, but are still within reach a little to either side.
            overlapping(which, own.face, widened({foot, foot}, std::sqrt(mate.pitchRadius() * mate.module) + play_));
            meeting_.seats[which] = {foot - own.face.middle(), foot - own.face.middle()};
        }
        const Vec3 between = side(1).axis.origin - side(0).axis.origin;
        const Millimetres distance = glm::length(between);
        if (distance < a_.module)
            return false;
        mesh().kind = a_.kind == GearKind::Worm ? MeshKind::Worm : MeshKind::Helical;
        limitReaches(distance - a_.pitchRadius() - b_.pitchRadius(), true);
        side(0).pitchRadius = std::max(distance - b_.pitchRadius(), a_.module);
        const Vec3 point = side(0).axis.origin + between * (side(0).pitchRadius / distance);
        screwAt(point, b_.tangentAt(point));
        return true;
    }

    /// The first's thread drives teeth that move along `travel` at `point`.
    void screwAt(const Vec3& point, const Vec3& travel) {
        mesh().pitchPoint = point;
        mesh().sense = signOf(-a_.hand() * glm::dot(a_.axis.direction, travel));
        const Vec3 rubbing = a_.tangentAt(point) * (2 * pi * side(0).pitchRadius) -
                             travel * (mesh().sense * a_.count * mesh().toothPitch);
        const Vec3 normal = glm::normalize(glm::cross(a_.outwardTo(point), rubbing));
        mesh().normal = normal * static_cast<double>(signOf(glm::dot(normal, travel)));
    }

    bool onRack() {
        const Ray line{b_.frame.position, b_.frame.direction(xAxis)};
        const Vec3 up = b_.frame.direction(yAxis);
        const bool worm = a_.kind == GearKind::Worm;
        if (!parallel(a_.axis.direction, worm ? line.direction : b_.axis.direction))
            return false;
        const Span teeth{-b_.toothPitch() / 2, (b_.count - 0.5) * b_.toothPitch()};
        const Span under = a_.faceOn(line);
        mesh().kind = MeshKind::Rack;
        if (worm) {
            const Millimetres beside = b_.axis.along(a_.axis.origin);
            if (!holds(widened(b_.face, a_.pitchRadius() / 2), beside))
                return false;
            overlapping(1, teeth, under);
            const bool alike = glm::dot(line.direction, a_.axis.direction) > 0;
            side(0).reach = alike ? negated(side(1).reach) : side(1).reach;
            meeting_.seats[0] = alike ? negated(meeting_.seats[1]) : meeting_.seats[1];
            side(0).axis.origin = a_.axis.at(a_.face.middle());
        } else {
            levelFaces();
            overlapping(1, teeth, under);
            meeting_.seats[1] = {};
            side(0).pitchRadius = a_.count * b_.module / 2;
        }
        const Vec3 centre = side(0).axis.origin;
        limitReaches(glm::dot(centre - line.origin, up) - a_.pitchRadius(), !worm);
        const Vec3 point = centre - up * side(0).pitchRadius;
        side(1).axis = {point, line.direction};
        side(1).pitchRadius = 0;
        if (worm) {
            screwAt(point, line.direction);
        } else {
            mesh().pitchPoint = point;
            mesh().normal = line.direction;
            mesh().sense = signOf(glm::dot(a_.tangentAt(point), line.direction));
        }
        return true;
    }

    const PlacedTeeth& a_;
    const PlacedTeeth& b_;
    Millimetres play_;
    Meeting meeting_;
};

/// Which of two kinds comes first in a mesh.
int rankOf(GearKind kind) {
    return kind == GearKind::Worm ? 0 : kind == GearKind::Spur ? 1 : 2;
}

} // namespace

bool ofOneSize(const GearTeeth& first, const GearTeeth& second) {
    return std::abs(first.module / second.module - 1) < 0.025;
}

bool Meeting::inMesh() const {
    return aside <= 0 && holds(meshingDeviation, mesh.deviation);
}

Millimetres Meeting::miss() const {
    return excessOf(mesh.deviation) + std::max(aside, 0.0);
}

std::optional<Meeting> meetingOf(const PlacedPart& one, const PlacedPart& other) {
    std::optional<Meeting> nearest;
    for (std::size_t i = 0; i < one.definition->teeth.size(); ++i)
        for (std::size_t j = 0; j < other.definition->teeth.size(); ++j) {
            const PlacedTeeth ours(one, i);
            const PlacedTeeth theirs(other, j);
            const bool swapped = rankOf(theirs.kind) < rankOf(ours.kind);
            const std::optional<Meeting> meeting = (swapped ? TeethPair(theirs, ours) : TeethPair(ours, theirs)).meet();
            if (meeting && (!nearest || meeting->miss() < nearest->miss())) {
                nearest = meeting;
                nearest->swapped = swapped;
            }
        }
    return nearest;
}

} // namespace trunnion
