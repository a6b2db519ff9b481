#pragma once

#include "core/base/ids.h"
#include "core/geometry/pose.h"
#include "core/world/biome.h"

namespace trunnion {

/// A tile's column and row, counted from the south-west corner.
using TileAt = glm::ivec2;

struct NoiseLayer {
    double frequency = 2; ///< Hills across the map.
    double amplitude = 1;
    int octaves = 4;
    bool ridged = false;

    friend bool operator==(const NoiseLayer&, const NoiseLayer&) = default;
};

struct CurvePoint {
    static constexpr Span heights{-0.3, 1};
    static constexpr std::size_t most = 32;

    double share = 1;  ///< Of the map, that lies lower.
    double height = 1; ///< As a share of the relief. Below 0 is sea.

    friend bool operator==(const CurvePoint&, const CurvePoint&) = default;
};

/// All that a generated map follows from, besides its size and biomes.
struct MapGenerator {
    int seed = 1;
    std::vector<NoiseLayer> noise{{2.4, 1, 4, false}, {4.5, 0.42, 5, true}, {22, 0.03, 3, false}};
    int faults = 5;
    double faultStrength = 0.16;
    std::vector<CurvePoint> curve{{0, -0.22}, {0.24, 0}, {0.55, 0.1}, {0.78, 0.27}, {0.94, 0.6}, {1, 1}};
    double relief = 0.11;     ///< The height of the summit, as a share of the map's width.
    double temperature = 19;  ///< At sea level in the middle, in degrees Celsius.
    double humidity = 50;     ///< The mean, in per cent.
    double riverBasin = 0.35; ///< The per cent of the map that must drain through a tile to make a river.

    friend bool operator==(const MapGenerator&, const MapGenerator&) = default;
};

/// A square of tiles, centred on the origin. The sea's surface is at z = 0.
struct Map {
    static constexpr int smallestSize = 8;
    static constexpr int largestSize = 2000;
    static constexpr Span tileSizes{50, 10'000};
    static constexpr Millimetres widest = 2e6;

    NodeId id;
    int size = 64; ///< In tiles, along each side.
    Millimetres tileSize = 1000;
    Millimetres heightStep = 1; ///< What one level of a tile's height stands for.
    Biomes biomes;              ///< As they were defined when it was made. Tiles name them by their place here.
    std::optional<MapGenerator> generator;

    [[nodiscard]] Millimetres width() const { return size * tileSize; }
    [[nodiscard]] bool contains(const TileAt& at) const { return at.x >= 0 && at.y >= 0 && at.x < size && at.y < size; }
    /// From tile coordinates, which are whole at tiles' centres, to the world; and back.
    [[nodiscard]] Vec2 toWorld(const Vec2& tiles) const { return (tiles - (size - 1) / 2.0) * tileSize; }
    [[nodiscard]] Vec2 toTiles(const Vec2& point) const { return point / tileSize + (size - 1) / 2.0; }
    /// It may lie off the map.
    [[nodiscard]] TileAt tileAt(const Vec2& point) const {
        return {glm::floor(glm::clamp(toTiles(point), -1e6, 1e6) + 0.5)};
    }
    /// Refuses what is past a limit, naming it.
    [[nodiscard]] Result<> check() const;

    friend bool operator==(const Map&, const Map&) = default;
};

/// The id for a record that belongs to a map, and goes when the map does.
NodeId idOnMap(const NodeId& map, std::string_view name);
/// The map that idOnMap() was given; none for any other id.
NodeId mapOfId(const NodeId& id);

} // namespace trunnion
