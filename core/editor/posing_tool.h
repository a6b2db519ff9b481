#pragma once

#include "core/editor/gesture_tool.h"
#include "core/kinematics/kinematics.h"
#include "core/snapping/linking.h"

namespace trunnion {

/// Drags a part of a mechanism within its joints. A free hole of an open chain can be dropped on another to close it.
class PosingTool final : public GestureTool {
public:
    /// The body of `anchor` stays still.
    PosingTool(Editor& editor, const Structure& structure, PartIndex anchor, PartIndex held, const Vec3& grab,
               ToolSwitch extraSwitch);

    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] Overlay overlay() const override;
    [[nodiscard]] std::vector<ToolSwitch> switches() override;
    [[nodiscard]] Text hint() const override;
    [[nodiscard]] std::span<const PartIndex> lifted() const override { return lifted_; }

private:
    void follow();
    [[nodiscard]] std::optional<SocketRef> targetUnder(const Ray& ray) const;

    Poser poser_;
    PartIndex held_;
    Vec3 grab_;
    std::optional<Vec3> jointAxis_;    ///< The drag is in the plane that the part turns in.
    std::optional<SocketRef> ownHole_; ///< By which it could close a loop.
    ToolSwitch extraSwitch_;

    std::optional<Pointer> pointer_;
    PartPoses poses_;
    PartIndices lifted_;
    std::optional<SocketRef> target_;
    std::optional<Result<Link>> link_;
};

} // namespace trunnion
