#pragma once

#include "core/catalog/part_definition.h"

/// The values of Socket::mate that mean something beyond "these fit each other".
namespace trunnion::mate {

inline constexpr std::string_view tyre = "tyre";
inline constexpr std::string_view chain = "chain";
inline constexpr std::string_view shockAbsorber = "shock";
inline constexpr std::string_view actuator = "actuator";

inline bool isIn(const PartDefinition& part, std::string_view mate) {
    return std::ranges::any_of(part.sockets, [&](const Socket& socket) { return socket.mate == mate; });
}

} // namespace trunnion::mate
