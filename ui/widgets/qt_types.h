#pragma once

#include "core/base/colour.h"
#include "core/base/text.h"

#include <QColor>
#include <QString>

namespace trunnion {

/// A core message in the user's language.
QString translated(const Text& text);

/// A tooltip that shows `text` as it is, whatever markup it seems to hold.
QString plainToolTip(const QString& text);

inline QColor toQt(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

inline Colour fromQt(const QColor& colour) {
    Colour result = Colour::fromRgb(colour.rgb());
    result.alpha = static_cast<std::uint8_t>(colour.alpha());
    return result;
}

/// Words that Qt has translated already, for the core to pass on.
inline Text fromQt(const QString& words) {
    return Text::verbatim(words.toStdString());
}

} // namespace trunnion
