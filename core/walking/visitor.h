#pragma once

#include "core/geometry/land.h"
#include "core/scene/shown_scene.h"
#include "core/walking/character.h"

namespace trunnion {

/// What the visitor is trying to do. Each number is from -1 to 1.
struct Stride {
    double forward = 0;
    double right = 0;
    double turnRight = 0;
    double lookUp = 0;
    bool hurrying = false;
    bool crouching = false;
    double pace = 1; ///< Scales the speed.
};

/// What stops a visitor besides the parts and the land. Each gives the solids in a box, in the world's frame.
struct Barriers {
    using Source = std::function<std::vector<Solid>(const Box&)>;
    static std::vector<Solid> none(const Box& /*box*/) { return {}; }

    Source actors = none;
    Source deepWater = none; ///< It stops neither one who is on a bridge, nor one who has fallen in.
};

/// Someone in a scene, who starts at its Entrance, walks, looks about, and carries one thing at a time.
class Visitor {
public:
    static constexpr double walkingSpeed = 1600; ///< In mm/s.
    static constexpr Millimetres eyeHeight = 1600;
    static constexpr Millimetres armsReach = 2500;

    enum class From { Entrance, AnotherScene };

    /// With no Entrance, where the land has visitors arrive; with no land either, in front of the model.
    explicit Visitor(const Layout& layout, const LandPtr& land = {}, From from = From::Entrance);

    void walk(const Stride& stride, Seconds span, const ShownScene& scene, const Barriers& barriers = {});
    void turn(Degrees right, Degrees up);

    [[nodiscard]] Vec3 feet() const { return body_.feet(); }
    [[nodiscard]] Viewpoint viewpoint() const;
    /// Has stepped onto an Exit that is not hidden. Starting on one does not count.
    [[nodiscard]] bool finished() const { return finished_; }

    /// What can be seen along a ray; never a helper, nor what is carried.
    [[nodiscard]] std::optional<PartHit> sees(const Ray& ray, const ShownScene& scene) const;
    [[nodiscard]] bool canPickUp(const PartHit& hit, const ShownScene& scene) const;
    void pickUp(PartIndex item, const ShownScene& scene);
    /// What is carried, held before the eyes and short of any wall.
    [[nodiscard]] std::optional<PartPose> carried(const ShownScene& scene) const;
    /// Lets go of what is carried. It comes to rest on whatever is under its middle.
    std::optional<PartPose> putDown(const ShownScene& scene);

private:
    struct Start {
        Vec3 feet{0};
        Degrees yaw{0};
        Degrees pitch{0};
    };
    struct Burden {
        PartIndex item{};
        Quat attitude; ///< Relative to the heading.
    };

    Visitor(const Layout& layout, const Start& start, const LandPtr& land);
    static Start startIn(const Layout& layout);
    static Start startOn(const Land& land, const Layout& layout, From from);

    [[nodiscard]] Quat heading() const { return turnAbout({}, yaw_).rotation; }
    [[nodiscard]] bool carries(PartIndex part) const { return burden_ && burden_->item == part; }
    [[nodiscard]] bool blocks(PartIndex part, const ShownScene& scene) const;
    [[nodiscard]] std::optional<PartHit> firstBlocking(const Ray& ray, const ShownScene& scene) const;
    [[nodiscard]] Millimetres groundAt(const Vec2& point, const ShownScene& scene) const;
    [[nodiscard]] std::vector<Solid> barredBy(const Barriers& barriers, const ShownScene& scene) const;
    void step(Vec2 velocity, Seconds span, const ShownScene& scene, const Barriers& barriers);
    [[nodiscard]] bool onExit(const ShownScene& scene) const;

    Millimetres ground_;
    Character body_;
    Degrees yaw_;   ///< Anticlockwise from +Y.
    Degrees pitch_; ///< Above the horizon.
    Millimetres eyeLevel_;
    std::optional<Burden> burden_;
    bool wasOnExit_ = true;
    bool finished_ = false;
};

/// The first that the document has.
std::optional<PartIndex> entranceOf(const Layout& layout);

} // namespace trunnion
