#pragma once

#include "core/explanation/analysis.h"

namespace trunnion::explanation {

/// By PartIndex, as Stage::setTints() takes them.
using Tints = std::vector<Colour>;

/// Frames are grey. Other bodies have a colour each, and none shares its colour with one that it is jointed to.
Tints tintsOfBodies(const Analysis& analysis);

/// Every part pale and glassy, for a few to be picked out.
Tints fadedTints(const Layout& layout);

/// From blue at 0, through green and yellow, to red at 1.
Colour heatColour(double share);

} // namespace trunnion::explanation
