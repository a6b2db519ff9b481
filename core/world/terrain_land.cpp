#include "core/world/terrain_land.h"

namespace trunnion {

Box boundsOf(const Terrain& terrain) {
    const Vec2 half(terrain.map().width() / 2);
    const Span altitudes = terrain.altitudes();
    return {{-half, altitudes.from}, {half, altitudes.to}};
}

TerrainLand::TerrainLand(Terrain terrain, Obstacles obstacles)
    : terrain_(std::move(terrain)), bounds_(boundsOf(terrain_)), obstacles_(std::move(obstacles)) {
    for (BoxTree::Key key = 0; key < obstacles_.placed.size(); ++key)
        index_.set(key, obstacles_.placed[key].bounds());
    index_.commit();
}

void TerrainLand::facetsNear(const Box& box, std::vector<Facet>& facets) const {
    const Vec2 low = terrain_.map().toTiles(box.min);
    const Vec2 high = terrain_.map().toTiles(box.max);
    const auto add = [&](const Vec3& a, const Vec3& b, const Vec3& c) {
        facets.push_back({{a, b, c}, glm::normalize(glm::cross(b - a, c - a))});
    };
    facets.clear();
    forEachIn(glm::floor(low), glm::floor(high), [&](const TileAt& at) {
        const auto corner = [&](int x, int y) { return terrain_.centreOf(at + TileAt(x, y)); };
        if (high.x - at.x >= low.y - at.y)
            add(corner(0, 0), corner(1, 0), corner(1, 1));
        if (low.x - at.x <= high.y - at.y)
            add(corner(0, 0), corner(1, 1), corner(0, 1));
    });
}

std::vector<const Solid*> TerrainLand::solidsNear(const Box& box) const {
    std::vector<const Solid*> near;
    for (const BoxTree::Key key : index_.touching(box))
        near.push_back(&obstacles_.placed[key]);
    if (!obstacles_.trunkAt)
        return near;
    const std::scoped_lock lock(trunksInUse_);
    forEachIn(terrain_.map().tileAt(box.min), terrain_.map().tileAt(box.max), [&](const TileAt& at) {
        const auto [entry, isNew] = trunks_.try_emplace({at.x, at.y});
        std::optional<Solid>& trunk = entry->second;
        if (isNew)
            trunk = obstacles_.trunkAt(at);
        if (trunk && trunk->bounds().intersects(box))
            near.push_back(&*trunk);
    });
    return near;
}

Vec3 TerrainLand::clearingNear(const Vec2& point) const {
    const Millimetres tile = terrain_.map().tileSize;
    return terrain_.centreOf(terrain_.clearingNear(terrain_.map().tileAt(point), [&](const TileAt& at) {
        const Vec3 middle = terrain_.centreOf(at);
        return solidsNear(Box{middle, middle}.grown(1.2 * tile)).empty();
    }));
}

} // namespace trunnion
