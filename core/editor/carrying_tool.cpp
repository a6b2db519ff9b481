#include "core/editor/carrying_tool.h"

#include "core/assembly/moulded/press_fits.h"
#include "core/editor/ghost_marks.h"
#include "core/snapping/resting.h"

namespace trunnion {

CarryingTool::CarryingTool(Editor& editor, Cargo cargo, Errand errand)
    : GestureTool(editor), cargo_(std::move(cargo)), errand_(std::move(errand)),
      movement_(freeMovement(editor.document(), cargo_)) {}

void CarryingTool::move(const Pointer& pointer) {
    pointer_ = pointer;
    follow();
}

void CarryingTool::follow() {
    settings_.tightness = editor().mode().tightness;
    settings_.setScrew = editor().mode().setScrew;
    settings_.gridStep = editor().mode().moveStep;
    constexpr Millimetres halfStud = 4;
    if (isMoulded(*cargo_.held().definition) && settings_.gridStep == EditingMode().moveStep)
        settings_.gridStep = halfStud;
    if (pointer_)
        placement_ = movement_->follow(*pointer_, settings_);
}

void CarryingTool::release(const Pointer& pointer) {
    move(pointer);
    findFault(editor().document(), cargo_, placement_, Scrutiny::Whole);
    if (placement_.fault) {
        editor().notify({*placement_.fault, Tone::Invalid});
        return;
    }
    const bool accepted = editor().perform(errand_.deliver(editor().bench(), cargo_, placement_));
    putAway();
    if (accepted && pointer.shift && errand_.again)
        editor().setTool(errand_.again());
}

Overlay CarryingTool::overlay() const {
    Overlay overlay;
    if (!pointer_)
        return overlay;
    const Layout& layout = editor().layout();
    overlay.ghostTone = placement_.fault ? Tone::Invalid : Tone::Valid;
    for (const PartIndex part : cargo_.parts().all())
        overlay.ghosts.push_back({cargo_.parts()[part].definition, placement_.motion * cargo_.parts()[part].pose});
    for (const PlannedBolt& planned : placement_.bolts) {
        const PlacedPart bolt = planned.preview(editor().document());
        overlay.ghosts.push_back({bolt.definition, bolt.pose});
    }

    const Vec3 grab = placement_.motion.point(cargo_.grab());
    overlay.lines = movement_->guides();
    if (lock_ == Lock::None && !cargo_.freeSockets().empty())
        overlay.rings =
            freeHoleRims(layout, grab, pointer_->camera, [&](PartIndex part) { return !cargo_.carries(part); });
    if (const auto& target = placement_.target; target && !isPin(layout[*target].type))
        overlay.rings.push_back(
            rimOf(layout[target->part], layout[*target], pointer_->camera, overlay.ghostTone, true));
    if (const Text words = placement_.fault.value_or(placement_.description); !words.empty())
        overlay.labels.push_back({grab, words, overlay.ghostTone});
    return overlay;
}

ToolSwitch CarryingTool::adjusting(char key, Text label, std::function<void(SnapSettings&)> adjust) {
    return {key, std::move(label), false, [this, adjust = std::move(adjust)] {
                adjust(settings_);
                follow();
            }};
}

void CarryingTool::cycleLock(Lock lock) {
    // A lock runs through where a moved part came from, and through where a new one is now.
    if (lock_ == Lock::None)
        lockStart_ = cargo_.isNew() ? placement_.motion : freeAttitude(cargo_, settings_);
    const WorldAxis first = lock == Lock::Axis ? WorldAxis::X : WorldAxis::Z;
    lockedAxis_ = lock_ == lock ? WorldAxis((slot(lockedAxis_) + 1) % 3) : first;
    lock_ = lock_ == lock && lockedAxis_ == first ? Lock::None : lock;
    const Document& document = editor().document();
    if (lock_ == Lock::None)
        movement_ = freeMovement(document, cargo_);
    else
        movement_ =
            (lock_ == Lock::Axis ? axisLockedMovement : planeLockedMovement)(document, cargo_, lockStart_, lockedAxis_);
    follow();
}

ToolSwitch CarryingTool::lockSwitch(Lock lock) {
    constexpr std::array axes{"X", "Y", "Z"};
    constexpr std::array planes{"YZ", "XZ", "XY"};
    const bool on = lock_ == lock;
    const auto cycle = [this, lock] { cycleLock(lock); };
    if (lock == Lock::Axis)
        return {'X', on ? Text::tr("Along %1").arg(axes[slot(lockedAxis_)]) : Text::tr("Axis"), on, cycle};
    return {'P', on ? Text::tr("In %1").arg(planes[slot(lockedAxis_)]) : Text::tr("Plane"), on, cycle};
}

std::vector<ToolSwitch> CarryingTool::switches() {
    const Degrees step = editor().mode().turnStep;
    const auto turnBy = [](Degrees angle) { return [angle](SnapSettings& settings) { settings.turn += angle; }; };
    const bool joins = !cargo_.held().definition->sockets.empty();
    std::vector<ToolSwitch> switches;
    if (joins && !isMoulded(*cargo_.held().definition))
        switches.push_back(
            tightnessSwitch(editor(), tightnessSettingFor(*cargo_.held().definition), [this] { follow(); }));
    if (joins && lock_ == Lock::None)
        switches.push_back(
            adjusting('\t', Text::tr("Next fit"), [](SnapSettings& settings) { ++settings.alternative; }));
    if (lock_ == Lock::None) {
        switches.push_back(adjusting('R', Text::tr("Turn 90°"), turnBy(Degrees(90))));
        switches.push_back(adjusting('E', Text::tr("%1°").arg(step.value), turnBy(step)));
        switches.push_back(adjusting('U', Text::tr("Tip over"), [](SnapSettings& settings) { ++settings.tips; }));
    }
    switches.push_back(lockSwitch(Lock::Axis));
    switches.push_back(lockSwitch(Lock::Plane));
    if (errand_.extraSwitch)
        switches.push_back(*errand_.extraSwitch);
    return switches;
}

Text CarryingTool::hint() const {
    if (placement_.fault)
        return *placement_.fault;
    if (cargo_.held().definition->item)
        return Text::tr("Point at the ground where it should stand. Esc cancels.");
    return errand_.again
               ? Text::tr("Point at a hole or a rod and click to place it. Hold Shift to place more; Esc cancels.")
               : Text::tr("Point at a hole or a rod and let go. Esc cancels.");
}

Tightness EditingMode::*tightnessSettingFor(const PartDefinition& part) {
    const SocketType first = part.sockets.empty() ? SocketType::Hole : part.sockets.front().type;
    return first == SocketType::Boss || first == SocketType::KeyedBore ? &EditingMode::setScrew
                                                                       : &EditingMode::tightness;
}

} // namespace trunnion
