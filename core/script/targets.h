#pragma once

#include "core/assembly/document.h"
#include "core/script/block.h"

namespace trunnion::script {

/// Whether a field with this role can act on the part.
bool suits(Role role, const PlacedPart& part);

/// What `path` names is called, or nothing if it is not in the document. It may be a part, a group or a submodel.
std::optional<Text> labelOfTarget(const Document& document, const std::string& path);

/// The parts that a part field acts on. A refusal says why there are none.
Result<PartIndices> targetsOf(const Document& document, const FieldSpec& field, const std::string& path);

/// Refuses a block that a run would skip, saying why. It does not look at the blocks inside.
Result<> checkBlock(const Document& document, const Block& block);

} // namespace trunnion::script
