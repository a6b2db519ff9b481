#pragma once

#include "core/site/site.h"

namespace trunnion::site {

/// The steps that operations on a site are made of. Each writes records, and keeps a copy of the site in step.
class SiteDraft {
public:
    SiteDraft(Workpiece& work, const Bench& bench, Site site) : work_(work), bench_(bench), site_(std::move(site)) {}

    [[nodiscard]] const Site& site() const { return site_; }

    /// Places the submodel too, for a recipe that is one.
    void put(const NodeId& id, Entity entity);
    void remove(const NodeId& id);
    /// Adds those of the entities whose anchors are free, with ids that start with `stem`.
    void putAll(const std::string& stem, std::vector<Entity> entities);

    /// With its buildings and actors, in place of any it had. `terrain` has been levelled for it.
    void putLocation(const NodeId& id, const Location& location, const Terrain& terrain);
    void removeLocation(const NodeId& id);
    /// The next visit makes it anew.
    void forgetDungeon(const NodeId& location);

private:
    void clearLocation(const NodeId& id);

    Workpiece& work_;
    const Bench& bench_;
    Site site_;
};

/// Makes the ground under a location level and dry, and eases it into its surroundings.
void levelFor(const Location& location, Terrain& terrain);

NodeId dungeonSceneOf(const NodeId& location);
NodeId dungeonMapOf(const NodeId& location);

} // namespace trunnion::site
