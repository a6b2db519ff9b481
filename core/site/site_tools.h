#pragma once

#include "core/editor/editor.h"
#include "core/site/live_site.h"

namespace trunnion::site {

/// Carries a ghost of the entity from anchor to anchor. A click places it; a drag lays a row or a patch of
/// constructions.
std::shared_ptr<Tool> entityTool(Editor& editor, LiveSite& live, Entity entity);
std::shared_ptr<Tool> locationTool(Editor& editor, LiveSite& live, Location location);
struct Chosen {
    NodeId id; ///< An entity or a location.
    std::optional<Cell> tile;
};

/// A click sets `chosen` to the entity and the tile under the pointer, and calls `told`. It also shows locations and
/// leaks.
std::shared_ptr<Tool> choosingTool(Editor& editor, LiveSite& live, Chosen& chosen, std::function<void()> told);

/// Shows the scene that stairs lead to: `destination` is a scene, or a location whose dungeon is dug if need be.
void travelTo(Editor& editor, LiveSite& live, const NodeId& destination);

} // namespace trunnion::site
