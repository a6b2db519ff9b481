#include "core/editor/routing_tool.h"

#include "core/assembly/route_course.h"
#include "core/editor/gesture_tool.h"
#include "core/editor/route_picks.h"
#include "core/operations/routing.h"

namespace trunnion {
namespace {

class RoutingTool final : public Tool {
public:
    RoutingTool(Editor& editor, RouteKind kind) : editor_(editor), kind_(kind), watch_(editor, [this] { forget(); }) {}

    void move(const Pointer& pointer) override {
        const Layout& layout = editor_.layout();
        hit_ = pick(layout, pointer.ray(), [&](PartIndex part) { return layout[part].definition->tangible; });
        hovered_.reset();
        if (hit_)
            hovered_ = routePickAt(layout, kind_, *hit_, tied_);
    }

    void press(const Pointer& pointer) override {
        move(pointer);
        if (!hovered_)
            return;
        if (!*hovered_)
            return editor_.notify({hovered_->error(), Tone::Invalid});
        if (closesLoop() || (picks_.size() > 1 && isOver(picks_.back())))
            return finish();
        if (!picks_.empty() && isOver(picks_.back()))
            return;
        if (const Result<Route> route = routeThrough(withHovered()); !route && !picks_.empty())
            return editor_.notify({route.error(), Tone::Invalid});
        picks_ = withHovered();
        if (!isLoop() && picks_.size() > 1 && !picks_.back().wraps && (!pointer.shift || kind_ != RouteKind::Cord))
            finish();
    }

    bool cancel() override {
        if (picks_.empty())
            return false;
        picks_.pop_back();
        return true;
    }

    [[nodiscard]] Overlay overlay() const override {
        const Layout& layout = editor_.layout();
        const std::vector<RoutePick> picks = withHovered();
        const Result<Route> route = routeThrough(picks);
        const Tone tone = route || picks.size() < 2 ? Tone::Valid : Tone::Invalid;
        Overlay overlay;
        for (const FoundStop& stop : threaded(layout, kind_, picks)) {
            const Waypoint at = waypointOf(layout, kind_, stop);
            overlay.rings.push_back({{at.centre, at.axis}, at.radius > 0 ? at.radius : 1.5, tone, at.radius == 0});
        }
        if (route)
            overlay.lines.push_back({courseOf(*route, 0, layout[picks.front().part].pose), Tone::Accent});
        if (hovered_ && !*hovered_)
            overlay.labels.push_back({hit_->point, hovered_->error(), Tone::Invalid});
        else if (picks.size() > 1)
            overlay.labels.push_back(
                {overlay.rings.back().axis.origin, route ? measurementsOf(*route) : route.error(), tone});
        return overlay;
    }

    [[nodiscard]] std::vector<ToolSwitch> switches() override {
        std::vector<ToolSwitch> all;
        if (kind_ == RouteKind::Cord)
            all.push_back({'T', Text::tr("Tie on"), tied_, [this] {
                               tied_ = !tied_;
                               if (hit_)
                                   hovered_ = routePickAt(editor_.layout(), kind_, *hit_, tied_);
                           }});
        if (kind_ == RouteKind::Spring)
            return all;
        const auto wheel = std::ranges::find(picks_.rbegin(), picks_.rend(), true, &RoutePick::wraps);
        const bool crossed = wheel != picks_.rend() && wheel->crossed;
        all.push_back({'X', Text::tr("Other side"), crossed, [this] { crossLastWheel(); }});
        all.push_back({'D', Text::tr("Done"), false, [this] { finish(); }});
        return all;
    }

    [[nodiscard]] Text hint() const override {
        const bool begun = !picks_.empty();
        switch (kind_) {
        case RouteKind::Cord:
            return begun ? Text::tr("Click each pulley, then the hook or hole to tie it to. Double-click a drum to end "
                                    "there. Shift+click threads a hole. Esc goes back.")
                         : Text::tr("Click the drum or rod that winds the cord, or the hole that it is tied to.");
        case RouteKind::Chain:
            return begun ? Text::tr("Click each sprocket in turn, then the first again. Esc goes back.")
                         : Text::tr("Click the chain's first sprocket.");
        case RouteKind::Belt:
            return begun ? Text::tr("Click each pulley in turn, then the first again. X crosses the belt.")
                         : Text::tr("Click the belt's first pulley.");
        case RouteKind::Spring:
            return begun ? Text::tr("Click the hole or bolt for the spring's other end.")
                         : Text::tr("Click the hole or bolt that the spring hooks on to.");
        case RouteKind::RubberBand:
            break;
        }
        return begun ? Text::tr("Click each bolt, rod or hole that the band goes over, then the first again.")
                     : Text::tr("Click the first bolt, rod or hole that the band goes over.");
    }

private:
    [[nodiscard]] bool isLoop() const { return Route{.kind = kind_}.closed(); }

    [[nodiscard]] bool isOver(const RoutePick& picked) const {
        const RoutePick& under = **hovered_;
        return under.part == picked.part && under.wraps == picked.wraps && (under.wraps || under.at == picked.at);
    }

    [[nodiscard]] bool closesLoop() const { return isLoop() && picks_.size() > 1 && isOver(picks_.front()); }

    [[nodiscard]] std::vector<RoutePick> withHovered() const {
        std::vector<RoutePick> picks = picks_;
        if (hovered_ && *hovered_ && !closesLoop() && (picks.empty() || !isOver(picks.back())))
            picks.push_back(**hovered_);
        return picks;
    }

    [[nodiscard]] Result<Route> routeThrough(std::span<const RoutePick> picks) const {
        return routeOver(editor_.layout(), kind_, threaded(editor_.layout(), kind_, picks));
    }

    void crossLastWheel() {
        const auto wheel = std::ranges::find(picks_.rbegin(), picks_.rend(), true, &RoutePick::wraps);
        if (wheel == picks_.rend())
            editor_.notify(
                {Text::tr("Click a wheel first. This takes the route round its other side."), Tone::Warning});
        else
            wheel->crossed = !wheel->crossed;
    }

    void finish() {
        const Result<Route> route = routeThrough(picks_);
        if (!editor_.perform(layRoute(editor_.bench(), kind_, threaded(editor_.layout(), kind_, picks_))))
            return;
        editor_.notify({measurementsOf(*route), Tone::Valid});
        editor_.setTool(nullptr);
    }

    void forget() {
        picks_.clear();
        hit_.reset();
        hovered_.reset();
    }

    Editor& editor_;
    RouteKind kind_;
    SlotWatch watch_;
    std::vector<RoutePick> picks_;
    std::optional<PartHit> hit_;
    std::optional<Result<RoutePick>> hovered_;
    bool tied_ = false;
};

} // namespace

std::shared_ptr<Tool> routingTool(Editor& editor, RouteKind kind) {
    return std::make_shared<RoutingTool>(editor, kind);
}

} // namespace trunnion
