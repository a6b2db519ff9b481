#pragma once

#include "core/assembly/moulded/bonds.h"

/// In a large model, hinge bricks, clips and bars mostly set panels at an angle, and are not meant to give way.
namespace trunnion {

/// Welds the hinge bricks that lie in closed loops, which are frameworks.
void weldHingedFrames(const Layout& layout, const PartIndices& ordered, Bonds& bonds);

/// Makes each of the others stiff enough to bear what hangs on it.
void stiffenBrickHinges(const Layout& layout, Structure& structure);

} // namespace trunnion
