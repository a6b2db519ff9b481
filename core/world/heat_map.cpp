#include "core/world/heat_map.h"

namespace trunnion {
namespace {

constexpr Vec3 towardsSun{-0.58, 0.42, 0.7};
constexpr std::array<std::uint32_t, 5> rockColours{0xb98f62, 0xa39c88, 0x77736f, 0x4c4a4c, 0x96765a};

glm::vec3 channelsOf(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

glm::vec3 channelsOf(std::uint32_t rgb) {
    return channelsOf(Colour::fromRgb(rgb));
}

glm::vec3 alongRamp(std::span<const std::uint32_t> ramp, double share) {
    const double place = std::clamp(share, 0.0, 0.9999) * static_cast<double>(ramp.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return glm::mix(channelsOf(ramp[below]), channelsOf(ramp[below + 1]), static_cast<float>(glm::fract(place)));
}

float sunlightOn(const Vec3& normal) {
    return static_cast<float>(0.46 + 0.74 * std::max(glm::dot(normal, towardsSun), 0.0));
}

} // namespace

std::vector<ChoiceName> namesOf(MapLayer /*layer*/) {
    return {{"landscape", Text::tr("Landscape")}, {"biomes", Text::tr("Biomes")},
            {"altitude", Text::tr("Altitude")},   {"temperature", Text::tr("Temperature")},
            {"humidity", Text::tr("Humidity")},   {"drainage", Text::tr("Drainage")},
            {"faults", Text::tr("Faults")}};
}

HeatMap::HeatMap(const Terrain& terrain, MapLayer layer)
    : terrain_(terrain), layer_(layer), scale_(scaleOfLayer()),
      faults_(terrain.map().generator.value_or(MapGenerator{.faults = 0})) {}

HeatMap::Scale HeatMap::scaleOfLayer() const {
    const double summit = std::ceil(terrain_.heightOf(seaLevel + levelsOfRelief) / 1000);
    switch (layer_) {
    case MapLayer::Altitude:
        return {{-summit / 4, summit}, Text::tr("%1 m"), {0x24407c, 0x3f9a9a, 0x8cc063, 0xe6d06c, 0xb5733c, 0xf6f1ec}};
    case MapLayer::Temperature:
        return {{-20, 40}, Text::tr("%1 °C"), {0x31459c, 0x7db4d8, 0xf7f3c8, 0xf29248, 0xae1c28}};
    case MapLayer::Humidity:
        return {{0, 100}, Text::tr("%1 %"), {0x9c6018, 0xe0c680, 0xeef2e4, 0x62b8ac, 0x075a60}};
    case MapLayer::Drainage:
        return {{0, 16}, Text::tr("%1 tiles"), {0xf5f1e4, 0xcfe2e0, 0x7db8dc, 0x2a6cc0, 0x0a2470}};
    case MapLayer::Faults:
        return {{-1, 1}, Text::tr("%1"), {0x54288c, 0xb2a8d2, 0xf4f2f0, 0xf8b464, 0xac5408}};
    default:
        return {};
    }
}

double HeatMap::valueAt(const TileAt& at) const {
    const Tile& tile = terrain_.tile(at);
    switch (layer_) {
    case MapLayer::Altitude:
        return terrain_.altitude(at) / 1000;
    case MapLayer::Temperature:
        return tile.celsius();
    case MapLayer::Humidity:
        return tile.humidity;
    case MapLayer::Drainage:
        return tile.drainage / 10.0;
    default:
        return faults_.at(terrain_.map().toWorld(at) / terrain_.map().width());
    }
}

glm::vec3 HeatMap::landscapeAt(const TileAt& at, const Vec3& normal) const {
    const Tile& tile = terrain_.tile(at);
    if (tile.wet()) {
        constexpr std::array<std::uint32_t, 4> deepening{0x74bcc4, 0x4596ba, 0x2f6ea4, 0x24528a};
        return alongRamp(deepening, std::sqrt((tile.water - tile.ground) / (0.2 * levelsOfRelief)));
    }
    const Biome& biome = terrain_.biome(at);
    const double bare = biome.habitat == Habitat::Painted ? 0 : 1 - glm::smoothstep(0.55, 0.8, normal.z);
    return glm::mix(channelsOf(biome.colour), channelsOf(rockColours[slot(biome.geology.rock)]),
                    static_cast<float>(bare)) *
           sunlightOn(normal);
}

glm::vec3 HeatMap::colourAt(const TileAt& at) const {
    const Vec3 normal = terrain_.normal(at);
    if (layer_ == MapLayer::Landscape)
        return landscapeAt(at, normal);
    const glm::vec3 plain = isScale()
                                ? alongRamp(scale_.colours, (valueAt(at) - scale_.values.from) / scale_.values.length())
                                : channelsOf(terrain_.biome(at).colour);
    // Only a hint of the relief, so that the colours still match the legend.
    return plain * glm::mix(1.F, sunlightOn(normal), 0.35F);
}

std::vector<LegendEntry> HeatMap::legend() const {
    std::vector<LegendEntry> entries;
    if (!isScale()) {
        const std::vector<double> shares = biomeShares(terrain_);
        for (std::size_t index = 0; const Biome& biome : terrain_.map().biomes)
            if (const double share = shares[index++]; share > 0)
                entries.push_back(
                    {biome.colour, Text::tr("%1, %2 %").arg(nameOf(biome)).arg(std::round(share * 1000) / 10)});
    }
    for (const std::uint32_t colour : scale_.colours) {
        const double share = static_cast<double>(entries.size()) / static_cast<double>(scale_.colours.size() - 1);
        const double value = scale_.values.from + share * scale_.values.length();
        entries.push_back(
            {Colour::fromRgb(colour), scale_.unit.arg(layer_ == MapLayer::Drainage ? std::exp2(value) : value)});
    }
    return entries;
}

std::vector<double> biomeShares(const Terrain& terrain) {
    const Map& map = terrain.map();
    std::vector<double> shares(map.biomes.size());
    forEachInSquare(map.size, [&](const TileAt& at) { ++shares[slot(&terrain.biome(at) - map.biomes.data())]; });
    for (double& share : shares)
        share /= map.size * map.size;
    return shares;
}

} // namespace trunnion
