#pragma once

#include "core/site/definitions.h"

namespace trunnion::site {

/// Makes the document carry definitions, and brings the parts that are made of those items up to date.
Result<Edit> define(const Bench& bench, const Definitions& added);
Result<Edit> importDefinitions(const Bench& bench, std::string_view file);
/// Drops one of the document's own definitions. A built-in one goes back to how it was.
Result<Edit> undefine(const Bench& bench, Reference table, const std::string& id);
/// A recipe that places the submodel on a tile, facing any of four ways.
Result<Edit> makeRecipeOf(const Bench& bench, const NodeId& submodel);

} // namespace trunnion::site
