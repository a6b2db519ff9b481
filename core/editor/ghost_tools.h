#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// A ghost of a new part, which follows the pointer until a release places it.
Result<std::shared_ptr<Tool>> placingTool(Editor& editor, const PartType& type, const Properties& properties = {});

/// A ghost of a new instance of a submodel.
Result<std::shared_ptr<Tool>> instancingTool(Editor& editor, const NodeId& submodel);

/// A ghost of the selection, held by the point `grab` of the part `held`.
Result<std::shared_ptr<Tool>> movingTool(Editor& editor, PartIndex held, const Vec3& grab);

/// Bolts together the two holes that the user picks.
std::shared_ptr<Tool> boltingTool(Editor& editor);

} // namespace trunnion
