#include "core/assembly/problems.h"

#include "core/assembly/overlap.h"

namespace trunnion {

std::vector<Problem> findProblems(const Layout& layout, const Structure& /*structure*/) {
    std::vector<Problem> problems;
    for (const PartIndex index : layout.all()) {
        const PlacedPart& part = layout[index];
        const auto isLater = [&](PartIndex other) { return layout[other].order > part.order; };
        if (part.definition->missing)
            problems.push_back({ProblemKind::UnknownPart,
                                Text::tr("The part type \"%1\" is not known here.").arg(part.node->type.text()),
                                {index}});
        else if (const auto other = firstOverlap(layout, part, isLater))
            problems.push_back({ProblemKind::Overlap,
                                Text::tr("%1 overlaps %2.").arg(part.label()).arg(layout[*other].label()),
                                {index, *other}});
    }
    return problems;
}

std::string_view keyOf(ProblemKind kind) {
    return kind == ProblemKind::Overlap ? "overlap" : "unknown_part";
}

} // namespace trunnion
