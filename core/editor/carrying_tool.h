#pragma once

#include "core/editor/gesture_tool.h"
#include "core/editor/movement.h"

namespace trunnion {

/// The ghost. It never touches the document until it is released, and then commits once.
class CarryingTool final : public GestureTool {
public:
    struct Errand {
        /// Puts the cargo at the placement, fastens it, and names the step.
        std::function<Result<Edit>(const Bench&, const Cargo&, const Placement&)> deliver;
        /// The ghost to go on with when the user holds Shift; none for a move.
        std::function<std::shared_ptr<Tool>()> again;
        std::optional<ToolSwitch> extraSwitch;
    };

    CarryingTool(Editor& editor, Cargo cargo, Errand errand);

    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] Overlay overlay() const override;
    [[nodiscard]] std::vector<ToolSwitch> switches() override;
    [[nodiscard]] Text hint() const override;
    [[nodiscard]] std::span<const PartIndex> lifted() const override { return cargo_.lifted(); }

private:
    enum class Lock { None, Axis, Plane };

    void follow();
    void cycleLock(Lock lock);
    [[nodiscard]] ToolSwitch lockSwitch(Lock lock);
    [[nodiscard]] ToolSwitch adjusting(char key, Text label, std::function<void(SnapSettings&)> adjust);

    Cargo cargo_;
    Errand errand_;
    SnapSettings settings_;
    Lock lock_ = Lock::None;
    WorldAxis lockedAxis_ = WorldAxis::X;
    Pose lockStart_;
    std::unique_ptr<Movement> movement_;
    std::optional<Pointer> pointer_;
    Placement placement_;
};

/// A part that is placed by its boss has a set screw to choose; any other has a bolt.
Tightness EditingMode::*tightnessSettingFor(const PartDefinition& part);

} // namespace trunnion
