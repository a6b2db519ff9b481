#pragma once

#include "core/model/environment.h"

// How stored scripts name what they act on.
namespace trunnion::script {

/// Choices that may stand in place of a part.
inline constexpr std::string_view visitorChoice = "visitor";
inline constexpr std::string_view anythingChoice = "anything";

/// The instances that a path such as "lift/arm" leads through, and then the node that it names. Empty if there is none.
NodeIds idsAlong(const Environment& environment, std::string_view path);

/// The document's scripts, after `change` has altered the ids of each target. It returns whether it has.
RawJson withTargetsChanged(const Environment& environment, const std::function<bool(NodeIds&)>& change);

} // namespace trunnion::script
