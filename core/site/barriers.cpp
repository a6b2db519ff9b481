#include "core/site/barriers.h"

#include "core/site/shapes.h"

namespace trunnion::site {

std::vector<Solid> actorsIn(const Site& site, const Box& box) {
    // An actor holds the tile that it is walking to, and its body may reach over the next.
    constexpr int stray = 2;
    std::vector<Solid> solids;
    forEachIn(site.map().tileAt(box.min) - stray, site.map().tileAt(box.max) + stray, [&](const TileAt& at) {
        if (const Entity* actor = site.find(site.actorOn({at.x, at.y})))
            std::ranges::move(solidsOf(bodyOf(site, *actor)), std::back_inserter(solids));
    });
    return solids;
}

std::vector<Solid> deepWaterIn(const Site& site, const Box& box) {
    const Millimetres half = site.map().tileSize / 2;
    std::vector<Solid> pillars;
    forEachIn(site.map().tileAt(box.min), site.map().tileAt(box.max), [&](const TileAt& at) {
        if (site.isDeep({at.x, at.y}))
            pillars.push_back({.frame = {Vec3(site.map().toWorld(at), box.min.z)},
                               .outline = {{-half, -half}, {half, -half}, {half, half}, {-half, half}},
                               .height = box.size().z});
    });
    return pillars;
}

} // namespace trunnion::site
