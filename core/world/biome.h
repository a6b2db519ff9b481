#pragma once

#include "core/base/colour.h"
#include "core/base/result.h"
#include "core/records/definition_id.h"

#include <span>

namespace trunnion {

struct Interval {
    double min = 0;
    double max = 1;

    friend bool operator==(const Interval&, const Interval&) = default;
};

/// A kind of plant or animal, and how common it is.
struct Occurrence {
    PrototypeId kind;   ///< Such as "pine" or "deer".
    double density = 0; ///< The share of the tiles that have one.

    friend bool operator==(const Occurrence&, const Occurrence&) = default;
};

enum class Rock { Sandstone, Limestone, Granite, Basalt, Clay };

struct Geology {
    Rock rock = Rock::Limestone; ///< Gives steep ground its colour.
    double hardness = 0.5;       ///< From 0 to 1. Brushes work hard ground more slowly.

    friend bool operator==(const Geology&, const Geology&) = default;
};

/// Where a biome lies.
enum class Habitat { Land, Sea, FreshWater, Painted };

struct Biome {
    std::string id;
    std::string name;
    Colour colour = Colour::fromRgb(0x808080);
    Habitat habitat = Habitat::Land;
    Interval rainfall{0, 100};     ///< Humidity, in per cent.
    Interval temperature{-50, 50}; ///< In degrees Celsius.
    Interval elevation{0, 1};      ///< As a share of the map's relief.
    double grip = 0.8;             ///< The ground's coefficient of friction.
    std::vector<Occurrence> flora;
    std::vector<Occurrence> fauna;
    Geology geology;
    std::vector<ItemId> materials; ///< What people here build with, the commonest first.

    friend bool operator==(const Biome&, const Biome&) = default;
};

Text nameOf(const Biome& biome);

using Biomes = std::vector<Biome>;

inline constexpr std::size_t mostBiomes = 256;

const Biomes& builtInBiomes();

/// `biomes` with those of a definition file. One with a known id replaces it; new ones come first, and so win ties.
Result<Biomes> withBiomesOf(std::string_view json, Biomes biomes);

struct Climate {
    Habitat habitat = Habitat::Land;
    double rainfall = 0;
    double temperature = 0;
    double elevation = 0;
};

/// The first biome whose ranges hold the climate, or else the one that misses by least.
std::uint8_t biomeFor(const Climate& climate, std::span<const Biome> biomes);

} // namespace trunnion
