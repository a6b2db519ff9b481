#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// Adds all that `fragment` holds, where it is or else beside whatever is there, as one step called `name`.
bool insertBeside(Editor& editor, const Document& fragment, const Text& name);

} // namespace trunnion
