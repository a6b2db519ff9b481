#pragma once

#include "core/assembly/document.h"

namespace trunnion {

/// Makes the change "ID.PROPERTY=VALUE". The id "settings" stands for the model's settings, and the property "type"
/// swaps a part for another. A value is written as in the file, but text needs no quotes and a number may have a unit.
Result<> applyOverride(Document& document, std::string_view change);

} // namespace trunnion
