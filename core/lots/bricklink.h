#pragma once

#include "core/lots/bill.h"

namespace trunnion {

namespace ldraw {
enum class ColourCode : std::uint32_t;
}

struct WantedList {
    std::string xml;
    std::vector<Text> remarks; ///< What it leaves out.
};

/// A BrickLink wanted list of the LDraw parts. Refuses a bill that has other parts alone.
Result<WantedList> billAsWantedList(const Catalog& catalog, const Bill& bill);

/// BrickLink's id for an LDraw colour, if it sells parts in it.
std::optional<int> brickLinkColourOf(ldraw::ColourCode code);
std::optional<ldraw::ColourCode> colourOfBrickLink(int id);

} // namespace trunnion
