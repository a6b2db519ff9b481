#pragma once

#include "core/catalog/catalog.h"

namespace trunnion {

struct SearchResult {
    std::vector<CatalogEntry> entries; ///< The best first.
    Text problem;                      ///< Why a size that was asked for cannot be made.
};

/// Finds parts by words of their names, by number, or by type at any size: "strip.13", "strip 13" or "rod 12,7".
/// Among equal matches, those of the `preferred` system come first.
SearchResult searchParts(const Catalog& catalog, std::string_view query, PartSystem preferred,
                         const std::function<std::string(const Text&)>& translate);

} // namespace trunnion
