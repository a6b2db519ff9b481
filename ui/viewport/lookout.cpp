#include "ui/viewport/lookout.h"

#include "core/model/scene_properties.h"

namespace trunnion {
namespace {

void addFrustum(Overlay& overlay, const Pose& lens, Degrees fieldOfView, double aspect) {
    constexpr Millimetres length = 1000;
    const Millimetres half = length * std::tan(toRadians(fieldOfView) / 2);
    Polyline rim{.tone = Tone::Accent};
    for (const Vec2 corner : {Vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        rim.points.push_back(lens.point({corner.x * half * aspect, length, corner.y * half}));
        overlay.lines.push_back({{lens.position, rim.points.back()}, Tone::Accent});
    }
    rim.points.push_back(rim.points.front());
    overlay.lines.push_back(rim);
}

} // namespace

Lookout::Lookout(const Editor& editor, Stage& stage) : editor_(editor), stage_(stage) {
    subscriptions_ = {stage.viewpointChanged.connect([this] { changed(); }),
                      stage.walkingChanged.connect([this] { changed(); }), editor.opened.connect([this] { leave(); })};
}

std::optional<Viewpoint> Lookout::viewpoint() const {
    if (stage_.viewpoint() || through_.empty())
        return stage_.viewpoint();
    const std::optional<PartIndex> camera = editor_.document().findPart(through_);
    return camera ? viewpointOf(editor_.layout()[*camera]) : std::nullopt;
}

Audience Lookout::audience() const {
    if (stage_.walking())
        return Audience::Visitor;
    return viewpoint() ? Audience::Viewer : Audience::Author;
}

Result<> Lookout::lookThroughNext() {
    const Layout& layout = editor_.layout();
    const auto camerasAmong = [&](PartIndices parts) {
        std::erase_if(parts, [&](PartIndex part) { return !viewpointOf(layout[part]); });
        std::ranges::sort(parts, {}, [&](PartIndex part) { return layout[part].order; });
        return parts;
    };
    const PartIndices selected = camerasAmong(editor_.selectedParts());
    const PartIndices cameras = selected.empty() ? camerasAmong(layout.all()) : selected;
    if (cameras.empty())
        return refuse(Text::tr("There is no camera to look through. Add one from the Parts panel."));
    const auto current = std::ranges::find(cameras, through_, [&](PartIndex part) { return layout[part].path(); });
    const auto next = current == cameras.end() ? cameras.begin() : current + 1;
    leave();
    through_ = next == cameras.end() ? std::string() : layout[*next].path();
    changed();
    return {};
}

bool Lookout::leave() {
    const bool left = audience() == Audience::Viewer;
    through_.clear();
    if (left)
        stage_.setViewpoint({});
    return left;
}

Overlay aimsOf(const Editor& editor, double aspect) {
    constexpr std::size_t mostAims = 20;
    Overlay overlay;
    if (editor.selection().ids().size() > mostAims)
        return overlay;
    for (const NodeId& id : editor.selection().ids()) {
        if (editor.environment().at(id).kind != NodeKind::Part)
            continue;
        for (const PartIndex part : editor.document().partsOf({&id, 1}, editor.mode().scope)) {
            const PlacedPart& item = editor.layout()[part];
            if (const std::optional<Vec3> target = targetOf(item)) {
                overlay.lines.push_back({{item.pose.position, *target}, Tone::Warning, true});
                overlay.labels.push_back({*target, property::target.label, Tone::Warning});
            }
            if (const std::optional<Viewpoint> viewpoint = viewpointOf(item))
                addFrustum(overlay, aimed(item, item.pose), viewpoint->fieldOfView, aspect);
        }
    }
    return overlay;
}

} // namespace trunnion
