#pragma once

#include "core/script/program.h"
#include "core/script/script_run.h"

namespace trunnion::script {

/// What scripts know of the scene, from the events that they were told and the actions that they took.
class ScriptState {
public:
    explicit ScriptState(std::set<PartIndex> hiddenAtStart) : hiddenAtStart_(std::move(hiddenAtStart)) {}

    /// Whether `event` sets off the event block `when`. Ask before it is noted.
    [[nodiscard]] bool setsOff(const Event& event, const Instruction& when) const;
    void note(const Event& event);
    [[nodiscard]] bool holds(const Instruction& condition) const;

    /// Does an action that takes no time.
    void act(const Instruction& action, std::vector<Action>& actions);
    /// Does a share of a move.
    void shift(const Instruction& move, double share, std::vector<Action>& actions);

private:
    [[nodiscard]] bool isShown(PartIndex part) const;
    [[nodiscard]] Action actionOn(PartIndex part, const Block& block);

    std::set<PartIndex> hiddenAtStart_;
    std::set<std::string> heldKeys_;
    std::set<std::pair<PartIndex, std::optional<PartIndex>>> inside_; ///< An area, and who is in it.
    std::map<PartIndex, Degrees> angles_;
    std::map<PartIndex, Look> looks_;
    std::map<PartIndex, Vec3> offsets_;
};

} // namespace trunnion::script
