#pragma once

#include "core/catalog/catalog.h"

#include <QDir>

namespace trunnion {

/// Where the user's parts files are kept.
QDir partsFolder();

/// Lists the parts of every file there. Returns a message for each file that was refused.
QStringList loadOwnParts(Catalog& catalog);

/// Lists a new part, and keeps it in a file named after its key.
Result<> keepOwnPart(Catalog& catalog, const std::string& key, const RawJson& recipe);

} // namespace trunnion
