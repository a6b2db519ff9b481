#include "core/operations/nodes.h"
#include "ui/actions/editor_actions.h"

namespace trunnion {
namespace {

/// `seen` is right, away and up as the user sees them. Parts move along the world's axes that are nearest to those.
void nudge(Editor& editor, const Vec3& seen) {
    const Degrees yaw = angleAbout(zAxis, xAxis, editor.view().camera.value_or(Camera()).right());
    const Vec3 direction = glm::round(turnAbout({}, Degrees(90 * std::round(yaw.value / 90))).direction(seen));
    editor.perform(moveNodes(editor.bench(), editor.selection().ids(), {direction * editor.mode().moveStep}));
}

} // namespace

void addNudgeActions(EditorActions& actions) {
    const auto add = [&](const QString& id, const QString& text, Qt::Key key, const Vec3& seen) {
        actions.add({.id = id,
                     .text = text,
                     .tip = EditorActions::tr("Move the selection by one step."),
                     .shortcut = key,
                     .submenu = EditorActions::tr("&Nudge")},
                    Needs::Selection, [seen](Editor& editor) { nudge(editor, seen); });
    };
    add("edit.nudgeLeft", EditorActions::tr("&Left"), Qt::Key_Left, -xAxis);
    add("edit.nudgeRight", EditorActions::tr("&Right"), Qt::Key_Right, xAxis);
    add("edit.nudgeAway", EditorActions::tr("&Away"), Qt::Key_Up, yAxis);
    add("edit.nudgeNearer", EditorActions::tr("&Nearer"), Qt::Key_Down, -yAxis);
    add("edit.nudgeUp", EditorActions::tr("&Up"), Qt::Key_PageUp, zAxis);
    add("edit.nudgeDown", EditorActions::tr("&Down"), Qt::Key_PageDown, -zAxis);
}

} // namespace trunnion
