#pragma once

#include "core/geometry/land.h"
#include "core/world/map.h"

namespace trunnion {

/// A height, in the map's steps.
using HeightLevel = std::uint16_t;
inline constexpr HeightLevel seaLevel = 16384;

struct Tile {
    HeightLevel ground = seaLevel;
    HeightLevel water = 0;          ///< Its surface. The tile is dry unless that is above the ground.
    std::uint8_t temperature = 140; ///< In half degrees above -50 °C.
    std::uint8_t humidity = 50;     ///< In per cent.
    std::uint8_t drainage = 0;      ///< Ten times the binary logarithm of how many tiles drain through it.
    std::uint8_t biome = 0;

    [[nodiscard]] bool wet() const { return water > ground; }
    [[nodiscard]] double celsius() const { return temperature / 2.0 - 50; }

    friend bool operator==(const Tile&, const Tile&) = default;
};

inline constexpr int chunkSide = 64;
using Chunk = std::array<Tile, std::size_t{chunkSide} * chunkSide>;
using ChunkAt = glm::ivec2;

/// A map with its tiles. Copies share the chunks that neither has changed, so they are cheap.
class Terrain {
public:
    /// Level at z = 0, and all of the map's first biome.
    explicit Terrain(Map map);

    [[nodiscard]] const Map& map() const { return *map_; }
    /// Off the map, the nearest tile.
    [[nodiscard]] const Tile& tile(TileAt at) const {
        at = glm::clamp(at, 0, map_->size - 1);
        return (*chunk(at / chunkSide))[placeOf(at)];
    }
    Tile& edit(const TileAt& at);
    /// Redefines a biome for this map. Its tiles stay its own.
    void setBiome(std::size_t index, Biome biome);

    [[nodiscard]] Millimetres heightOf(HeightLevel level) const { return (level - seaLevel) * map_->heightStep; }
    [[nodiscard]] HeightLevel levelOf(Millimetres height) const;
    [[nodiscard]] Millimetres altitude(const TileAt& at) const { return heightOf(tile(at).ground); }
    [[nodiscard]] const Biome& biome(const TileAt& at) const;
    /// The middle of a tile, on the ground.
    [[nodiscard]] Vec3 centreOf(const TileAt& at) const { return {map_->toWorld(at), altitude(at)}; }
    [[nodiscard]] Vec3 normal(const TileAt& at) const;
    /// On the map, dry, and not too steep to walk on.
    [[nodiscard]] bool passable(const TileAt& at) const;
    /// The nearest tile that is passable and gentle, with all around it, and `free`; `at` itself if there is none.
    [[nodiscard]] TileAt clearingNear(const TileAt& at, const std::function<bool(const TileAt&)>& free = {}) const;

    /// The surface joins the tiles' centres by triangles, split from south-west to north-east.
    [[nodiscard]] Footing footingAt(const Vec2& point) const;
    [[nodiscard]] std::optional<Vec3> hit(const Ray& ray) const;
    /// The lowest and highest ground. It visits every tile.
    [[nodiscard]] Span altitudes() const;

    [[nodiscard]] int chunksAcross() const { return chunksAcross_; }
    [[nodiscard]] const std::shared_ptr<const Chunk>& chunk(const ChunkAt& at) const { return chunks_[slotOf(at)]; }
    void setChunk(const ChunkAt& at, std::shared_ptr<const Chunk> chunk) { chunks_[slotOf(at)] = std::move(chunk); }
    /// What every chunk is until it is edited. It is never stored.
    static const std::shared_ptr<const Chunk>& levelChunk();

private:
    static std::size_t placeOf(const TileAt& at) { return slot(at.y % chunkSide * chunkSide + at.x % chunkSide); }
    [[nodiscard]] std::size_t slotOf(const ChunkAt& at) const { return slot(at.y * chunksAcross_ + at.x); }

    std::shared_ptr<const Map> map_;
    int chunksAcross_;
    std::vector<std::shared_ptr<const Chunk>> chunks_;
};

using TerrainPtr = std::shared_ptr<const Terrain>;

/// Visits a rectangle of tiles or chunks row by row, both corners included.
template <class Visit>
void forEachIn(const glm::ivec2& first, const glm::ivec2& last, Visit visit) {
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            visit(glm::ivec2(x, y));
}

template <class Visit>
void forEachInSquare(int side, Visit visit) {
    forEachIn({0, 0}, {side - 1, side - 1}, visit);
}

} // namespace trunnion
