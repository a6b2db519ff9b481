#pragma once

#include "core/base/text.h"

#include <QLocale>

namespace trunnion {

/// A core message in the user's language, with its decimals marked as in `numbers`.
QString translated(const Text& text, const QLocale& numbers);

/// A unit's symbol as the user writes it.
QString translatedUnit(std::string_view symbol);

} // namespace trunnion
