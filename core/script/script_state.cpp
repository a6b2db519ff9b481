#include "core/script/script_state.h"

#include "core/model/limits.h"

namespace trunnion::script {
namespace {

/// Coarse enough that a joint which rests at an angle does not seem to tremble across it.
Degrees steadied(Degrees angle) {
    return Degrees(std::round(angle.value * 1000) / 1000);
}

/// Arriving at the mark counts, and setting off from it does not.
bool passes(Degrees from, Degrees to, Degrees mark) {
    if (to < from)
        return passes(-from, -to, -mark);
    constexpr Degrees turn(360);
    if (mark <= -turn || mark >= turn)
        return from < mark && mark <= to;
    return std::floor((from - mark) / turn) < std::floor((to - mark) / turn);
}

bool names(const Instruction& instruction, PartIndex part) {
    return std::ranges::binary_search(instruction.parts, part);
}

bool concerns(const Instruction& instruction, PartIndex area, const std::optional<PartIndex>& part) {
    const std::string& who = instruction.block.text("who");
    const bool isMeant = part ? std::ranges::binary_search(instruction.who, *part) : who == visitorChoice;
    return names(instruction, area) && (isMeant || who == anythingChoice);
}

MediaAction mediaActionOf(const std::string& choice) {
    using enum MediaAction;
    static const std::map<std::string, MediaAction> actions{
        {"play", Play}, {"pause", Pause}, {"stop", Stop}, {"next", NextPage}, {"previous", PreviousPage}};
    return actions.at(choice);
}

} // namespace

bool ScriptState::setsOff(const Event& event, const Instruction& when) const {
    const Block& block = when.block;
    if (const auto* key = std::get_if<KeyChanged>(&event))
        return block.kind == BlockKind::WhenKey && key->down && key->key == block.text("key");
    if (const auto* click = std::get_if<Clicked>(&event))
        return block.kind == BlockKind::WhenClicked && names(when, click->part);
    if (const auto* crossing = std::get_if<AreaCrossed>(&event))
        return block.kind == (crossing->entered ? BlockKind::WhenEnters : BlockKind::WhenLeaves) &&
               concerns(when, crossing->area, crossing->part);
    const auto& joint = std::get<JointTurned>(event);
    return block.kind == BlockKind::WhenAngle && names(when, joint.part) && angles_.contains(joint.part) &&
           passes(angles_.at(joint.part), steadied(joint.angle), Degrees(block.number("degrees")));
}

void ScriptState::note(const Event& event) {
    const auto include = [](auto& set, const auto& element, bool included) {
        if (included)
            set.insert(element);
        else
            set.erase(element);
    };
    if (const auto* key = std::get_if<KeyChanged>(&event))
        include(heldKeys_, key->key, key->down);
    else if (const auto* crossing = std::get_if<AreaCrossed>(&event))
        include(inside_, std::pair(crossing->area, crossing->part), crossing->entered);
    else if (const auto* joint = std::get_if<JointTurned>(&event))
        angles_[joint->part] = steadied(joint->angle);
}

bool ScriptState::holds(const Instruction& condition) const {
    switch (condition.block.kind) {
    case BlockKind::IsInside:
        return std::ranges::any_of(inside_, [&](const auto& in) { return concerns(condition, in.first, in.second); });
    case BlockKind::IsShown:
        return std::ranges::any_of(condition.parts, [&](PartIndex part) { return isShown(part); });
    case BlockKind::IsHeld:
        return heldKeys_.contains(condition.block.text("key"));
    default:
        const auto angle = angles_.find(condition.parts.front());
        return angle != angles_.end() && angle->second > Degrees(condition.block.number("degrees"));
    }
}

bool ScriptState::isShown(PartIndex part) const {
    const auto look = looks_.find(part);
    return !(look == looks_.end() ? Look() : look->second).hidden.value_or(hiddenAtStart_.contains(part));
}

void ScriptState::act(const Instruction& action, std::vector<Action>& actions) {
    const Block& block = action.block;
    if (block.kind == BlockKind::Message)
        actions.emplace_back(ShowMessage{block.text("text"), Seconds(block.number("seconds"))});
    else if (block.kind == BlockKind::OwnView)
        actions.emplace_back(SwitchCamera{});
    for (const PartIndex part : action.parts)
        actions.push_back(actionOn(part, block));
}

Action ScriptState::actionOn(PartIndex part, const Block& block) {
    switch (block.kind) {
    case BlockKind::Drive:
        return SetDrive{part, Rpm(block.number("rpm"))};
    case BlockKind::Servo:
        return SetDrive{part, Rpm(block.number("rpm")), Degrees(block.number("degrees"))};
    case BlockKind::Media:
        return MediaCue{part, mediaActionOf(block.text("command"))};
    case BlockKind::Page:
        return MediaCue{part, mediaActionOf(block.text("to"))};
    case BlockKind::Camera:
        return SwitchCamera{part};
    case BlockKind::Recolour:
        looks_[part].colour = parseColour(block.text("colour"));
        break;
    default:
        looks_[part].hidden = block.kind == BlockKind::Hide;
    }
    return SetLook{part, looks_[part]};
}

void ScriptState::shift(const Instruction& move, double share, std::vector<Action>& actions) {
    const Vec3 whole(move.block.number("x"), move.block.number("y"), move.block.number("z"));
    for (const PartIndex part : move.parts) {
        Vec3& offset = offsets_.try_emplace(part, 0.0).first->second;
        offset = glm::clamp(offset + whole * share, -limits::coordinate, limits::coordinate);
        actions.emplace_back(Shift{part, offset});
    }
}

} // namespace trunnion::script
