#pragma once

#include <filesystem>

namespace trunnion {

/// With forward slashes: a path as files hold it, and as C libraries take it on every system.
inline std::string utf8Of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace trunnion
