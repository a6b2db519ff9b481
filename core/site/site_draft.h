#pragma once

#include "core/site/site.h"
#include "core/world/records.h"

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
    /// Removes the entities that it made, and that have not been changed by hand.
    void clearLocation(const NodeId& id);
    void removeLocation(const NodeId& id);
    void forgetDungeon(const NodeId& location);

private:
    Workpiece& work_;
    const Bench& bench_;
    Site site_;
};

/// Makes the ground under a location level and dry, and eases it into its surroundings.
void levelFor(const Location& location, Terrain& terrain);

/// Whether anything in the location's dungeon was put there or changed by hand.
bool dungeonHasHandwork(const Environment& environment, const NodeId& location);

} // namespace trunnion::site
