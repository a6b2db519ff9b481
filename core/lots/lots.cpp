#include "core/lots/lots.h"

namespace trunnion {

std::size_t countLots(const Layout& layout) {
    std::set<std::pair<std::string_view, Colour>> lots;
    for (const PartIndex part : layout.all())
        if (layout[part].definition->isCounted())
            lots.emplace(layout[part].definition->type.text(), layout[part].colour);
    return lots.size();
}

} // namespace trunnion
