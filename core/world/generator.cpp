#include "core/world/generator.h"

#include "core/world/hydrology.h"
#include "core/world/noise.h"

namespace trunnion {
namespace {

constexpr double shallowestLake = 0.012; ///< As a share of the relief.
constexpr double chillAtSummit = 33;     ///< In degrees, as is the next.
constexpr double southToNorth = 20;

/// Each use of the seed draws on a stream of its own. Noise layers take those from the last on.
enum class Stream { WarpX, WarpY, Faults, Heat, Rain, Layers };

std::uint32_t seedOf(const MapGenerator& generator, Stream stream, int offset = 0) {
    return scrambled({static_cast<int>(stream) + offset, generator.seed}, 1);
}

double layerAt(const NoiseLayer& layer, const Vec2& place, std::uint32_t seed) {
    Vec2 point = place * layer.frequency;
    double weight = layer.amplitude;
    double sum = 0;
    for (int octave = 0; octave < layer.octaves; ++octave) {
        // Turning and shifting each octave hides the lattice.
        point = Vec2(0.8 * point.x - 0.6 * point.y + 0.37, 0.6 * point.x + 0.8 * point.y + 0.61);
        const double noise = noiseAt(point, seed + octave);
        sum += weight * (layer.ridged ? 0.5 - 1.6 * std::abs(noise) : noise);
        point *= 2.0;
        weight *= 0.48;
    }
    return sum;
}

Vec2 placeOnMap(const TileAt& at, int size) {
    return (Vec2(at) + 0.5) / static_cast<double>(size) - 0.5;
}

/// Noise and faults, sinking towards the map's edge.
double rawHeightAt(const MapGenerator& generator, const FaultMap& faults, const Vec2& place) {
    const Vec2 warped = place + 0.04 * Vec2(noiseAt(place * 4.0, seedOf(generator, Stream::WarpX)),
                                            noiseAt(place * 4.0, seedOf(generator, Stream::WarpY)));
    const double outwards = 4 * glm::dot(place, place);
    double height = generator.faultStrength * faults.at(warped) - 0.75 * outwards * outwards;
    for (int index = 0; const NoiseLayer& layer : generator.noise)
        height += layerAt(layer, warped, seedOf(generator, Stream::Layers, index++));
    return height;
}

/// A curve from raw heights to the share of them that is lower. It lets the elevation curve speak of shares of the
/// map, so that every seed has as much sea and as much mountain.
std::vector<CurvePoint> rankingOf(const std::vector<float>& heights) {
    constexpr std::size_t samples = 20'011;
    constexpr std::size_t quantiles = 24;
    std::vector<float> sample(samples);
    for (std::size_t i = 0; i < samples; ++i)
        sample[i] = heights[i * heights.size() / samples];
    std::ranges::sort(sample);
    sample.back() = std::ranges::max(heights);
    std::vector<CurvePoint> ranking;
    for (std::size_t i = 0; i <= quantiles; ++i)
        ranking.push_back({sample[i * (samples - 1) / quantiles], static_cast<double>(i) / quantiles});
    return ranking;
}

Habitat habitatOf(const Tile& tile) {
    if (!tile.wet())
        return Habitat::Land;
    return tile.water > seaLevel ? Habitat::FreshWater : Habitat::Sea;
}

void setClimate(Tile& tile, const Vec2& place, const Map& map) {
    const MapGenerator& generator = *map.generator;
    const double elevation = std::clamp((tile.ground - seaLevel) / double{levelsOfRelief}, 0.0, 1.0);
    const double celsius = generator.temperature - southToNorth * place.y - chillAtSummit * elevation +
                           layerAt({4, 4, 3}, place, seedOf(generator, Stream::Heat));
    const double rain =
        generator.humidity + layerAt({3, 42, 4}, place, seedOf(generator, Stream::Rain)) + (tile.drainage - 20) / 16.0;
    tile.temperature = static_cast<std::uint8_t>(std::clamp(2 * (celsius + 50) + 0.5, 0.0, 200.0));
    tile.humidity = static_cast<std::uint8_t>(std::clamp(rain + 0.5, 0.0, 100.0));
    tile.biome = biomeFor({habitatOf(tile), static_cast<double>(tile.humidity), tile.celsius(), elevation}, map.biomes);
}

} // namespace

FaultMap::FaultMap(const MapGenerator& generator) {
    for (int index = 0; index < generator.faults; ++index) {
        const auto chance = [&](int draw) { return chanceAt({index, draw}, seedOf(generator, Stream::Faults)); };
        const double angle = 2 * pi * chance(2);
        faults_.push_back({(Vec2(chance(0), chance(1)) - 0.5) * 0.8, {std::cos(angle), std::sin(angle)}});
    }
}

double FaultMap::at(const Vec2& place) const {
    constexpr double scarpWidth = 0.012;
    double sum = 0;
    for (const auto& [middle, across] : faults_) {
        const double side = glm::dot(place - middle, across);
        sum += side / ((std::abs(side) + scarpWidth) * (1 + 30 * glm::dot(place - middle, place - middle)));
    }
    return sum;
}

double elevationAt(std::span<const CurvePoint> curve, double share) {
    const auto above = std::ranges::upper_bound(curve, share, {}, &CurvePoint::share);
    if (above == curve.begin() || above == curve.end())
        return (above == curve.begin() ? curve.front() : curve.back()).height;
    const CurvePoint& below = *(above - 1);
    return glm::mix(below.height, above->height, (share - below.share) / (above->share - below.share));
}

Result<Terrain> generateTerrain(Map map, const Progress& progress) {
    if (const Result<> checked = map.check(); !checked)
        return refuse(checked.error());
    const Millimetres relief = map.width() * map.generator.value_or(MapGenerator()).relief;
    map.heightStep = relief / levelsOfRelief;
    Terrain terrain(map);
    if (!map.generator)
        return terrain;

    const auto pass = [&](const Span& shares, const auto& visit) {
        for (int y = 0; y < map.size; ++y) {
            if (progress && !progress(shares.from + shares.length() * y / map.size))
                return false;
            forEachIn({0, y}, {map.size - 1, y}, visit);
        }
        return true;
    };
    const Text cancelled = Text::tr("Generating was cancelled.");
    const FaultMap faults(*map.generator);
    std::vector<float> heights;
    if (!pass({0, 0.5}, [&](const TileAt& at) {
            heights.push_back(static_cast<float>(rawHeightAt(*map.generator, faults, placeOnMap(at, map.size))));
        }))
        return refuse(cancelled);

    const std::vector<CurvePoint> ranking = rankingOf(heights);
    forEachInSquare(map.size, [&](const TileAt& at) {
        const double share = elevationAt(ranking, heights[at.y * map.size + at.x]);
        terrain.edit(at).ground = terrain.levelOf(relief * elevationAt(map.generator->curve, share));
    });
    drain(terrain, map.generator->riverBasin / 100 * map.size * map.size, shallowestLake * relief);
    if (!pass({0.7, 1}, [&](const TileAt& at) { setClimate(terrain.edit(at), placeOnMap(at, map.size), map); }))
        return refuse(cancelled);
    return terrain;
}

} // namespace trunnion
