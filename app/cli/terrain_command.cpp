#include "app/cli/commands.h"

#include "app/cli/printable.h"
#include "core/io/model_file.h"
#include "core/site/populating.h"
#include "core/world/heat_map.h"
#include "core/world/world.h"
#include "core/world/world_edits.h"
#include "ui/files/storage.h"
#include "ui/terrain/biome_files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace trunnion {
namespace {

Result<> generateInto(Document& document, const TerrainOptions& options) {
    constexpr std::uint64_t seedCount = std::numeric_limits<int>::max();
    const auto seed = static_cast<int>(static_cast<std::uint64_t>(options.seed) % seedCount);
    const std::unique_ptr<IdSource> ids = seededIds(seed);
    const Bench bench{document, *ids};
    const WorldScene scene = newScene(bench, SceneType::Planet, fmt::format("Planet {}", seed));
    return loadBiomes()
        .and_then([&](const Biomes& biomes) {
            return generateTerrain({.id = scene.map,
                                    .size = options.size,
                                    .tileSize = options.tileSize,
                                    .biomes = biomes,
                                    .generator = MapGenerator{.seed = seed}});
        })
        .and_then([&](const Terrain& terrain) { return placeScene(bench, scene, terrain, site::placeLocations); })
        .map([&](const Edit& edit) { document.apply(edit.changes); });
}

void describeMap(const Environment& environment, Listing listing, std::ostream& out) {
    const TerrainPtr terrain = World(environment).terrain();
    std::map<std::string, double> biomes;
    for (std::size_t index = 0; const double share : biomeShares(*terrain))
        if (const Biome& biome = terrain->map().biomes[index++]; share > 0)
            biomes[biome.name] += share;
    const auto locations = site::countLocations(environment);
    const Span altitudes = terrain->altitudes();
    const std::array altitude{std::round(altitudes.from), std::round(altitudes.to)};
    if (listing == Listing::Json) {
        out << nlohmann::json{{"biomes", biomes}, {"locations", locations}, {"altitude", altitude}}.dump() << '\n';
        return;
    }
    for (const auto& [name, share] : biomes)
        out << fmt::format("{}: {:.1f} %\n", printable(name), 100 * share);
    for (const auto& [kind, count] : locations)
        out << fmt::format("{}: {}\n", kind, count);
    out << fmt::format("altitude: {} to {} mm\n", altitude[0], altitude[1]);
}

} // namespace

Result<> writeTerrain(const Catalog& catalog, const TerrainOptions& options, Listing listing, std::ostream& out) {
    if (folded(options.out.extension().string()) != ".trunnion")
        return refuse(Text::tr("%1: a map is written to a .trunnion file.").arg(options.out.string()));
    Document document(catalog);
    return generateInto(document, options)
        .and_then([&] {
            return writeAtomically(QString::fromStdU16String(options.out.u16string()),
                                   {writeModel(document.environment())})
                .map_error([&](const Text& cause) { return Text::tr("%1: %2").arg(options.out.string()).arg(cause); });
        })
        .map([&] { describeMap(document.environment(), listing, out); });
}

} // namespace trunnion
