#pragma once

#include "core/site/life.h"
#include "core/site/live_site.h"
#include "ui/render/scenery.h"
#include "ui/site/model_looks.h"

namespace trunnion::site {

/// Draws what stands on the map, and the biomes' plants and animals, in as much detail as a frame can afford.
class SiteScenery {
public:
    SiteScenery(LiveSite& live, Scenery& scenery);

    /// Draws a walk's copy of the site in place of the document's, until it is given null. Each call asks for a frame.
    void show(const Life* life);
    void setRoofsShown(bool shown);

private:
    struct Wild {
        Body body;
        Cell cell;
        Wildlife wildlife = Wildlife::Flora;
        Millimetres radius = 0;
    };

    void addProps(const Shot& shot, std::vector<Prop>& props);
    void addEntities(const Site& site, const Shot& shot, std::vector<Prop>& props);
    void addWildlife(const Site& site, const Shot& shot, std::vector<Prop>& props);
    const std::vector<Wild>& wildIn(const Site& site, Cell block);

    LiveSite& live_;
    Scenery& scenery_;
    const Life* life_ = nullptr;
    bool roofsShown_ = true;
    ModelLooks looks_;
    std::shared_ptr<const Definitions> definitions_; ///< Those that the looks were made from.
    std::map<Cell, std::vector<Wild>> wild_;
    Subscription following_;
};

} // namespace trunnion::site
