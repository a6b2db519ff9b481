#pragma once

#include <cstdint>

namespace trunnion {

enum class BrushKind { Raise, Lower, Smooth, Flatten, Paint };

struct Brush {
    BrushKind kind = BrushKind::Raise;
    double radius = 8;     ///< In tiles.
    double strength = 0.5; ///< From 0 to 1.
    std::uint8_t biome = 0;

    friend bool operator==(const Brush&, const Brush&) = default;
};

enum class SiteTab { World, Map, Shape, Build, Places };

/// The settings of Site mode.
struct SiteSettings {
    SiteTab tab = SiteTab::World;
    Brush brush;

    friend bool operator==(const SiteSettings&, const SiteSettings&) = default;
};

} // namespace trunnion
