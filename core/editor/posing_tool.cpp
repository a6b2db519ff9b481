#include "core/editor/posing_tool.h"

#include "core/assembly/connections.h"
#include "core/editor/ghost_marks.h"

namespace trunnion {
namespace {

/// The free hole that a point of a part is at, if any.
std::optional<SocketRef> freeHoleAt(const Layout& layout, PartIndex part, const Vec3& point) {
    const auto hole = nearestHole(layout, part, point);
    const Millimetres reach = 0.75 * factsOf(layout[part].definition->system).pitch;
    return hole && layout.axisOf(*hole).distanceTo(point) < reach && !occupantOf(layout, *hole) ? hole : std::nullopt;
}

} // namespace

PosingTool::PosingTool(Editor& editor, const Structure& structure, PartIndex anchor, PartIndex held, const Vec3& grab,
                       ToolSwitch extraSwitch)
    : GestureTool(editor), poser_(editor.layout(), structure, anchor), held_(held), grab_(grab),
      extraSwitch_(std::move(extraSwitch)) {
    const BodyIndex body = structure.bodyOf(held);
    for (const Joint& joint : structure.joints)
        if ((joint.first == body || joint.second == body) && joint.kind == JointKind::Hinge)
            jointAxis_ = joint.axis.direction;
    // A pivot takes two freedoms, so a finished linkage is only ever posed.
    if (countFreedoms(editor.layout(), structure) >= 2)
        ownHole_ = freeHoleAt(editor.layout(), held, grab);
}

void PosingTool::move(const Pointer& pointer) {
    pointer_ = pointer;
    follow();
}

std::optional<SocketRef> PosingTool::targetUnder(const Ray& ray) const {
    const Layout& layout = editor().layout();
    const auto standsStill = [&](PartIndex part) {
        return part != held_ && std::ranges::find(poses_, part, &PartPose::part) == poses_.end();
    };
    const auto hit = ownHole_ ? pick(layout, ray, standsStill) : std::nullopt;
    return hit ? freeHoleAt(layout, hit->part, hit->point) : std::nullopt;
}

void PosingTool::follow() {
    const Layout& layout = editor().layout();
    const Vec3 forward = pointer_->camera.forward();
    const bool seesPlane = jointAxis_ && std::abs(glm::dot(*jointAxis_, forward)) > 0.15;
    if (const auto aim = hitPlane(pointer_->ray(), {grab_, seesPlane ? *jointAxis_ : forward}))
        poser_.pull(held_, layout[held_].pose.inverse().point(grab_), *aim);
    poses_ = poser_.poses();

    const auto previous = std::exchange(target_, targetUnder(pointer_->ray()));
    if (!target_)
        link_.reset();
    else if (target_ != previous || !link_)
        link_ = previewLink(editor().bench(), *target_, *ownHole_, editor().mode().tightness);

    lifted_.clear();
    for (const PartPose& moved : link_&&* link_ ? (*link_)->moves : poses_)
        lifted_.push_back(moved.part);
}

void PosingTool::release(const Pointer& pointer) {
    move(pointer);
    if (link_)
        performLink(editor(),
                    decided(editor(), *link_, editor().bench(), *target_, *ownHole_, editor().mode().tightness));
    else
        editor().perform(poseParts(editor().bench(), poses_));
    putAway();
}

Overlay PosingTool::overlay() const {
    Overlay overlay;
    const Layout& layout = editor().layout();
    if (!link_ || !*link_)
        for (const auto& [part, pose] : poses_)
            overlay.ghosts.push_back({layout[part].definition, pose});
    if (!ownHole_ || !pointer_)
        return overlay;
    const auto posed = std::ranges::find(poses_, held_, &PartPose::part);
    const Vec3 tip = (posed == poses_.end() ? layout[held_].pose : posed->pose).point(layout[*ownHole_].origin);
    overlay.rings = freeHoleRims(layout, tip, pointer_->camera,
                                 [&](PartIndex part) { return std::ranges::count(lifted_, part) == 0; });
    if (link_) {
        overlay.ghostTone = toneOf(*link_);
        showLink(editor().document(), *link_, layout.axisOf(*target_).origin, overlay);
    }
    return overlay;
}

std::vector<ToolSwitch> PosingTool::switches() {
    if (!ownHole_)
        return {extraSwitch_};
    const auto replan = [this] {
        link_.reset();
        if (pointer_)
            follow();
    };
    return {tightnessSwitch(editor(), &EditingMode::tightness, replan), extraSwitch_};
}

Text PosingTool::hint() const {
    return ownHole_
               ? Text::tr(
                     "Let go on another hole to bolt them together, or anywhere else to keep this pose. Esc cancels.")
               : Text::tr("Let go to keep this pose. Esc cancels.");
}

} // namespace trunnion
