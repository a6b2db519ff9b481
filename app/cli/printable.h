#pragma once

#include <string>

namespace trunnion {

/// A file's words, on one line, and unable to steer the terminal.
inline std::string printable(std::string words) {
    std::ranges::replace_if(
        words, [](unsigned char letter) { return letter < ' '; }, ' ');
    return words;
}

} // namespace trunnion
