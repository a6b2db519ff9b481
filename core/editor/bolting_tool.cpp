#include "core/editor/gesture_tool.h"
#include "core/editor/ghost_marks.h"
#include "core/editor/ghost_tools.h"

namespace trunnion {
namespace {

class BoltingTool final : public Tool {
public:
    explicit BoltingTool(Editor& editor) : editor_(editor), watch_(editor, [this] { startOver(); }) {}

    void move(const Pointer& pointer) override {
        camera_ = pointer.camera;
        const auto hit = pick(editor_.layout(), pointer.ray(),
                              [&](PartIndex part) { return !editor_.layout()[part].definition->isBolt(); });
        const auto hole = hit ? nearestHole(editor_.layout(), hit->part, hit->point) : std::nullopt;
        if (std::exchange(hovered_, hole) != hole)
            plan();
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (!link_) {
            first_ = hovered_;
            return;
        }
        link_ = decided(editor_, *link_, editor_.bench(), *first_, *hovered_, editor_.mode().tightness);
        if (performLink(editor_, Result<Link>(*link_)) && !pointer.shift)
            editor_.setTool(nullptr);
    }

    bool cancel() override {
        const bool started = first_.has_value();
        startOver();
        return started;
    }

    [[nodiscard]] Overlay overlay() const override {
        Overlay overlay;
        const Layout& layout = editor_.layout();
        if (hovered_)
            overlay.rings = freeHoleRims(layout, layout.axisOf(*hovered_).origin, camera_);
        for (const auto& hole : {first_, hovered_})
            if (hole)
                overlay.rings.push_back(
                    rimOf(layout[hole->part], layout[*hole], camera_, link_ ? toneOf(*link_) : Tone::Valid, true));
        if (link_)
            showLink(editor_.document(), *link_, layout.axisOf(*hovered_).origin, overlay);
        return overlay;
    }

    [[nodiscard]] std::vector<ToolSwitch> switches() override {
        return {tightnessSwitch(editor_, &EditingMode::tightness, [this] { plan(); })};
    }

    [[nodiscard]] Text hint() const override {
        return first_ ? Text::tr("Click the hole to bring to it. Hold Shift to bolt more.")
                      : Text::tr("Click the first hole.");
    }

private:
    void plan() {
        link_.reset();
        if (first_ && hovered_ && first_->part != hovered_->part)
            link_ = previewLink(editor_.bench(), *first_, *hovered_, editor_.mode().tightness);
    }

    void startOver() {
        first_.reset();
        hovered_.reset();
        link_.reset();
    }

    Editor& editor_;
    SlotWatch watch_;
    Camera camera_;
    std::optional<SocketRef> first_;
    std::optional<SocketRef> hovered_;
    std::optional<Result<Link>> link_;
};

} // namespace

std::shared_ptr<Tool> boltingTool(Editor& editor) {
    return std::make_shared<BoltingTool>(editor);
}

} // namespace trunnion
