#pragma once

#include "core/assembly/picking.h"
#include "core/scene/stage.h"

namespace trunnion {

/// A layout as a run shows it at one moment: some of it moved, and some hidden. It refers to the layout and the stage.
class ShownScene {
public:
    /// `moved` may be null.
    ShownScene(const Layout& layout, std::shared_ptr<const PartPoses> moved, const Stage& stage);

    [[nodiscard]] const Layout& layout() const { return layout_; }
    [[nodiscard]] std::shared_ptr<const Land> land() const { return stage_.land(); }
    [[nodiscard]] const Pose& poseOf(PartIndex part) const;
    [[nodiscard]] bool visible(PartIndex part) const;

    /// The visible parts whose bounds touch `box`.
    [[nodiscard]] PartIndices near(const Box& box) const;
    /// The nearest visible part that the ray meets, among those that `wanted` lets through.
    [[nodiscard]] std::optional<PartHit> pick(const Ray& ray, const PartFilter& wanted = {}) const;

private:
    /// Makes what the layout's index found true of this moment. `reached` judges a moved part by its bounds.
    [[nodiscard]] PartIndices corrected(PartIndices found, const std::function<bool(const Box&)>& reached) const;

    const Layout& layout_;
    const Stage& stage_;
    std::shared_ptr<const PartPoses> moved_;
    std::vector<const Pose*> movedBySlot_;
};

} // namespace trunnion
