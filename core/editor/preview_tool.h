#pragma once

#include "core/editor/gesture_tool.h"

namespace trunnion {

/// Shows with ghosts what an edit would do while its settings are chosen, and lets holes be picked for them.
class PreviewTool final : public GestureTool {
public:
    explicit PreviewTool(Editor& editor) : GestureTool(editor) {}

    /// `guides` are drawn with it, such as a mirror's plane.
    void show(const ChangeSet& changes, std::vector<Polyline> guides);

    /// Told the axis of each hole that is clicked, from its middle, with that of the hole before if the two make a
    /// pair.
    using Picked = std::function<void(const Ray& hole, const std::optional<Ray>& before)>;
    void pickHoles(Text hint, Picked picked);

    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    [[nodiscard]] Overlay overlay() const override;
    [[nodiscard]] Text hint() const override { return hint_; }
    [[nodiscard]] std::span<const PartIndex> lifted() const override { return lifted_; }

private:
    Overlay preview_;
    PartIndices lifted_;
    Text hint_ = Text::tr("The ghosts show the result. Apply it, or press Esc.");
    Picked picked_;
    Camera camera_;
    std::optional<SocketRef> hovered_;
    std::optional<SocketRef> unpaired_;
};

} // namespace trunnion
