#pragma once

#include <string>
#include <string_view>

namespace trunnion {

/// Whether property::room holds an address, and not the name of a room.
bool isStreamAddress(std::string_view room);

/// What may be stored of a room or an address: no user, password, query or token.
std::string withoutSecrets(std::string_view room);

} // namespace trunnion
