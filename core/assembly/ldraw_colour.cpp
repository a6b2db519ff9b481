#include "core/assembly/ldraw_colour.h"

#include "core/ldraw/library.h"
#include "core/model/ldraw_properties.h"
#include "core/model/node_properties.h"

namespace trunnion {

ldraw::ColourCode ldrawCodeOf(const Node& node, Colour colour, const ldraw::Colours& colours) {
    return node.properties.find(property::ldrawShade) == colour
               ? ldraw::ColourCode(static_cast<std::uint32_t>(node.get(property::ldrawColour)))
               : colours.codeOf(colour);
}

ldraw::NamedColour ldrawColourOf(const Document& document, const PlacedPart& part) {
    const auto library = document.catalog().library();
    const Node* painted = part.node.get();
    for (auto outer = part.instances.rbegin();
         outer != part.instances.rend() && !painted->properties.find(property::colour); ++outer)
        painted = &document.environment().at(*outer);
    if (!painted->properties.find(property::colour) && part.definition->system == PartSystem::LDraw)
        return {ldraw::ColourCode::Main, {}, part.colour};
    const ldraw::ColourCode code = ldrawCodeOf(*painted, part.colour, library->colours());
    const auto named = library->colours().named().find(code);
    return {code, named == library->colours().named().end() ? "" : named->second.name, part.colour};
}

} // namespace trunnion
