#pragma once

namespace trunnion {

enum class Theme { Dark, Light };

/// Gives every window the theme's palette and resources/themes/editor.qss.
void applyTheme(Theme theme);

} // namespace trunnion
