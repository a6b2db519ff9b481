#pragma once

#include "core/catalog/part_definition.h"

#include <span>

namespace trunnion {

struct RouteFacts {
    RouteKind kind{};
    PartType type;
    Text name;
    Colour colour;
    Millimetres radius = 0; ///< Of its section.
};

/// In the order of the enumerators.
std::span<const RouteFacts> allRouteFacts();
const RouteFacts& factsOf(RouteKind kind);
std::optional<RouteKind> routeKindOf(const PartType& type);

inline constexpr Millimetres springCoilRadius = 2.9;

/// A flexible part along a centre line: for a chain, the line through its pins. Without one it lies in a loose hank.
PartDefinition routeDefinition(RouteKind kind, const std::vector<Vec3>& course = {});

Mesh meshAlong(RouteKind kind, std::span<const Vec3> course);

} // namespace trunnion
