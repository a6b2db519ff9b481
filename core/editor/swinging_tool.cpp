#include "core/assembly/overlap.h"
#include "core/editor/building_tools.h"
#include "core/editor/gesture_tool.h"
#include "core/operations/swinging.h"

namespace trunnion {
namespace {

class SwingingTool final : public GestureTool {
public:
    explicit SwingingTool(Editor& editor) : GestureTool(editor) {}

    void press(const Pointer& pointer) override {
        const auto hit = swings_.empty() ? pick(editor().layout(), pointer.ray()) : std::nullopt;
        if (!hit)
            return;
        auto swings = swingsOf(editor().bench(), hit->part);
        if (!swings)
            return editor().notify({swings.error(), Tone::Invalid});
        swings_ = std::move(*swings);
        grab_ = hit->point;
        takenAt_ = pointer.pixel;
        choose(0);
    }

    void move(const Pointer& pointer) override {
        if (swings_.empty())
            return;
        const Ray& axis = swing().axis;
        if (const auto target = hitPlane(pointer.ray(), {grab_, axis.direction}))
            turnTo(angleAbout(axis.direction, grab_ - axis.origin, *target - axis.origin));
    }

    /// The part may be dragged, or taken with one click and put down with another.
    void release(const Pointer& pointer) override {
        constexpr double stillPixels = 5;
        const std::optional<Pixel> takenAt = std::exchange(takenAt_, {});
        if (swings_.empty() || (takenAt && glm::distance(*takenAt, pointer.pixel) < stillPixels))
            return;
        move(pointer);
        const Bench bench = editor().bench();
        if (editor().perform(stop_ && bolting_ ? swingAndBolt(bench, swing(), *stop_)
                                               : swingBy(bench, swing(), angle_)))
            putAway();
    }

    bool cancel() override { return !std::exchange(swings_, {}).empty(); }

    [[nodiscard]] Overlay overlay() const override {
        if (swings_.empty())
            return {};
        const Layout& layout = editor().layout();
        const Pose motion = turnAbout(swing().axis, angle_);
        const Millimetres radius = layout[{swing().bolt, SocketIndex(0)}].radius * 1.5;
        Overlay overlay{.ghostTone = clash_ ? Tone::Warning : Tone::Valid};
        for (const PartIndex part : swing().parts)
            overlay.ghosts.push_back({layout[part].definition, motion * layout[part].pose});
        overlay.rings.push_back({swing().axis, radius * 2, Tone::Accent});
        for (const SwingStop& stop : stops_) {
            const bool reached = stop_ && stop_->angle == stop.angle;
            const Ray rim{stop.line.at(stop.grip.middle()), stop.line.direction};
            overlay.rings.push_back({rim, radius, reached ? Tone::Valid : Tone::Accent, reached});
        }
        overlay.labels.push_back({motion.point(grab_), label(),
                                  clash_  ? Tone::Warning
                                  : stop_ ? Tone::Valid
                                          : Tone::Neutral});
        return overlay;
    }

    [[nodiscard]] std::vector<ToolSwitch> switches() override {
        std::vector<ToolSwitch> all{
            {'B', Text::tr("Bolt the second hole"), bolting_, [this] { bolting_ = !bolting_; }}};
        if (swings_.size() > 1)
            all.push_back({'\t', Text::tr("Next bolt"), false, [this] { choose((choice_ + 1) % swings_.size()); }});
        return all;
    }

    [[nodiscard]] Text hint() const override {
        if (swings_.empty())
            return Text::tr("Take the part to swing about its bolt.");
        return stops_.empty()
                   ? Text::tr("No second hole lines up at any angle. Click to leave the part where it is shown.")
                   : Text::tr("Swing it to a ring, where a second hole lines up, and click.");
    }

    [[nodiscard]] std::span<const PartIndex> lifted() const override {
        return swings_.empty() ? std::span<const PartIndex>() : swing().parts;
    }

private:
    [[nodiscard]] const Swing& swing() const { return swings_[choice_]; }

    void choose(std::size_t choice) {
        choice_ = choice;
        stops_ = stopsOf(editor().bench(), swing());
        turnTo(Degrees(0));
    }

    /// A stop draws the part to it from near by; elsewhere it turns in the usual steps.
    void turnTo(Degrees wanted) {
        constexpr double capture = 12;
        const auto away = [&](const SwingStop& stop) {
            return std::abs(std::remainder((stop.angle - wanted).value, 360));
        };
        const auto nearest = std::ranges::min_element(stops_, {}, away);
        stop_ = nearest != stops_.end() && away(*nearest) < capture ? std::optional(*nearest) : std::nullopt;
        const Degrees step = editor().mode().turnStep;
        angle_ = stop_ ? stop_->angle : step.value > 0 ? step * std::round(wanted / step) : wanted;
        clash_ = findClash();
    }

    [[nodiscard]] std::optional<PartIndex> findClash() const {
        const Layout& layout = editor().layout();
        for (const PartIndex index : swing().parts) {
            PlacedPart part = layout[index];
            part.moveTo(turnAbout(swing().axis, angle_) * part.pose);
            if (const auto other = firstOverlap(layout, part, [&](PartIndex next) { return !swing().moves(next); }))
                return other;
        }
        return std::nullopt;
    }

    [[nodiscard]] Text label() const {
        const Text text = clash_  ? Text::tr("%1°: overlaps %2")
                          : stop_ ? Text::tr("%1°: holes line up")
                                  : Text::tr("%1°");
        return text.arg(std::round(angle_.value * 10) / 10).arg(clash_ ? editor().layout()[*clash_].label() : Text());
    }

    std::vector<Swing> swings_; ///< Empty until a part is taken.
    std::size_t choice_ = 0;
    std::vector<SwingStop> stops_;
    Vec3 grab_{0};
    std::optional<Pixel> takenAt_; ///< Until the press that took the part has ended.
    Degrees angle_;
    std::optional<SwingStop> stop_;
    std::optional<PartIndex> clash_;
    bool bolting_ = true;
};

} // namespace

std::shared_ptr<Tool> swingingTool(Editor& editor) {
    return std::make_shared<SwingingTool>(editor);
}

} // namespace trunnion
