#include "core/catalog/part_system.h"

#include <fmt/core.h>

#include <cmath>

namespace trunnion {

std::span<const SystemFacts> partSystems() {
    // clang-format off
    static const std::array<SystemFacts, 5> all{{
        {.key = "classic", .pitch = halfInch, .headHeight = 3, .nutThickness = 2, .washerThickness = 0.8,
         .stockBolts = {5.56, 9.5, 12.7, 19.05, 28.6},
         .system = PartSystem::Classic, .name = Text::tr("Classic half-inch"), .boltFamily = "bolt",
         .holeDiameter = 4.2, .fit = 0.2, .sheet = 0.83,
         .boltDiameter = 3.9, .headDiameter = 6.2, .nutWidth = 6.35, .nutSides = 4, .washerDiameter = 9.53,
         .shaftDiameter = 4.06, .bossDiameter = 9.53, .bossLength = 6.35, .module = 25.4 / 38},
        {.key = "vex", .pitch = halfInch, .headHeight = 2.3, .nutThickness = 3.2, .washerThickness = 0.8,
         .stockBolts = {6.35, 9.5, 12.7, 19.05, 25.4, 38.1, 50.8},
         .system = PartSystem::Vex, .name = Text::tr("VEX-compatible"), .boltFamily = "vex-screw",
         .holeDiameter = 4.62, .squareHoles = true, .fit = 0.25, .sheet = 1.6,
         .boltDiameter = 4.17, .headDiameter = 7.9, .nutWidth = 8.73, .washerDiameter = 9.53,
         .shaftDiameter = 3.175, .shaftFlats = 4, .bossDiameter = 11.1, .bossLength = 6.35, .module = 25.4 / 24},
        {.key = "gobilda", .pitch = 8, .headHeight = 4, .nutThickness = 3.2, .washerThickness = 0.8,
         .stockBolts = {8, 10, 12, 16, 20, 25, 30, 40, 55},
         .system = PartSystem::GoBilda, .name = Text::tr("goBILDA-compatible"), .boltFamily = "gobilda-screw",
         .holeDiameter = 4, .fit = 0.2, .sheet = 2.5,
         .boltDiameter = 3.9, .headDiameter = 7, .nutWidth = 7, .washerDiameter = 7.9,
         .shaftDiameter = 6, .shaftFlats = 1, .bossDiameter = 14, .bossLength = 8, .module = 0.8},
        {.key = "metric", .pitch = 10, .headHeight = 2.6, .nutThickness = 2.2, .washerThickness = 0.8,
         .stockBolts = {6, 8, 12, 16, 25},
         .system = PartSystem::Metric, .name = Text::tr("Metric 10 mm"), .boltFamily = "metric-bolt",
         .holeDiameter = 4.2, .fit = 0.2, .sheet = 0.8,
         .boltDiameter = 3.9, .headDiameter = 7, .nutWidth = 7, .washerDiameter = 9,
         .shaftDiameter = 4, .bossDiameter = 9, .bossLength = 6, .module = 0.5},
        {.key = "ldraw", .pitch = 8, .headHeight = 2.6, .nutThickness = 2.2, .washerThickness = 0.8,
         .stockBolts = {6, 8, 12, 16, 25},
         .system = PartSystem::LDraw, .name = Text::tr("LDraw library"), .boltFamily = "metric-bolt",
         .holeDiameter = 4.8, .fit = 0.2, .sheet = 3.2,
         .boltDiameter = 3.9, .headDiameter = 7, .nutWidth = 7, .washerDiameter = 9,
         .shaftDiameter = 4.8, .shaftFlats = 4, .bossDiameter = 7.2, .bossLength = 8, .module = 1},
    }};
    // clang-format on
    return all;
}

const SystemFacts& factsOf(PartSystem system) {
    return partSystems()[slot(system)];
}

PartType boltType(PartSystem system, Millimetres length) {
    return PartType(fmt::format("{}.{}", factsOf(system).boltFamily, std::round(length * 1000) / 1000));
}

} // namespace trunnion
