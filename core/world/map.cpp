#include "core/world/map.h"

namespace trunnion {
namespace {

constexpr char mapMark = '@';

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
    if (generator && (generator->noise.empty() || generator->curve.size() < 2))
        return refuse(Text::tr("A generator needs a noise layer, and two points of its elevation curve."));
    if (generator && !std::ranges::is_sorted(generator->curve, {}, &CurvePoint::share))
        return refuse(Text::tr("The points of the elevation curve must be in order."));
    return {};
}

NodeId idOnMap(const NodeId& map, std::string_view name) {
    return NodeId(std::string(name) + mapMark + map.text());
}

NodeId mapOfId(const NodeId& id) {
    const std::size_t mark = id.text().find(mapMark);
    return mark == std::string::npos ? NodeId() : NodeId(std::string_view(id.text()).substr(mark + 1));
}

} // namespace trunnion
