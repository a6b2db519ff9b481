#pragma once

#include "core/catalog/catalog.h"
#include "core/explanation/train.h"
#include "core/gear_finder/kit.h"

#include <stop_token>

namespace trunnion {
class Stock;
}

namespace trunnion::gear_finder {

inline constexpr int mostStages = 6;

/// Spur gears that can stand in for each other.
struct GearSize {
    int teeth = 0;
    Millimetres tipRadius = 0;
    /// One for each that may be used. A train needs no more than two for each stage.
    std::vector<const PartDefinition*> pieces;
};

/// Two gears that mesh soundly with their rods in holes of the grid.
struct GearPair {
    std::size_t driver = 0; ///< Among the sizes.
    std::size_t driven = 0;
    glm::ivec2 offset{0}; ///< From one rod to the other, in holes. It is no farther across than along.
};

/// All that a train can be made of.
struct GearSet {
    const Kit* kit = nullptr;
    std::vector<GearSize> sizes;
    std::vector<GearPair> pairs;
    Millimetres rodRadius = 0;
};

/// The catalogue's spur gears that fit the kit's rods; with a `stock`, only those that it has.
GearSet gearSetOf(const Catalog& catalog, const Kit& kit, const Stock* stock = nullptr);

struct FoundTrain {
    struct Step {
        const PartDefinition* driver = nullptr;
        const PartDefinition* driven = nullptr;
    };
    std::vector<Step> stages;
    std::vector<glm::ivec2> holes; ///< Of its rods, from the input's at the origin.
    Fraction ratio;                ///< Turns of the input for each of the output.
    double error = 0;              ///< As a share of what was wanted.

    [[nodiscard]] bool reverses() const { return stages.size() % 2 == 1; }
    [[nodiscard]] Train diagram() const;
};

/// Reads "12", "365.2422", "12,5", "1/60" or "3:1".
Result<double> parseRatio(std::string text);

/// The `each` best trains of each length up to `stages`, in which every gear clears the other rods and no stages undo
/// each other. The least error comes first, and then the fewest stages and teeth.
std::vector<FoundTrain> findTrains(const GearSet& gears, double ratio, int stages, std::size_t each = 5,
                                   const std::stop_token& stop = {});

} // namespace trunnion::gear_finder
