#include "core/catalog/shapes/ratings.h"

#include "core/catalog/shapes/shapes.h"

#include <algorithm>

namespace trunnion::shapes {

void groove(PartBuilder& part, const Dimensions& size) {
    part.add(Groove{size.number("diameter") / 2, {0, size.number("length")}});
}

void motor(PartBuilder& part, const Dimensions& size) {
    MotorRating rating{.rpm = Rpm(size.number("rpm"))};
    for (const std::vector<double>& row : size.table("curve", 2, 2, 2, 1e5)) {
        require(row[1] >= 0 && row[0] > (rating.curve.empty() ? -1e-9 : rating.curve.back().rpm.value),
                Text::tr("A curve's speeds must rise from 0, and its torques cannot be negative."));
        rating.curve.push_back({Rpm(row[0]), NewtonMetres(row[1])});
    }
    if (size.has("winding"))
        rating.turns = size.number("winding");
    part.add(std::move(rating));
}

} // namespace trunnion::shapes
