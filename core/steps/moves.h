#pragma once

#include "core/steps/joinery.h"

namespace trunnion::steps {

/// What the builder adds at once: a component, or an axle and then its riders. Bolts and routes are in none.
using Move = Components;

/// The moves in the order that a person would like, before asking what is in the way: each is held by one before it,
/// fixed frames come before what turns in them, and low and large parts before high and small ones.
struct Wishes {
    std::vector<Move> moves;
    std::vector<bool> standsAlone; ///< By move: it starts an assembly that touches none before it.
};
Wishes wishesFor(const Kit& kit, const Joinery& joinery);

} // namespace trunnion::steps
