#include "core/script/block.h"

namespace trunnion::script {
namespace {

FieldSpec amountField(std::string_view key, double fallback, Unit unit, double minimum = -1e6, double maximum = 1e6) {
    return {.key = key, .fallback = fallback, .unit = unit, .minimum = minimum, .maximum = maximum};
}

FieldSpec secondsField(double fallback, Seconds least = {}) {
    return amountField("seconds", fallback, Unit::Second, least.value);
}

FieldSpec choiceField(std::string_view key, const std::vector<ChoiceName>& choices) {
    return {.key = key, .kind = FieldKind::Choice, .fallback = std::string(choices.front().key), .choices = choices};
}

FieldSpec partField(Role role, std::string_view key = "part") {
    return {.key = key, .kind = FieldKind::Part, .role = role};
}

FieldSpec whoField() {
    FieldSpec field =
        choiceField("who", {{visitorChoice, Text::tr("the visitor")}, {anythingChoice, Text::tr("anything")}});
    field.kind = FieldKind::Part;
    return field;
}

FieldSpec keyField() {
    std::vector<ChoiceName> keys{{"space", Text::tr("space", "key")}, {"enter", Text::tr("enter", "key")},
                                 {"left", Text::tr("left arrow")},    {"right", Text::tr("right arrow")},
                                 {"up", Text::tr("up arrow")},        {"down", Text::tr("down arrow")}};
    constexpr std::string_view characters = "1234567890abcdefghijklmnopqrstuvwxyz";
    for (std::size_t i = 0; i < characters.size(); ++i)
        keys.push_back({characters.substr(i, 1), Text::verbatim({characters[i]})});
    return choiceField("key", keys);
}

std::vector<BlockSpec> declareBlocks() {
    using enum BlockKind;
    using Group = BlockGroup;
    const FieldSpec degrees = amountField("degrees", 90, Unit::Degree);
    const FieldSpec rpm = amountField("rpm", 30, Unit::Rpm, -1e5, 1e5);
    const FieldSpec area = partField(Role::Area, "area");
    const FieldSpec anything = partField(Role::Anything);
    // clang-format off
    return {
        {WhenStart, "when-start", Group::Events, Text::tr("when the run starts"),
         Text::tr("Runs once, as a run or a walk begins.")},
        {WhenTimer, "when-timer", Group::Events, Text::tr("every %1"),
         Text::tr("Runs again and again, in simulated time."), {secondsField(1, beat)}},
        {WhenKey, "when-key", Group::Events, Text::tr("when key %1 is pressed"),
         Text::tr("Runs when the key goes down."), {keyField()}},
        {WhenClicked, "when-clicked", Group::Events, Text::tr("when %1 is clicked"),
         Text::tr("Runs when a part, an item or anything in a group is clicked."), {anything}},
        {WhenEnters, "when-enters", Group::Events, Text::tr("when %1 enters %2"),
         Text::tr("Runs when something comes into an Area."), {whoField(), area}},
        {WhenLeaves, "when-leaves", Group::Events, Text::tr("when %1 leaves %2"),
         Text::tr("Runs when something goes out of an Area."), {whoField(), area}},
        {WhenAngle, "when-angle", Group::Events, Text::tr("when joint of %1 passes %2"),
         Text::tr("Runs when the joint passes the angle either way. An angle under 360° comes round on every turn."),
         {partField(Role::Jointed), degrees}},

        {Wait, "wait", Group::Control, Text::tr("wait %1"),
         Text::tr("Pauses this script. The others go on."), {secondsField(1)}},
        {Repeat, "repeat", Group::Control, Text::tr("repeat %1 times"),
         Text::tr("Runs the blocks inside it so many times."),
         {{.key = "times", .kind = FieldKind::Count, .fallback = 10.0, .minimum = 0}}, {Arm::Body}},
        {Forever, "forever", Group::Control, Text::tr("repeat forever"),
         Text::tr("Runs the blocks inside it until the run ends."), {}, {Arm::Body}},
        {If, "if", Group::Control, Text::tr("if"),
         Text::tr("Runs the blocks inside it if the condition holds."), {}, {Arm::Condition, Arm::Body}},
        {IfElse, "if", Group::Control, Text::tr("if"),
         Text::tr("Runs the upper blocks if the condition holds, and the lower ones if not."), {},
         {Arm::Condition, Arm::Body, Arm::Else}},

        {IsInside, "is-inside", Group::Conditions, Text::tr("%1 is in %2"),
         Text::tr("Holds while something is in an Area."), {whoField(), area}},
        {IsShown, "is-shown", Group::Conditions, Text::tr("%1 is shown"),
         Text::tr("Holds unless it is hidden."), {anything}},
        {IsHeld, "is-held", Group::Conditions, Text::tr("key %1 is held"),
         Text::tr("Holds while the key is down."), {keyField()}},
        {IsPast, "is-past", Group::Conditions, Text::tr("joint of %1 is above %2"),
         Text::tr("Holds while the joint's angle, counting whole turns, is greater than this."),
         {partField(Role::Jointed), degrees}},

        {Drive, "drive", Group::Motion, Text::tr("drive %1 at %2"),
         Text::tr("Sets the speed of a part's drive. Zero stops it."), {partField(Role::Driven), rpm}},
        {Servo, "servo", Group::Motion, Text::tr("turn %1 to %2 at %3"),
         Text::tr("Has a part's drive turn to an angle and hold there. The script goes on at once."),
         {partField(Role::Driven), degrees, rpm}},
        {Move, "move", Group::Motion, Text::tr("move %1 by X %2 Y %3 Z %4 in %5"),
         Text::tr("Glides an item along X, Y and Z, and waits until it has arrived."),
         {partField(Role::Item), amountField("x", 0, Unit::Millimetre), amountField("y", 0, Unit::Millimetre),
          amountField("z", 0, Unit::Millimetre), secondsField(1)}},

        {Show, "show", Group::Looks, Text::tr("show %1"), Text::tr("Shows a part, an item or a group."), {anything}},
        {Hide, "hide", Group::Looks, Text::tr("hide %1"), Text::tr("Hides a part, an item or a group."), {anything}},
        {Recolour, "recolour", Group::Looks, Text::tr("colour %1 %2"),
         Text::tr("Gives it another colour until the run ends."),
         {anything, {.key = "colour", .kind = FieldKind::Colour, .fallback = "#e6b422"}}},
        {Message, "message", Group::Looks, Text::tr("say %1 for %2"),
         Text::tr("Shows a message. The script goes on at once."),
         {{.key = "text", .kind = FieldKind::Words}, secondsField(3)}},

        {Media, "media", Group::Media, Text::tr("%1 video %2"), Text::tr("Plays, pauses or stops a video wall."),
         {choiceField("command", {{"play", Text::tr("play")}, {"pause", Text::tr("pause")}, {"stop", Text::tr("stop")}}),
          partField(Role::Player)}},
        {Page, "page", Group::Media, Text::tr("turn %1 to %2"), Text::tr("Turns a page of a presentation."),
         {partField(Role::Presentation),
          choiceField("to", {{"next", Text::tr("next page")}, {"previous", Text::tr("previous page")}})}},
        {Camera, "camera", Group::Media, Text::tr("look through %1"),
         Text::tr("Switches the view to a camera."), {partField(Role::Camera)}},
        {OwnView, "own-view", Group::Media, Text::tr("return to own view"),
         Text::tr("Switches back from a camera.")},

        {Unknown, "", Group::Unknown, Text::tr("unknown block")},
    };
    // clang-format on
}

} // namespace

std::span<const BlockSpec> blockSpecs() {
    static const std::vector<BlockSpec> specs = declareBlocks();
    return specs;
}

Text labelOf(BlockGroup group) {
    static const std::array labels{Text::tr("Events"), Text::tr("Control"), Text::tr("Conditions"), Text::tr("Motion"),
                                   Text::tr("Looks"),  Text::tr("Media"),   Text::tr("Unknown")};
    return labels[slot(group)];
}

} // namespace trunnion::script
