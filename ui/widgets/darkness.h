#pragma once

#include <QPalette>

namespace trunnion {

inline bool isDark(const QPalette& palette) {
    return palette.window().color().lightness() < 128;
}

} // namespace trunnion
