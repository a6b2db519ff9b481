#include "core/site/live_site.h"

namespace trunnion::site {

LiveSite::LiveSite(const Environment& environment, World& world)
    : environment_(environment), world_(world), following_(world.changed.connect([this] {
          // A stroke's preview moves only the ground, and comes many times a second.
          if (const TerrainPtr shown = world_.shownTerrain();
              site_ && shown && shown != world_.terrain() && shown->map().id == site_->map().id) {
              site_->setTerrain(shown);
          } else {
              stale_ = true;
              buildings_.reset();
          }
          changed();
      })) {}

const Site* LiveSite::site() {
    const TerrainPtr terrain = world_.terrain();
    // A walk goes on in another scene as soon as that is shown, which is before the world says that it has changed.
    const bool elsewhere = (site_ ? site_->map().id : NodeId()) != (terrain ? terrain->map().id : NodeId());
    if (std::exchange(stale_, false) || elsewhere)
        site_ = terrain ? std::make_unique<Site>(environment_, terrain, site_.get()) : nullptr;
    return site_.get();
}

SceneRules LiveSite::rules() const {
    return world_.scene() != nullptr ? world_.scene()->rules : SceneRules();
}

const std::vector<Building>& LiveSite::buildings() {
    if (!buildings_)
        buildings_ = site() != nullptr ? buildingsOn(*site()) : std::vector<Building>();
    return *buildings_;
}

} // namespace trunnion::site
