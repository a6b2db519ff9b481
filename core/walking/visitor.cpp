#include "core/walking/visitor.h"

#include "core/catalog/item_facts.h"
#include "core/model/scene_properties.h"

namespace trunnion {
namespace {

constexpr double hurryFactor = 2.5;
constexpr double turnRate = 100; ///< In degrees a second.
constexpr Degrees steepestLook{85};
constexpr Degrees visitorsFieldOfView{60};
constexpr Millimetres crouchedEyeHeight = 700;
/// The eyes follow the feet by this much later, which smooths steps and crouching.
constexpr Seconds eyeLag{0.08};
constexpr Millimetres standingBack = 1500;
constexpr Millimetres carryingGap = 600;

/// The world's ground, unless a Floor or the visitor starts below it.
Millimetres groundOf(const Layout& layout, const Vec3& feet) {
    Millimetres ground = std::min(0.0, feet.z);
    for (const PartIndex part : layout.all())
        if (layout[part].definition->item == ItemKind::Floor)
            ground = std::min(ground, layout[part].bounds.min.z + layout[part].definition->bounds.size().z);
    return ground;
}

} // namespace

std::optional<PartIndex> entranceOf(const Layout& layout) {
    std::optional<PartIndex> first;
    for (const PartIndex part : layout.all())
        if (layout[part].definition->item == ItemKind::Entrance &&
            (!first || layout[part].order < layout[*first].order))
            first = part;
    return first;
}

Visitor::Visitor(const Layout& layout, const LandPtr& land, From from)
    : Visitor(layout, land ? startOn(*land, layout, from) : startIn(layout), land) {}

Visitor::Visitor(const Layout& layout, const Start& start, const LandPtr& land)
    : ground_(land ? land->bounds().min.z - Character::height : groundOf(layout, start.feet)),
      body_(start.feet, ground_), yaw_(start.yaw), pitch_(start.pitch), eyeLevel_(start.feet.z + eyeHeight) {
    if (land)
        body_.setGravity(land->gravity);
}

Visitor::Start Visitor::startOn(const Land& land, const Layout& layout, From from) {
    Start start = from == From::Entrance && entranceOf(layout) ? startIn(layout) : Start{land.arrival};
    start.feet.z = std::max(start.feet.z, land.footingAt(start.feet).height + Character::radius);
    return start;
}

Visitor::Start Visitor::startIn(const Layout& layout) {
    if (const auto entrance = entranceOf(layout)) {
        const Pose& pad = layout[*entrance].pose;
        const Vec3 arrow = pad.direction(yAxis);
        return {pad.position, fromRadians(std::atan2(-arrow.x, arrow.y))};
    }
    Box model;
    for (const PartIndex part : layout.all())
        if (!layout[part].definition->item)
            model.add(layout[part].bounds);
    if (model.empty())
        model = layout.size() > 0 ? layout.bounds() : Box{Vec3(0), Vec3(0)};
    const Vec3 feet(model.centre().x, model.min.y - standingBack, factsOf(ItemKind::Entrance).spawnHeight);
    const Vec3 sight = model.centre() - feet - zAxis * eyeHeight;
    return {feet, Degrees(0), fromRadians(std::atan2(sight.z, sight.y))};
}

void Visitor::walk(const Stride& stride, Seconds span, const ShownScene& scene, const Barriers& barriers) {
    const Vec3 wish(stride.right, stride.forward, 0);
    const double speed =
        walkingSpeed * stride.pace * (stride.hurrying ? hurryFactor : 1) / std::max(glm::length(wish), 1.0);
    const int steps = static_cast<int>(std::ceil(span / Character::longestStep));
    for (int i = 0; i < steps && !finished_; ++i) {
        const Seconds each = span / steps;
        turn(Degrees(stride.turnRight * turnRate * each.value), Degrees(stride.lookUp * turnRate * each.value));
        step(Vec2(heading() * wish * speed), each, scene, barriers);
        eyeLevel_ += (feet().z + (stride.crouching ? crouchedEyeHeight : eyeHeight) - eyeLevel_) * (each / eyeLag);
        const bool arrived = onExit(scene);
        finished_ = !std::exchange(wasOnExit_, arrived) && arrived;
    }
}

void Visitor::turn(Degrees right, Degrees up) {
    yaw_ -= right;
    pitch_ = std::clamp(pitch_ + up, -steepestLook, steepestLook);
}

Viewpoint Visitor::viewpoint() const {
    const Vec3 ahead = turnAbout({Vec3(0), xAxis}, pitch_).direction(yAxis);
    return {{Vec3(Vec2(feet()), eyeLevel_), heading() * ahead}, visitorsFieldOfView};
}

std::optional<PartHit> Visitor::sees(const Ray& ray, const ShownScene& scene) const {
    return scene.pick(ray, [&](PartIndex part) {
        const std::optional<ItemKind> kind = scene.layout()[part].definition->item;
        return (!kind || !factsOf(*kind).helper) && !carries(part);
    });
}

bool Visitor::canPickUp(const PartHit& hit, const ShownScene& scene) const {
    const PlacedPart& part = scene.layout()[hit.part];
    return !burden_ && hit.distance <= armsReach && part.definition->item && part.node->get(property::grabbable);
}

void Visitor::pickUp(PartIndex item, const ShownScene& scene) {
    burden_ = {item, glm::conjugate(heading()) * scene.poseOf(item).rotation};
}

std::optional<PartPose> Visitor::carried(const ShownScene& scene) const {
    if (!burden_)
        return std::nullopt;
    const Box& shape = scene.layout()[burden_->item].definition->bounds;
    const Millimetres bulk = glm::length(shape.size()) / 2;
    const Ray gaze = viewpoint().gaze;
    // Below the line of sight, so that the way ahead stays clear.
    const Ray arm{gaze.origin, glm::normalize(gaze.direction - zAxis * 0.3)};
    Millimetres distance = carryingGap + 2 * bulk;
    if (const auto wall = firstBlocking(arm, scene))
        distance = std::clamp(wall->distance - bulk, 0.0, distance);
    Pose pose{arm.at(distance), heading() * burden_->attitude};
    pose.position.z += std::max(0.0, groundAt(pose.position, scene) - shape.moved(pose).min.z);
    return PartPose{burden_->item, pose};
}

std::optional<PartPose> Visitor::putDown(const ShownScene& scene) {
    std::optional<PartPose> put = carried(scene);
    if (put) {
        const auto support = firstBlocking({put->pose.position, -zAxis}, scene);
        const Millimetres underside = scene.layout()[put->part].definition->bounds.moved(put->pose).min.z;
        put->pose.position.z +=
            std::max(support ? support->point.z : ground_, groundAt(put->pose.position, scene)) - underside;
    }
    burden_.reset();
    return put;
}

bool Visitor::blocks(PartIndex part, const ShownScene& scene) const {
    return scene.layout()[part].definition->tangible && !carries(part);
}

std::optional<PartHit> Visitor::firstBlocking(const Ray& ray, const ShownScene& scene) const {
    return scene.pick(ray, [&](PartIndex part) { return blocks(part, scene); });
}

Millimetres Visitor::groundAt(const Vec2& point, const ShownScene& scene) const {
    return scene.land() ? scene.land()->footingAt(point).height : ground_;
}

std::vector<Solid> Visitor::barredBy(const Barriers& barriers, const ShownScene& scene) const {
    std::vector<Solid> solids = barriers.deepWater(body_.reach());
    const Vec3 knees = feet() + zAxis * Character::highestStep;
    const auto reached = [&](const Solid& water) {
        return glm::distance(water.closestPoint(knees), knees) < Character::radius * 0.8;
    };
    const std::optional<PartHit> deck = solids.empty() ? std::nullopt : firstBlocking({knees, -zAxis}, scene);
    if ((deck && deck->distance < 2 * Character::highestStep) || std::ranges::any_of(solids, reached))
        solids.clear();
    std::ranges::move(barriers.actors(body_.reach()), std::back_inserter(solids));
    return solids;
}

void Visitor::step(Vec2 velocity, Seconds span, const ShownScene& scene, const Barriers& barriers) {
    const LandPtr land = scene.land();
    std::vector<Facet> facets;
    if (land)
        land->facetsNear(body_.reach(), facets);
    std::vector<Solid> made = barredBy(barriers, scene);
    std::ranges::transform(facets, std::back_inserter(made), &Facet::prism);
    std::vector<Obstacle> obstacles;
    obstacles.reserve(made.size());
    for (const Solid& solid : made)
        obstacles.push_back({&solid});
    if (land) {
        for (const Solid* solid : land->solidsNear(body_.reach()))
            obstacles.push_back({solid});
        // The edge of the map stops one who is on it.
        velocity = glm::clamp(velocity, glm::min(Vec2(land->bounds().min - feet()) / span.value, 0.0),
                              glm::max(Vec2(land->bounds().max - feet()) / span.value, 0.0));
    }
    for (const PartIndex part : scene.near(body_.reach()))
        if (blocks(part, scene))
            for (const Solid& solid : scene.layout()[part].definition->solids)
                obstacles.push_back({&solid, scene.poseOf(part)});
    body_.step(velocity, span, obstacles);
}

bool Visitor::onExit(const ShownScene& scene) const {
    const Vec3 at = feet();
    return std::ranges::any_of(scene.near({at - zAxis * Character::highestStep, at + zAxis * Character::height}),
                               [&](PartIndex part) {
                                   const PartDefinition& pad = *scene.layout()[part].definition;
                                   return pad.item == ItemKind::Exit &&
                                          glm::length(Vec2(at - scene.poseOf(part).position)) <= pad.bounds.max.x;
                               });
}

} // namespace trunnion
