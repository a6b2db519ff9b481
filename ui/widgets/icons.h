#pragma once

#include <QIcon>

namespace trunnion {

/// resources/icons/NAME.svg, drawn at whatever size is asked for. Its `currentColor` follows the theme's text colour.
QIcon themedIcon(const QString& name);

} // namespace trunnion
