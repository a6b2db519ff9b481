#pragma once

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/base/units.h"

#include <span>
#include <vector>

namespace trunnion {

enum class PartSystem { Classic, Vex, GoBilda, Metric, LDraw };

/// What building needs to know of a system's grid and fasteners.
struct SystemFacts {
    std::string_view key; ///< As `trunnion parts` prints it.
    Millimetres pitch = 0;
    Millimetres headHeight = 0;
    Millimetres nutThickness = 0;
    Millimetres washerThickness = 0;
    std::vector<Millimetres> stockBolts; ///< Shank lengths, ascending.

    PartSystem system{};
    Text name;
    std::string_view boltFamily;
    Millimetres holeDiameter = 0; ///< Across the flats of a square hole.
    bool squareHoles = false;
    Millimetres fit = 0; ///< How far a pin's radius may differ from a hole's.
    Millimetres sheet = 0;
    Millimetres boltDiameter = 0;
    Millimetres headDiameter = 0;
    Millimetres nutWidth = 0; ///< Across the flats.
    int nutSides = 6;
    Millimetres washerDiameter = 0;
    Millimetres shaftDiameter = 0; ///< Across the flats of a square or hexagonal shaft.
    int shaftFlats = 0;
    Millimetres bossDiameter = 0;
    Millimetres bossLength = 0;
    Millimetres module = 0;
};

std::span<const SystemFacts> partSystems();
const SystemFacts& factsOf(PartSystem system);

/// The system's bolt with a shank of any `length`.
PartType boltType(PartSystem system, Millimetres length);

} // namespace trunnion
