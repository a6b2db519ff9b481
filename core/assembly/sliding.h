#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// A rod that can slide less than this between its stops does not slide.
inline constexpr Millimetres ignoredFloat = 1;

/// A way that a body can slide from where it stands.
struct Slide {
    Vec3 direction = zAxis;
    Span travel;

    /// Its travel along a direction, if that is parallel to its own.
    [[nodiscard]] std::optional<Span> along(const Vec3& other) const;
    /// All that a box covers on the way.
    [[nodiscard]] Box sweep(const Box& box) const;
};

/// By BodyIndex: how each body can slide in its own joints, or with a body that it is hinged to.
std::vector<std::vector<Slide>> slidesOf(const Structure& structure);

/// A body can go back along an axis only as far as `least`, which is not positive.
struct Stop {
    Ray axis;
    Millimetres least = 0;
};

/// Shortens the slide of those joints of each body that lie on the axis of its stop.
void addStops(const Layout& layout, std::span<const std::pair<BodyIndex, Stop>> stops, Structure& structure);

} // namespace trunnion
