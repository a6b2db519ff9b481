#pragma once

#include "core/io/model_file.h"

namespace trunnion {

/// Whether the text is meant as an XRWise scene, bare or wrapped. It reads no further than the first telling key.
bool isXrwise(std::string_view text);

/// Item 7 gets the id "item-7" and group 2 "group-2". Each keeps the JSON that it came from.
Result<LoadedModel> readXrwise(std::string_view text, const Catalog& catalog);

/// Writes back what was read, changing only the fields that have been edited. Construction parts are left out.
std::string writeXrwise(const Document& document, const ViewState& view);

/// What to tell the user who has opened a scene: that its XRWise code does not run. Empty if it has none.
Text remarkOnImport(const Environment& environment);
/// What writeXrwise() leaves out of this document. Empty if nothing.
Text remarkOnExport(const Document& document);

} // namespace trunnion
