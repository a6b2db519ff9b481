#include "core/editor/movement.h"

namespace trunnion {
namespace {

constexpr double pointingSlackPixels = 8;

class FreeMovement final : public Movement {
public:
    FreeMovement(const Document& document, const Cargo& cargo) : document_(document), cargo_(cargo) {}

    [[nodiscard]] Placement follow(const Pointer& pointer, const SnapSettings& settings) const override {
        const Millimetres slack = pointingSlackPixels * pointer.camera.pixelSizeAt(pointer.camera.target);
        return snapCargo(document_, cargo_, pointer.ray(), slack, settings);
    }

private:
    const Document& document_;
    const Cargo& cargo_;
};

/// Movement along one or two of the world's axes.
class LockedMovement : public Movement {
public:
    LockedMovement(const Document& document, const Cargo& cargo, const Pose& start, WorldAxis axis)
        : document_(document), cargo_(cargo), start_(start), axis_(axis) {}

    [[nodiscard]] Placement follow(const Pointer& pointer, const SnapSettings& settings) const override {
        const Vec3 origin = line(axis_).origin;
        Vec3 shift = aim(pointer.ray()).value_or(origin) - origin;
        if (settings.gridStep > 0)
            shift = glm::round(shift / settings.gridStep) * settings.gridStep;
        Placement placement{.motion = Pose{shift} * start_, .description = Text::tr("%1 mm").arg(glm::length(shift))};
        findFault(document_, cargo_, placement);
        return placement;
    }

protected:
    [[nodiscard]] virtual std::optional<Vec3> aim(const Ray& ray) const = 0;
    [[nodiscard]] WorldAxis axis() const { return axis_; }
    [[nodiscard]] Ray line(WorldAxis along) const {
        return {start_.point(cargo_.grab()), Mat3(1)[static_cast<int>(along)]};
    }
    [[nodiscard]] Polyline guide(WorldAxis along) const {
        constexpr Millimetres reach = 300;
        constexpr std::array tones{Tone::AxisX, Tone::AxisY, Tone::AxisZ};
        return {{line(along).at(-reach), line(along).at(reach)}, tones[slot(along)], true};
    }

private:
    const Document& document_;
    const Cargo& cargo_;
    Pose start_;
    WorldAxis axis_;
};

class AxisLockedMovement final : public LockedMovement {
public:
    using LockedMovement::LockedMovement;
    [[nodiscard]] std::vector<Polyline> guides() const override { return {guide(axis())}; }

private:
    [[nodiscard]] std::optional<Vec3> aim(const Ray& ray) const override {
        const auto distance = closestAlong(line(axis()), ray);
        return distance ? std::optional(line(axis()).at(*distance)) : std::nullopt;
    }
};

class PlaneLockedMovement final : public LockedMovement {
public:
    using LockedMovement::LockedMovement;
    [[nodiscard]] std::vector<Polyline> guides() const override {
        return {guide(WorldAxis((slot(axis()) + 1) % 3)), guide(WorldAxis((slot(axis()) + 2) % 3))};
    }

private:
    [[nodiscard]] std::optional<Vec3> aim(const Ray& ray) const override { return hitPlane(ray, line(axis())); }
};

} // namespace

std::unique_ptr<Movement> freeMovement(const Document& document, const Cargo& cargo) {
    return std::make_unique<FreeMovement>(document, cargo);
}

std::unique_ptr<Movement> axisLockedMovement(const Document& document, const Cargo& cargo, const Pose& start,
                                             WorldAxis axis) {
    return std::make_unique<AxisLockedMovement>(document, cargo, start, axis);
}

std::unique_ptr<Movement> planeLockedMovement(const Document& document, const Cargo& cargo, const Pose& start,
                                              WorldAxis normal) {
    return std::make_unique<PlaneLockedMovement>(document, cargo, start, normal);
}

} // namespace trunnion
