#include "core/world/map.h"

namespace trunnion {
namespace {

constexpr char mapMark = '@';

Result<> checkGenerator(const MapGenerator& generator) {
    struct Limit {
        const char* field;
        double value;
        Span allowed;
    };
    std::vector<Limit> limits{{"noise", static_cast<double>(generator.noise.size()), {1, 8}},
                              {"faults", static_cast<double>(generator.faults), {0, 32}},
                              {"fault_strength", generator.faultStrength, {0, 1}},
                              {"curve", static_cast<double>(generator.curve.size()), {2, 32}},
                              {"relief", generator.relief, {0.001, 0.45}},
                              {"temperature", generator.temperature, {-40, 50}},
                              {"humidity", generator.humidity, {0, 100}},
                              {"river_basin", generator.riverBasin, {0.01, 100}}};
    for (const NoiseLayer& layer : generator.noise)
        limits.insert(limits.end(), {{"frequency", layer.frequency, {0.1, 200}},
                                     {"amplitude", layer.amplitude, {0, 10}},
                                     {"octaves", static_cast<double>(layer.octaves), {1, 8}}});
    for (const Vec2& point : generator.curve)
        limits.insert(limits.end(), {{"curve", point.x, {0, 1}}, {"curve", point.y, {-0.3, 1}}});
    for (const auto& [field, value, allowed] : limits)
        if (std::isnan(value) || value < allowed.from || value > allowed.to)
            return refuse(
                Text::tr("The generator's \"%1\" must be from %2 to %3.").arg(field).arg(allowed.from).arg(allowed.to));
    if (!std::ranges::is_sorted(generator.curve, {}, [](const Vec2& point) { return point.x; }))
        return refuse(Text::tr("The points of the generator's \"curve\" must be in order."));
    return {};
}

} // namespace

Result<> Map::check() const {
    if (size < smallestSize || size > largestSize)
        return refuse(Text::tr("A map's size must be from %1 to %2 tiles, and %3 is not.")
                          .arg(smallestSize)
                          .arg(largestSize)
                          .arg(size));
    if (std::isnan(tileSize) || tileSize < tileSizes.from || tileSize > tileSizes.to)
        return refuse(Text::tr("The tile size must be from %1 to %2 mm.").arg(tileSizes.from).arg(tileSizes.to));
    if (width() > widest)
        return refuse(Text::tr("A map can be %1 m wide at most. Lower its size or its tile size.").arg(widest / 1000));
    if (heightStep <= 0 || heightStep > 100)
        return refuse(Text::tr("A map's height step must be above 0 and at most 100 mm."));
    if (biomes.empty() || biomes.size() > mostBiomes)
        return refuse(Text::tr("A map must have from 1 to %1 biomes.").arg(mostBiomes));
    return generator ? checkGenerator(*generator) : Result<>();
}

NodeId idOnMap(const NodeId& map, std::string_view name) {
    return NodeId(std::string(name) + mapMark + map.text());
}

NodeId mapOfId(const NodeId& id) {
    const std::size_t mark = id.text().find(mapMark);
    return mark == std::string::npos ? NodeId() : NodeId(std::string_view(id.text()).substr(mark + 1));
}

} // namespace trunnion
