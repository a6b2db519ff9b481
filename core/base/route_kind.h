#pragma once

namespace trunnion {

/// The flexible parts, which take their shape from the parts that they are led over.
enum class RouteKind { Cord, Chain, Belt, Spring, RubberBand };

} // namespace trunnion
