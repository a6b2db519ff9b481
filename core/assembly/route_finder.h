#pragma once

#include "core/assembly/placings.h"
#include "core/assembly/routes.h"

namespace trunnion {

/// Finds the routes of many flexible parts for one pass over the parts that their stops may be.
class RouteFinder {
public:
    /// For the flexible parts among `parts`.
    RouteFinder(const Layout& layout, std::span<const PartIndex> parts, std::span<const PartIndex> candidates);

    /// The route of one of those, or why it has none.
    [[nodiscard]] Result<Route> routeOf(PartIndex index) const;

private:
    const Layout& layout_;
    Placings placings_;
};

} // namespace trunnion
