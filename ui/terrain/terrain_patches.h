#pragma once

#include "core/world/heat_map.h"
#include "ui/render/scenery.h"

namespace trunnion {

/// Draws a terrain as a quadtree of textured patches, finer near the eye. A patch is kept until its tiles change.
class TerrainPatches {
public:
    void addProps(const Terrain& terrain, MapLayer layer, const Shot& shot, std::vector<Prop>& props);

private:
    /// The corner's column and row, and how many tiles each of its cells spans.
    using Key = std::tuple<int, int, int>;
    struct Patch {
        Prop prop;
        std::uint64_t lastFrame = 0;
    };

    /// Drops the patches that show a tile in which `next` differs.
    void forgetChanges(const Terrain& next);
    const Prop& propOf(const TileAt& corner, int stride);
    void descend(const TileAt& corner, int stride, const Shot& shot, std::vector<Prop>& props);

    std::map<Key, Patch> patches_;
    std::optional<Terrain> terrain_; ///< That of the patches.
    MapLayer layer_ = MapLayer::Landscape;
    std::uint64_t frame_ = 0;
};

/// A square of the map from above, north up. Its pixels are `stride` tiles apart, from the south-west `corner`.
QImage imageOf(const HeatMap& colours, const TileAt& corner, int stride, int side);

} // namespace trunnion
