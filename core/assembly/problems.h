#pragma once

#include "core/assembly/structure.h"

#include <stop_token>

namespace trunnion {

/// The gravest first.
enum class ProblemKind {
    UnknownPart,
    Lock,
    BrokenRoute,
    Overlap,
    ShortBolt,
    PoorMesh,
    SlidingAxle,
    LoosePart,
    GuessedFit
};

/// Something about a model that its builder would want to know.
struct Problem {
    ProblemKind kind = ProblemKind::Overlap;
    Text message;
    PartIndices parts;
};

/// By kind, and then in the document's order. After a request to `stop`, the list is incomplete.
std::vector<Problem> findProblems(const Layout& layout, const Structure& structure, const std::stop_token& stop = {});

/// As `trunnion info` prints it.
std::string_view keyOf(ProblemKind kind);

} // namespace trunnion
