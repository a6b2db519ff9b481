#pragma once

#include "core/assembly/document.h"

namespace trunnion {

/// Makes the change "ID.PROPERTY=VALUE". The id "settings" stands for the model's settings. Besides the properties,
/// "type" swaps a part for another, and "move" shifts it. A value is written as in the file, but text needs no quotes
/// and a number may have a unit.
Result<> applyOverride(Document& document, std::string_view change);

} // namespace trunnion
