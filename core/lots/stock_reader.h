#pragma once

#include "core/catalog/catalog.h"
#include "core/lots/stock.h"

namespace trunnion {

inline constexpr double mostOwned = 1e9;

/// Refuses a file that is too large to be a list of parts.
Result<> checkStockSize(std::int64_t bytes);

struct StockReading {
    Stock stock;
    std::vector<Text> skipped; ///< Each row that could not be read, with its number and the cause.
};

enum class PartNaming {
    Free,  ///< As people write it: a type, a maker's number or a name.
    Types, ///< As stockAsCsv() writes it. A type is kept even if the catalogue lacks it today.
};

/// Reads a list of parts from the UTF-8 text of a table, with its cells parted by commas, semicolons, tabs or bars.
/// Rows of one part add up. Refuses a text in which no headings name a part and a quantity.
Result<StockReading> readStock(std::string_view text, const Catalog& catalog, PartNaming naming = PartNaming::Free);

} // namespace trunnion
