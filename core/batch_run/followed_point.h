#pragma once

#include "core/io/model_file.h"

namespace trunnion {

/// A point that moves with a part.
struct FollowedPoint {
    PartIndex part{};
    Vec3 point{0}; ///< In the part's frame.
};

/// Each name is "ID" for a part's origin, or "ID:HOLE".
Result<std::vector<FollowedPoint>> findPoints(const Document& document, std::span<const std::string> names);

/// The way that each of the named points goes during a run.
Result<std::vector<std::vector<Vec3>>> recordTraces(const Document& document, std::span<const std::string> names,
                                                    Seconds duration);

} // namespace trunnion
