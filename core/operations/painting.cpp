#include "core/operations/painting.h"

#include "core/model/node_properties.h"
#include "core/operations/workpiece.h"

namespace trunnion {

std::optional<Colour> colourToSet(const ColourScheme& scheme, const PartDefinition& part) {
    const std::optional<Colour> colour = scheme.colourOf(part.paint);
    return colour == part.colour ? std::nullopt : colour;
}

Result<Edit> applyColourScheme(const Bench& bench, std::span<const PartIndex> parts, const ColourScheme& scheme) {
    Workpiece work(bench);
    bool painted = false;
    for (const PartIndex index : parts) {
        const PlacedPart& part = bench.layout()[index];
        if (part.definition->paint == Paint::None)
            continue;
        const std::optional<Colour> colour = colourToSet(scheme, *part.definition);
        work.draft()
            .edit(part.node->id)
            .properties.assign(property::colour, colour ? std::optional(toValue(*colour)) : std::nullopt);
        painted = true;
    }
    if (!painted)
        return refuse(Text::tr("Select some classic strips, plates or wheels to paint."));
    return work.finish(Text::tr("Apply colour scheme"));
}

} // namespace trunnion
