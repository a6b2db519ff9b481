#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// Starts editing the submodel of an instance in the present scope, or a submodel where it is first placed.
/// Tells the user if that cannot be done.
void enterSubmodel(Editor& editor, const Node& instanceOrSubmodel);

} // namespace trunnion
