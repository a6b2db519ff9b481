#pragma once

#include "core/io/arguments.h"

#include <iosfwd>

namespace trunnion {

/// Thrown for JSON that is nested too deeply, or holds too many values at once.
struct ExcessiveJson : BadInput {};

/// Sees each key and value, and each list and object as it starts and ends; the outermost has depth 0. To answer false
/// to a whole element of a list drops it, so that a long list need never be held.
using JsonWatcher = std::function<bool(std::size_t depth, Json::parse_event_t event, const Json& json)>;

/// Like Json::parse(), whose own watcher takes quadratic time over a list of objects, but in bounded memory.
Json parseBounded(std::string_view text, std::size_t deepest, const JsonWatcher& watcher = {});
Json parseBounded(std::istream& stream, std::size_t deepest, const JsonWatcher& watcher);

} // namespace trunnion
