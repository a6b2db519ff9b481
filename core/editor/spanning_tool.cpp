#include "core/editor/building_tools.h"
#include "core/editor/gesture_tool.h"
#include "core/editor/ghost_marks.h"
#include "core/operations/spanning.h"

namespace trunnion {
namespace {

class SpanningTool final : public Tool {
public:
    explicit SpanningTool(Editor& editor) : editor_(editor), watch_(editor, [this] { cancel(); }) {}

    void move(const Pointer& pointer) override {
        camera_ = pointer.camera;
        const std::optional<SocketRef> hole = holeUnder(editor_.layout(), pointer);
        if (std::exchange(hovered_, hole) != hole)
            plan();
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (first_ || !hovered_)
            return;
        first_ = hovered_;
        inReach_ = holesInReach(editor_.bench(), *first_);
        const auto distance = [&](SocketRef hole) {
            return glm::distance(editor_.layout().axisOf(hole).origin, editor_.layout().axisOf(*first_).origin);
        };
        std::ranges::sort(inReach_, {}, distance);
        inReach_.resize(std::min(inReach_.size(), mostRings));
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (plans_)
            editor_.perform(
                plans_->and_then([&](const auto& plans) { return spanHoles(editor_.bench(), plans[choice_]); }));
    }

    bool cancel() override {
        hovered_.reset();
        plans_.reset();
        inReach_.clear();
        return std::exchange(first_, {}).has_value();
    }

    [[nodiscard]] Overlay overlay() const override {
        const Layout& layout = editor_.layout();
        const auto rim = [&](SocketRef hole, Tone tone, bool filled) {
            return rimOf(layout[hole.part], layout[hole], camera_, tone, filled);
        };
        Overlay overlay;
        for (const SocketRef hole : inReach_)
            overlay.rings.push_back(rim(hole, Tone::Accent, false));
        if (first_)
            overlay.rings.push_back(rim(*first_, Tone::Valid, true));
        if (hovered_)
            overlay.rings.push_back(rim(*hovered_, plans_ && !*plans_ ? Tone::Invalid : Tone::Valid, true));
        if (plans_)
            showPlan(layout.axisOf(*first_).origin, layout.axisOf(*hovered_).origin, overlay);
        return overlay;
    }

    [[nodiscard]] std::vector<ToolSwitch> switches() override {
        const bool pivot = tightness_ == Tightness::Hinge;
        return {{'T', pivot ? Text::tr("Joint: pivot") : Text::tr("Joint: tight"), true,
                 [this, pivot] {
                     tightness_ = pivot ? Tightness::Fixed : Tightness::Hinge;
                     plan();
                 }},
                {'\t', Text::tr("Next strip"), false, [this] {
                     if (plans_ && *plans_)
                         choice_ = (choice_ + 1) % (*plans_)->size();
                 }}};
    }

    [[nodiscard]] Text hint() const override {
        return first_ ? Text::tr("Click the second hole. Rings mark those that a strip can reach.")
                      : Text::tr("Click the first hole that the strip is to span. Esc finishes.");
    }

private:
    static constexpr std::size_t mostRings = 600;

    void plan() {
        choice_ = 0;
        plans_.reset();
        if (!first_ || !hovered_ || first_ == hovered_)
            return;
        const Vec3 at = editor_.layout().axisOf(*first_).origin;
        const Vec3 viewpoint = camera_.orthographic ? at - camera_.forward() : camera_.eye();
        plans_ = planSpans(editor_.bench(), {*first_, *hovered_, viewpoint, tightness_});
    }

    void showPlan(const Vec3& from, const Vec3& to, Overlay& overlay) const {
        if (!*plans_) {
            overlay.lines.push_back({{from, to}, Tone::Invalid, true});
            overlay.labels.push_back({to, plans_->error(), Tone::Invalid});
            return;
        }
        const SpanPlan& plan = (**plans_)[choice_];
        overlay.ghosts.push_back({plan.strip.definition, plan.strip.pose});
        for (const SpanPlan::End& end : plan.ends) {
            const PlacedPart bolt = seatedBolt(editor_.document(), end.stack, plan.tightness);
            overlay.ghosts.push_back({bolt.definition, bolt.pose});
        }
        const Text label = Text::tr("%1 (%2 of %3)").arg(plan.strip.label()).arg(choice_ + 1).arg((*plans_)->size());
        overlay.labels.push_back({to, label, Tone::Valid});
    }

    Editor& editor_;
    SlotWatch watch_;
    Camera camera_;
    Tightness tightness_ = Tightness::Fixed;
    std::optional<SocketRef> first_;
    std::optional<SocketRef> hovered_;
    std::vector<SocketRef> inReach_;
    std::optional<Result<std::vector<SpanPlan>>> plans_;
    std::size_t choice_ = 0;
};

} // namespace

std::optional<SocketRef> holeUnder(const Layout& layout, const Pointer& pointer) {
    const std::optional<PartHit> hit = pick(layout, pointer.ray());
    if (!hit)
        return std::nullopt;
    if (!layout[hit->part].definition->isBolt())
        return nearestHole(layout, hit->part, hit->point);
    const std::vector<Engagement> holes = holesOn(layout, {hit->part, SocketIndex(0)});
    return holes.empty() ? std::nullopt : std::optional(holes.front().hole);
}

std::shared_ptr<Tool> spanningTool(Editor& editor) {
    return std::make_shared<SpanningTool>(editor);
}

} // namespace trunnion
