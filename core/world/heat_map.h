#pragma once

#include "core/records/fields.h"
#include "core/world/generator.h"

namespace trunnion {

/// What the ground's colours show.
enum class MapLayer { Landscape, Biomes, Altitude, Temperature, Humidity, Drainage, Faults };

std::vector<ChoiceName> namesOf(MapLayer layer);

struct LegendEntry {
    Colour colour;
    Text label;
};

/// Colours a map's tiles by one layer.
class HeatMap {
public:
    /// The terrain must outlive it.
    HeatMap(const Terrain& terrain, MapLayer layer);

    /// Red, green and blue from 0 to 255, shaded as by a sun in the north-west.
    [[nodiscard]] glm::vec3 colourAt(const TileAt& at) const;
    /// The colours of a scale, lowest first; or those of the biomes.
    [[nodiscard]] std::vector<LegendEntry> legend() const;
    [[nodiscard]] bool isScale() const { return !scale_.colours.empty(); }

private:
    struct Scale {
        Span values;
        Text unit; ///< With %1 for the value.
        std::vector<std::uint32_t> colours;
    };

    [[nodiscard]] Scale scaleOfLayer() const;
    [[nodiscard]] double valueAt(const TileAt& at) const;
    [[nodiscard]] glm::vec3 landscapeAt(const TileAt& at, const Vec3& normal) const;

    const Terrain& terrain_;
    MapLayer layer_;
    Scale scale_;
    FaultMap faults_;
};

/// The share of the tiles that each of the map's biomes covers.
std::vector<double> biomeShares(const Terrain& terrain);

} // namespace trunnion
