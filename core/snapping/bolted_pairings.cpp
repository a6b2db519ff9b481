#include "core/snapping/pairings.h"

namespace trunnion {
namespace {

constexpr Millimetres sameLevel = 0.05;

bool isPlainHole(const Socket& socket) {
    return socket.type == SocketType::Hole;
}

/// One of the cargo's holes, about to be bolted at one end of a stack.
class Seating {
public:
    /// `face` points out of the stack, from the face that the cargo comes to.
    Seating(const Snap& snap, SocketRef target, PlannedBolt bolt, const Ray& face,
            const std::vector<SocketRef>& ownHoles)
        : snap_(snap), target_(target), bolt_(std::move(bolt)), face_(face), ownHoles_(ownHoles),
          own_(ownHoles[snap.chosen(ownHoles.size())]), gap_(defaultGap(bolt_.stack.system, bolt_.tightness)) {}

    [[nodiscard]] Variants variants() const {
        Variants variants;
        for (const bool reversed : {snap_.settings.turnedOver(), !snap_.settings.turnedOver()}) {
            for (const Vec3& across : directions(reversed))
                variants.push_back(placementAt(snap_.seat(own_, face_, gap_, across, reversed)));
            if (snap_.settings.tips > 0)
                break;
        }
        return variants;
    }

private:
    /// Where the cargo's X axis could point: to reach a second hole, then square to the target.
    [[nodiscard]] std::vector<Vec3> directions(bool reversed) const {
        const Vec3 reference = snap_.layout.frameOf(target_).direction(xAxis);
        const auto turned = [&](Degrees angle) { return turnAbout(face_, angle).direction(reference); };
        const Vec3 present = snap_.cargo.parts().frameOf(own_).direction(xAxis);
        const Degrees base = snap_.cargo.isNew()
                                 ? squareTowardsTheModel(reference)
                                 : Degrees(std::round(angleAbout(face_.direction, reference, present).value / 15) * 15);
        if (snap_.settings.turn != Degrees())
            return {turned(base + snap_.settings.turn)};

        std::vector<Vec3> directions;
        const Vec3 tip =
            snap_.seat(own_, face_, gap_, reference, reversed).point(snap_.cargo.parts().axisOf(farthestHole()).origin);
        for (const Vec3& second : freeHolesAt(face_.distanceTo(tip)))
            directions.push_back(turned(angleAbout(face_.direction, tip - face_.origin, second - face_.origin)));
        for (const double quarter : {0, 180, 90, -90})
            directions.push_back(turned(base + Degrees(quarter)));
        return directions;
    }

    /// A right angle from `reference`, to the side where most of the parts around lie, since it will likely join them.
    [[nodiscard]] Degrees squareTowardsTheModel(const Vec3& reference) const {
        const Vec3 left = glm::cross(face_.direction, reference);
        Millimetres lean = 0;
        for (const PartIndex part : snap_.layout.near(Box{face_.origin, face_.origin}.grown(8 * halfInch)))
            if (part != target_.part && !snap_.layout[part].definition->item)
                lean += glm::dot(snap_.layout[part].bounds.centre() - face_.origin, left);
        return Degrees(lean < -1 ? -90 : 90);
    }

    [[nodiscard]] SocketRef farthestHole() const {
        const Ray axis = snap_.cargo.parts().axisOf(own_);
        return std::ranges::max(
            ownHoles_, {}, [&](SocketRef hole) { return axis.distanceTo(snap_.cargo.parts().axisOf(hole).origin); });
    }

    /// Free holes of other parts that are level with the face, at a distance from it.
    [[nodiscard]] std::vector<Vec3> freeHolesAt(Millimetres distance) const {
        const Vec3 extent = glm::sqrt(glm::max(1.0 - face_.direction * face_.direction, 0.0)) * distance + sameLevel;
        std::vector<Vec3> found;
        for (const PartIndex part : snap_.layout.near({face_.origin - extent, face_.origin + extent})) {
            if (part == target_.part || snap_.cargo.carries(part) || snap_.layout[part].hidden || distance < 1)
                continue;
            for (std::uint32_t i = 0; i < snap_.layout[part].definition->sockets.size() && found.size() < 4; ++i) {
                const SocketRef hole{part, SocketIndex(i)};
                const Vec3 centre = snap_.layout.axisOf(hole).origin;
                if (std::abs(face_.distanceTo(centre) - distance) < axisTolerance / 2 && levelHoleUnder(centre) == hole)
                    found.push_back(centre);
            }
        }
        return found;
    }

    [[nodiscard]] Ray faceUnder(const Vec3& point) const {
        return {point - face_.direction * face_.along(point), face_.direction};
    }

    [[nodiscard]] std::optional<SocketRef> levelHoleUnder(const Vec3& point) const {
        for (const auto& [hole, span] : snap_.holesOn(faceUnder(point), {-2, 0}))
            if (std::abs(span.to) < sameLevel && isPlainHole(snap_.layout[hole]) && !snap_.occupant(hole))
                return hole;
        return std::nullopt;
    }

