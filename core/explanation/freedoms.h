#pragma once

#include "core/explanation/analysis.h"

namespace trunnion::explanation {

/// One of a model's independent motions: a joint moves, while those of the other freedoms stay.
struct Freedom {
    Coordinate coordinate;
    Column column = 0;
    BodyIndex body{};
    BodyIndex carrier{};
    std::optional<PartIndex> drive;
    int sense = 1; ///< Of the coordinate, when its drive runs, or else `body` goes forward on the axis.
    std::vector<BodyIndex> followers;  ///< The other bodies whose joints move with it.
    std::vector<BodyIndex> bystanders; ///< Those that stay still while their rod turns in them, as a fork does.
    Text description;
};

/// As many as the model has. Driven joints are chosen first, and then those nearest the frame.
std::vector<Freedom> findFreedoms(const Analysis& analysis);

/// Its own body, its followers, and all that rides on those.
std::vector<BodyIndex> bodiesMovedBy(const Analysis& analysis, const Freedom& freedom);

} // namespace trunnion::explanation
