#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

enum class ProblemKind { UnknownPart, Overlap };

/// Something about a model that its builder would want to know.
struct Problem {
    ProblemKind kind = ProblemKind::Overlap;
    Text message;
    PartIndices parts;
};

/// In the document's order.
std::vector<Problem> findProblems(const Layout& layout, const Structure& structure);

/// As `trunnion info` prints it.
std::string_view keyOf(ProblemKind kind);

} // namespace trunnion
