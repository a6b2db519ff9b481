#include "core/records/known_names.h"
#include "core/world/world_fields.h"

#include "biomeNames.h"

namespace trunnion {
namespace {

constexpr std::string_view builtInBiomeFile =
#include "built_in_biomes.inc"
    ;

double missOf(const Interval& interval, double value) {
    return std::max({interval.min - value, value - interval.max, 0.0});
}

Result<> checkBiome(const Biome& biome) {
    if (biome.id.empty() || biome.name.empty())
        return refuse(Text::tr("The biome \"%1\" needs both an id and a name.").arg(biome.id + biome.name));
    for (const auto& [key, interval] :
         {std::pair("rainfall", biome.rainfall), {"temperature", biome.temperature}, {"elevation", biome.elevation}})
        if (interval.min > interval.max)
            return refuse(Text::tr("In \"%1\": the min of \"%2\" is above its max.").arg(biome.id).arg(key));
    return {};
}

} // namespace

Text nameOf(const Biome& biome) {
    // No map is generated with this one, so it is not in the data.
    const Text dug = Text::tr("Dungeon floor");
    return biome.name == dug.english() ? dug : translatableIfKnown(biome.name, biomeNames);
}

const Biomes& builtInBiomes() {
    static const Biomes biomes = withBiomesOf(builtInBiomeFile, {}).value();
    return biomes;
}

Result<Biomes> withBiomesOf(std::string_view json, Biomes biomes) {
    Biomes defined;
    if (const Result<> read = readFields({std::string(json)}, {listField("biomes", {}, defined, mostBiomes)}); !read)
        return refuse(read.error());
    std::ptrdiff_t added = 0;
    for (Biome& biome : defined) {
        if (const Result<> checked = checkBiome(biome); !checked)
            return refuse(checked.error());
        if (const auto known = std::ranges::find(biomes, biome.id, &Biome::id); known != biomes.end())
            *known = std::move(biome);
        else
            biomes.insert(biomes.begin() + added++, std::move(biome));
    }
    if (biomes.size() > mostBiomes)
        return refuse(Text::tr("There can be %1 biomes at most.").arg(mostBiomes));
    return biomes;
}

std::uint8_t biomeFor(const Climate& climate, std::span<const Biome> biomes) {
    std::size_t best = 0;
    double least = std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < biomes.size() && least > 0; ++index) {
        const Biome& biome = biomes[index];
        if (biome.habitat != climate.habitat)
            continue;
        const double miss = missOf(biome.rainfall, climate.rainfall) / 100 +
                            missOf(biome.temperature, climate.temperature) / 40 +
                            missOf(biome.elevation, climate.elevation);
        if (miss < least) {
            least = miss;
            best = index;
        }
    }
    return static_cast<std::uint8_t>(best);
}

} // namespace trunnion
