#pragma once

#include "core/editor/editor.h"
#include "core/records/fields.h"
#include "core/world/world.h"

namespace trunnion {

Text nameOf(BrushKind kind);

/// Only its size and strength.
Fields fieldsOf(Brush& brush);

/// One touch of a brush, strongest in its middle. Flattening draws the ground to the height of `point`.
void dab(Terrain& terrain, const Brush& brush, const Vec3& point);

/// Shows each stroke as it is made, and commits it as one step. It follows `brush`, which must outlive it.
std::shared_ptr<Tool> brushTool(Editor& editor, World& world, const Brush& brush);
/// A click puts the model on the ground there.
std::shared_ptr<Tool> modelPlacingTool(Editor& editor, const World& world);

} // namespace trunnion
