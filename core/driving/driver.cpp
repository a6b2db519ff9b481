#include "core/driving/driver.h"

#include "core/geometry/land.h"

namespace trunnion {
namespace {

constexpr Degrees fullLock{30};
constexpr double leashInLengths = 2.4;
constexpr double eyeRise = 0.38; ///< As a share of the leash.

/// Stands in for the editing tools, so that Esc ends the drive.
class DriveTool final : public Tool {
public:
    [[nodiscard]] Text hint() const override {
        return Text::tr(
            "Driving. W and S, or the arrows, work the motors. A and D steer a model that has a servo, or a "
            "motor on each side. Esc goes back to editing.");
    }
};

} // namespace

Driver::Driver(Editor& editor, Stage& stage, Player& player, RunTools& tools)
    : editor_(editor), stage_(stage), player_(player), tools_(tools) {
    subscriptions_ = {player.stateChanged.connect([this] {
                          if (player_.state() == RunState::Stopped)
                              setDriving(false);
                      }),
                      player.mechanismChanged.connect([this] { workDrives(); }),
                      player.frameChanged.connect([this] { trail(); })};
}

void Driver::start() {
    player_.reset();
    if (prepare)
        prepare();
    player_.setSpeed(1);
    tools_.useForNextRun(std::make_shared<DriveTool>());
    helm_ = {};
    eye_.reset();
    player_.play();
    setDriving(true);
    workDrives();
}

void Driver::steer(const Helm& helm) {
    if (std::exchange(helm_, helm) != helm)
        workDrives();
}

void Driver::setDriving(bool driving) {
    if (std::exchange(driving_, driving) != driving)
        drivingChanged();
}

Box Driver::modelBounds() const {
    const Mechanism& mechanism = player_.mechanism();
    PartIndices parts = mechanism.layout.all();
    std::erase_if(parts, [&](PartIndex part) {
        return mechanism.structure.bodies[slot(mechanism.structure.bodyOf(part))].grounded;
    });
    return boundsIn(mechanism, player_.frame(), parts);
}

void Driver::workDrives() {
    if (!driving_ || !player_.upToDate())
        return;
    const std::vector<DriveControl>& drives = player_.mechanism().drives;
    if (drives.empty() || modelBounds().empty()) {
        stop();
        editor_.notify({Text::tr("To be driven, a model needs a drive, and must not be grounded."), Tone::Invalid});
        return;
    }
    const auto isServo = [](const DriveControl& drive) { return drive.servoAngle.has_value(); };
    const bool skids = drives.size() > 1 && std::ranges::none_of(drives, isServo);
    const ShownScene scene = player_.shown();
    const Vec3 middle = modelBounds().centre();
    const Vec3 rightwards = eye_ ? glm::cross(middle - *eye_, zAxis) : Vec3(0);
    for (std::size_t index = 0; DriveControl drive : drives) {
        const double side = skids ? glm::sign(glm::dot(scene.poseOf(drive.part).position - middle, rightwards)) : 0;
        if (isServo(drive))
            *drive.servoAngle += fullLock * helm_.right;
        else
            drive.rpm = drive.rpm * std::clamp(helm_.throttle - side * helm_.right, -1.0, 1.0);
        player_.control(index++, drive);
    }
}

void Driver::trail() {
    if (!driving_ || player_.frame() == nullptr)
        return;
    const Box model = modelBounds();
    const Vec3 middle = model.centre();
    if (!eye_) {
        leash_ = leashInLengths * glm::length(model.size());
        eye_ = middle - turnAbout({}, editor_.view().camera.value_or(Camera()).yaw).direction(yAxis);
    }
    const Vec2 behind = Vec2(middle) + glm::normalize(Vec2(*eye_ - middle)) * leash_;
    const Millimetres ground = stage_.land() ? stage_.land()->footingAt(behind).height : middle.z;
    eye_ = Vec3(behind, std::max(ground, middle.z) + eyeRise * leash_);
    stage_.setViewpoint(Viewpoint{{*eye_, glm::normalize(middle + zAxis * (leash_ / 8) - *eye_)}});
}

} // namespace trunnion
