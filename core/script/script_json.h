#pragma once

#include "core/operations/edit.h"
#include "core/script/block.h"

namespace trunnion::script {

/// A block that cannot be read becomes an Unknown one. Only a list that is malformed or past the limits is refused.
Result<Scripts> readScripts(const RawJson& stored);
Result<Scripts> scriptsOf(const Document& document);

/// Leaves out scripts with no blocks.
RawJson writeScripts(const Scripts& scripts);

/// One step of history, called `name`, that replaces the document's scripts.
Result<Edit> setScripts(const Bench& bench, const Scripts& scripts, const Text& name);

} // namespace trunnion::script
