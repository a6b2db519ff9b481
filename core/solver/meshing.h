#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

/// The law of a mesh between two bodies of the mechanism.
Gearing gearingOf(const GearMesh& mesh, BodyPair bodies, const Mechanism& mechanism);

/// Moves its law by the share of a tooth that the second wheel stands from its place between the first's teeth.
void shiftPhase(Gearing& gearing, const GearMesh& mesh);

/// Whether its teeth overlap, with `margin` added to each reach.
bool isEngaged(const Gearing& gearing, const BodyStates& states, double margin);

/// Sets its losses, from the model's coefficient of friction and the efficiency of its gears.
void setLosses(Gearing& gearing, double friction, double efficiency);

} // namespace trunnion::solver
