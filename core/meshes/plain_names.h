#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace trunnion {

/// Turns the user's words into names that any format and any file system takes: short, of ASCII letters, digits and
/// underscores, and all different even where letter case is ignored.
class PlainNames {
public:
    std::string take(std::string_view words);

private:
    std::unordered_map<std::string, int> uses_;
};

} // namespace trunnion
