#pragma once

#include "core/assembly/document.h"
#include "core/script/block.h"

namespace trunnion::script {

/// A block that is fit to run, with the parts that it names found.
struct Instruction {
    Block block;       ///< Without its arms.
    PartIndices parts; ///< Of its field "part" or "area", sorted.
    PartIndices who;   ///< Of its field "who", sorted, unless that is one of the choices.
    std::array<std::vector<Instruction>, 3> arms;

    [[nodiscard]] const std::vector<Instruction>& operator[](Arm arm) const { return arms[slot(arm)]; }
};

/// All that a run needs to know of a document.
struct Program {
    /// The event of each script that has one, with the rest of the script as its body.
    std::vector<Instruction> events;
    std::vector<Text> warnings;
    PartIndices watched;
    std::set<std::string, std::less<>> keys;
    std::set<PartIndex> hiddenAtStart; ///< Of the parts that a condition asks about.
};

Program compile(const Document& document);

} // namespace trunnion::script
