#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace trunnion {

/// Bytes as a record holds them: compressed with zlib, in base 64.
std::string packedText(std::span<const std::uint8_t> bytes);
/// False if the text is damaged, or does not fill `bytes` exactly.
bool unpackText(std::string_view text, std::span<std::uint8_t> bytes);

} // namespace trunnion
