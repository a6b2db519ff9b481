#pragma once

#include "core/site/site.h"
#include "core/world/world_scene.h"

namespace trunnion::site {

/// Refuses what the scene's rules do not let be built, and then what the site does not allow.
Result<> mayPlace(const Site& site, const SceneRules& rules, const Entity& entity, const NodeId& self = {});

/// Adds entities as one step. Those that break a rule are left out; if all do, it refuses.
Result<Edit> placeEntities(const Bench& bench, const Site& site, const SceneRules& rules,
                           std::span<const Entity> entities);
/// An entity that is changed by hand no longer belongs to its location.
Result<Edit> changeEntity(const Bench& bench, const Site& site, const SceneRules& rules, const NodeId& id,
                          Entity entity);
/// Adds a location, or changes the one with this id. Its buildings and actors follow.
Result<Edit> putLocation(const Bench& bench, const Site& site, Location location, NodeId id = {});
/// An entity, or a location with all that it made.
Result<Edit> removeFromSite(const Bench& bench, const Site& site, const NodeId& id);
Result<Edit> markDiscovered(const Bench& bench, const std::map<NodeId, Location>& locations);

/// Makes the scene dungeonSceneOf(location).
Result<Edit> digDungeon(const Bench& bench, const Site& site, const NodeId& location);

} // namespace trunnion::site
