#pragma once

#include "core/catalog/search.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {

/// Finds parts by their names in the user's language. The core ignores the case of English letters alone.
inline SearchResult searchTranslated(const Catalog& catalog, const QString& query, PartSystem preferred) {
    return searchParts(catalog, query.toLower().toStdString(), preferred,
                       [](const Text& name) { return translated(name).toLower().toStdString(); });
}

} // namespace trunnion
