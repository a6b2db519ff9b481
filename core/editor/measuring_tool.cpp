#include "core/editor/measuring_tool.h"

#include "core/editor/gesture_tool.h"
#include "core/editor/ghost_marks.h"

namespace trunnion {
namespace {

struct Station {
    Vec3 point{0};
    std::optional<Ring> rim; ///< When it is a hole.
    Millimetres pitch = halfInch;
};

/// Parallel holes are as far apart as their axes, whichever layer each is in: that is what a strip must span.
Vec3 separation(const Station& from, const Station& to) {
    const Vec3 direct = to.point - from.point;
    if (!from.rim || !to.rim)
        return direct;
    const Vec3 axis = from.rim->axis.direction;
    const Vec3 across = direct - axis * glm::dot(direct, axis);
    const bool parallel = std::abs(glm::dot(axis, to.rim->axis.direction)) > 0.9999;
    return parallel && glm::length(across) > 0.1 ? across : direct;
}

class MeasuringTool final : public GestureTool {
public:
    explicit MeasuringTool(Editor& editor) : GestureTool(editor) {}

    void move(const Pointer& pointer) override { pointed_ = stationAt(pointer); }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (to_)
            cancel();
        (from_ ? to_ : from_) = pointed_;
    }

    bool cancel() override {
        to_.reset();
        return std::exchange(from_, std::nullopt).has_value();
    }

    [[nodiscard]] Overlay overlay() const override {
        Overlay overlay;
        for (const std::optional<Station>& station : {from_, to_, pointed_})
            if (station && station->rim)
                overlay.rings.push_back(*station->rim);
        const std::optional<Station>& end = to_ ? to_ : pointed_;
        if (!from_ || !end)
            return overlay;
        const Vec3 span = separation(*from_, *end);
        const auto rounded = [](double value) { return std::round(value * 100) / 100; };
        overlay.lines.push_back({{from_->point, from_->point + span}, Tone::Accent});
        overlay.lines.push_back({{from_->point + span, end->point}, Tone::Accent, true});
        const Text reading = Text::tr("%1 mm  ·  %2 holes");
        overlay.labels.push_back(
            {from_->point + span / 2.0,
             reading.arg(rounded(glm::length(span))).arg(rounded(glm::length(span) / from_->pitch)), Tone::Accent});
        return overlay;
    }

    [[nodiscard]] Text hint() const override {
        return from_ && !to_ ? Text::tr("Click the hole to measure to.")
                             : Text::tr("Click a hole to measure from. Esc ends measuring.");
    }

private:
    [[nodiscard]] std::optional<Station> stationAt(const Pointer& pointer) const {
        const Layout& layout = editor().layout();
        const std::optional<PartHit> hit =
            pick(layout, pointer.ray(), [&](PartIndex part) { return !layout[part].definition->isBolt(); });
        if (!hit)
            return std::nullopt;
        const Millimetres pitch = factsOf(layout[hit->part].definition->system).pitch;
        const std::optional<SocketRef> hole = nearestHole(layout, hit->part, hit->point);
        if (!hole || pointer.control || layout.axisOf(*hole).distanceTo(hit->point) > pitch)
            return Station{hit->point, std::nullopt, pitch};
        const Ring rim = rimOf(layout[hit->part], layout[*hole], pointer.camera, Tone::Accent, true);
        return Station{rim.axis.origin, rim, pitch};
    }

    std::optional<Station> from_;
    std::optional<Station> to_;
    std::optional<Station> pointed_;
};

} // namespace

std::shared_ptr<Tool> measuringTool(Editor& editor) {
    return std::make_shared<MeasuringTool>(editor);
}

} // namespace trunnion
