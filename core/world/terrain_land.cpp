#include "core/world/terrain_land.h"

namespace trunnion {
namespace {

/// A prism under a facet whose corners run anticlockwise from above.
Solid prismUnder(const std::array<Vec3, 3>& corners, Millimetres thickness) {
    const Vec3 up = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
    Solid prism{.frame = {corners[0] - up * thickness, frameFrom(up, xAxis)}, .height = thickness};
    for (const Vec3& corner : corners)
        prism.outline.emplace_back(prism.frame.inverse().point(corner));
    return prism;
}

} // namespace

Box boundsOf(const Terrain& terrain) {
    const Vec2 half(terrain.map().width() / 2);
    const Span altitudes = terrain.altitudes();
    return {{-half, altitudes.from}, {half, altitudes.to}};
}

TerrainLand::TerrainLand(Terrain terrain, std::vector<Solid> solids)
    : terrain_(std::move(terrain)), bounds_(boundsOf(terrain_)), solids_(std::move(solids)) {
    for (BoxTree::Key key = 0; key < solids_.size(); ++key)
        index_.set(key, solids_[key].bounds());
    index_.commit();
}

std::vector<Solid> TerrainLand::groundNear(const Box& box) const {
    const Map& map = terrain_.map();
    std::vector<Solid> prisms;
    forEachIn(glm::floor(map.toTiles(box.min)), glm::floor(map.toTiles(box.max)), [&](const TileAt& at) {
        const auto corner = [&](int x, int y) { return terrain_.centreOf(at + TileAt(x, y)); };
        prisms.push_back(prismUnder({corner(0, 0), corner(1, 0), corner(1, 1)}, map.tileSize));
        prisms.push_back(prismUnder({corner(0, 0), corner(1, 1), corner(0, 1)}, map.tileSize));
    });
    return prisms;
}

std::vector<const Solid*> TerrainLand::solidsNear(const Box& box) const {
    std::vector<const Solid*> near;
    for (const BoxTree::Key key : index_.touching(box))
        near.push_back(&solids_[key]);
    return near;
}

} // namespace trunnion