    [[nodiscard]] Placement placementAt(const Pose& motion) const {
        const Millimetres thickness = snap_.cargo.parts()[own_].length;
        const Millimetres near = bolt_.stack.line.along(face_.at(gap_));
        const Millimetres far = bolt_.stack.line.along(face_.at(gap_ + thickness));
        Placement placement{.motion = motion, .bolts = {bolt_}, .target = target_};
        const Socket shank = shankOf(bolt_.stack.system);
        for (const Socket* hole : {&snap_.layout[target_], &snap_.cargo.parts()[own_]})
            if (const auto fits = accepts(*hole, shank); !fits)
                placement.fault = fits.error();
        placement.bolts.front().stack.insert({own_, {std::min(near, far), std::max(near, far)}});
        // A motor is lined up by its output, and bolted by its other holes.
        const std::optional<MotorRating>& motor = snap_.cargo.parts()[own_.part].definition->motor;
        if (motor && !takesBolt(snap_.cargo.parts()[own_]))
            placement = {.motion = motion, .target = target_};
        addFurtherBolts(placement);
        if (placement.bolts.empty())
            placement.fault = Text::tr("None of its bolt holes lines up here. Turn it, or try another hole.");
        const int count = static_cast<int>(placement.bolts.size());
        placement.description = bolt_.tightness == Tightness::Hinge ? Text::tr("%n pivot(s)", nullptr, count)
                                                                    : Text::tr("%n tight bolt(s)", nullptr, count);
        return placement;
    }

    [[nodiscard]] bool takesBolt(const Socket& hole) const {
        return accepts(hole, shankOf(bolt_.stack.system)).has_value();
    }

    /// Bolts the farthest hole that lines up on each part. A pivoted link is bolted only at its other end.
    void addFurtherBolts(Placement& placement) const {
        const bool isPivot = bolt_.tightness == Tightness::Hinge;
        std::map<PartIndex, std::pair<Millimetres, Stack>> farthestOnPart;
        for (const SocketRef own : isPivot ? std::vector{farthestHole()} : ownHoles_) {
            const Vec3 centre = placement.motion.point(snap_.cargo.parts().axisOf(own).origin);
            const Ray line = faceUnder(centre);
            const auto span =
                spanOnLine(line, placement.motion * snap_.cargo.parts()[own.part].pose, snap_.cargo.parts()[own]);
            const auto hole =
                own != own_ && span && std::abs(span->from - gap_) < sameLevel ? levelHoleUnder(centre) : std::nullopt;
            if (!hole || !takesBolt(snap_.layout[*hole]) || !takesBolt(snap_.cargo.parts()[own]) ||
                (isPivot && hole->part == target_.part) || face_.distanceTo(centre) <= farthestOnPart[hole->part].first)
                continue;
            Stack stack = snap_.stackBehind(*hole, line);
            stack.insert({own, *span});
            farthestOnPart[hole->part] = {face_.distanceTo(centre), std::move(stack)};
        }
        for (auto& [part, farthest] : farthestOnPart)
            if (farthest.first > 0)
                placement.bolts.push_back({std::move(farthest.second), bolt_.tightness});
    }

    const Snap& snap_;
    SocketRef target_;
    PlannedBolt bolt_;
    Ray face_;
    const std::vector<SocketRef>& ownHoles_;
    SocketRef own_;
    Millimetres gap_;
};

Variants seatOn(const Snap& snap, SocketRef target, PlannedBolt bolt, const Ray& face) {
    const std::vector<SocketRef> ownHoles = snap.ownSockets(isPlainHole);
    if (snap.cargo.held().definition->motor)
        bolt.tightness = Tightness::Fixed;
    return ownHoles.empty() ? Variants() : Seating(snap, target, std::move(bolt), face, ownHoles).variants();
}

} // namespace

Variants boltedToHole(const Snap& snap, SocketRef hole) {
    const Stack stack = snap.stackBehind(hole, snap.outwardAxis(hole));
    return seatOn(snap, hole, {stack, snap.settings.tightness}, {stack.line.at(stack.grip().to), stack.line.direction});
}

Variants stackedOnBolt(const Snap& snap, PartIndex bolt) {
    PlannedBolt planned = planOf(snap.layout, bolt);
    std::erase_if(planned.stack.layers, [&](const HoleOnLine& layer) { return snap.cargo.carries(layer.hole.part); });
    if (planned.stack.layers.empty())
        return {};
    const bool seesNuts = glm::dot(planned.stack.line.direction, snap.ray.direction) < 0;
    const Stack outward = seesNuts ? planned.stack : planned.stack.reversed();
    return seatOn(snap, outward.layers.back().hole, planned,
                  {outward.line.at(outward.grip().to), outward.line.direction});
}

} // namespace trunnion
