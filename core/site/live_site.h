#pragma once

#include "core/site/buildings.h"
#include "core/world/world.h"

namespace trunnion::site {

/// The site on the map that is shown, kept in step with the document. It is read only when someone asks for it.
class LiveSite {
public:
    LiveSite(const Environment& environment, World& world);

    [[nodiscard]] World& world() const { return world_; }
    /// Null while no map is shown. It lasts until the next change.
    [[nodiscard]] const Site* site();
    [[nodiscard]] SceneRules rules() const;
    [[nodiscard]] const std::vector<Building>& buildings();

    Signal<> changed;

private:
    const Environment& environment_;
    World& world_;
    std::unique_ptr<Site> site_;
    bool stale_ = true;
    std::optional<std::vector<Building>> buildings_;
    Subscription following_;
};

} // namespace trunnion::site
