#pragma once

#include "core/assembly/document.h"

namespace trunnion {

/// The hole that "ID:HOLE" names.
Result<SocketRef> findHole(const Document& document, std::string_view name);

} // namespace trunnion
