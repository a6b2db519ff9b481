#pragma once

#include <string>
#include <string_view>

namespace trunnion {

/// A keyword as it is compared: trimmed, and in lower case.
std::string folded(std::string_view word);

/// JSON that the program carries without looking inside.
struct RawJson {
    std::string text;
    friend bool operator==(const RawJson&, const RawJson&) = default;
};

} // namespace trunnion
