#pragma once

#include "core/playback/run_tools.h"

namespace trunnion {

/// Each is from -1 to 1.
struct Helm {
    double throttle = 0;
    double right = 0;

    friend bool operator==(const Helm&, const Helm&) = default;
};

/// A run in which the user works the model's drives, under a camera that trails it. It ends when the run does.
///
/// Full throttle runs each motor as the document sets it. Steering turns the servos; in a model with none, it slows
/// the motors on the side that is turned to.
class Driver {
public:
    Driver(Editor& editor, Stage& stage, Player& player, RunTools& tools);

    void start();
    void stop() { player_.reset(); }
    [[nodiscard]] bool driving() const { return driving_; }
    void steer(const Helm& helm);

    /// Called as a drive starts, when the model can still be edited. May be empty.
    std::function<void()> prepare;
    Signal<> drivingChanged;

private:
    void setDriving(bool driving);
    void workDrives();
    void trail();
    [[nodiscard]] Box modelBounds() const;

    Editor& editor_;
    Stage& stage_;
    Player& player_;
    RunTools& tools_;
    bool driving_ = false;
    Helm helm_;
    std::optional<Vec3> eye_;
    Millimetres leash_ = 0; ///< How far the camera keeps from the model.
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
