#include "core/world/hydrology.h"

namespace trunnion {
namespace {

constexpr double riverDepth = 0.3; ///< In tiles, as is the next.
constexpr double widestRiverRadius = 3;

/// Tiles are numbered row by row.
class Watershed {
public:
    explicit Watershed(const Terrain& terrain) : size_(terrain.map().size) {
        forEachInSquare(size_, [&](const TileAt& at) { ground.push_back(terrain.tile(at).ground); });
        receiver.assign(ground.size(), -1);
        surface = ground;
        spread();
        flow.assign(ground.size(), 1);
        std::for_each(order.rbegin(), order.rend(), [this](int tile) {
            if (receiver[tile] != tile)
                flow[receiver[tile]] += flow[tile];
        });
    }

    [[nodiscard]] TileAt placeOf(int tile) const { return {tile % size_, tile / size_}; }

    std::vector<HeightLevel> ground;
    std::vector<HeightLevel> surface; ///< Once every hollow has filled to its brim.
    std::vector<int> receiver;        ///< The neighbour that it drains to; itself in the sea.
    std::vector<int> order;           ///< Each tile comes after its receiver.
    std::vector<int> flow;            ///< How many tiles drain through it.

private:
    /// Climbs from the sea, always by the lowest tile reached, so that each hollow is entered by its lowest pass.
    void spread() {
        std::vector<int> firstAtLevel(65536, -1);
        std::vector<int> next(ground.size());
        std::size_t level = 0;
        const auto reach = [&](int tile, int from) {
            receiver[tile] = from;
            surface[tile] = std::max({ground[tile], surface[from], seaLevel});
            order.push_back(tile);
            next[tile] = std::exchange(firstAtLevel[ground[tile]], tile);
            level = std::min<std::size_t>(level, ground[tile]);
        };
        const HeightLevel outlet = std::max<HeightLevel>(std::ranges::min(ground), seaLevel - 1);
        for (int tile = 0; tile < std::ssize(ground); ++tile)
            if (ground[tile] <= outlet)
                reach(tile, tile);
        while (level < firstAtLevel.size()) {
            const int tile = firstAtLevel[level];
            if (tile < 0) {
                ++level;
                continue;
            }
            firstAtLevel[level] = next[tile];
            const TileAt at = placeOf(tile);
            forEachIn(glm::max(at - 1, 0), glm::min(at + 1, size_ - 1), [&](const TileAt& beside) {
                if (const int neighbour = beside.y * size_ + beside.x; receiver[neighbour] < 0)
                    reach(neighbour, tile);
            });
        }
    }

    int size_;
};

/// For each tile, the greatest depth of the water that it lies under, in levels.
std::vector<int> hollowDepths(const Watershed& shed) {
    std::vector<int> brim(shed.ground.size());
    std::vector<int> depths(shed.ground.size());
    for (const int tile : shed.order) {
        const int depth = shed.surface[tile] - shed.ground[tile];
        brim[tile] = depth > 0 && shed.receiver[tile] != tile ? brim[shed.receiver[tile]] : tile;
        depths[brim[tile]] = std::max(depths[brim[tile]], depth);
    }
    std::ranges::transform(brim, brim.begin(), [&](int tile) { return depths[tile]; });
    return brim;
}

void cutRiver(Terrain& terrain, const TileAt& middle, double radius, HeightLevel surface) {
    const HeightLevel bed = terrain.levelOf(terrain.heightOf(surface) - riverDepth * terrain.map().tileSize);
    const int reach = static_cast<int>(radius);
    forEachIn(middle - reach, middle + reach, [&](const TileAt& at) {
        if (!terrain.map().contains(at) || glm::length(Vec2(at - middle)) > radius ||
            (terrain.tile(at).wet() && at != middle))
            return;
        Tile& tile = terrain.edit(at);
        tile.ground = std::min(tile.ground, bed);
        tile.water = surface;
    });
}

} // namespace

void drain(Terrain& terrain, double riverBasin, Millimetres shallowestLake) {
    const Watershed shed(terrain);
    const std::vector<int> depths = hollowDepths(shed);
    for (int index = 0; index < std::ssize(shed.ground); ++index) {
        Tile& tile = terrain.edit(shed.placeOf(index));
        tile.drainage = static_cast<std::uint8_t>(10 * std::log2(static_cast<float>(shed.flow[index])));
        tile.water = seaLevel;
        if (tile.ground >= seaLevel && tile.ground < shed.surface[index])
            (depths[index] * terrain.map().heightStep < shallowestLake ? tile.ground : tile.water) =
                shed.surface[index];
    }
    for (const int tile : shed.order)
        if (shed.flow[tile] >= riverBasin && shed.ground[tile] >= seaLevel) {
            const double radius = std::sqrt(shed.flow[tile] / riverBasin) * terrain.map().size / 600;
            cutRiver(terrain, shed.placeOf(tile), std::min(radius, widestRiverRadius), shed.surface[tile]);
        }
}

} // namespace trunnion
