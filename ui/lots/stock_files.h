#pragma once

#include "core/lots/stock_reader.h"

#include <QString>

namespace trunnion {

/// A list that someone made, in UTF-8, or in what its byte-order mark says. A refusal names the file.
Result<StockReading> readStockFile(const QString& path, const Catalog& catalog, PartNaming naming = PartNaming::Free);

/// Where the user's parts are kept between runs.
QString keptStockPath();
/// Empty until something has been kept.
Result<StockReading> readKeptStock(const Catalog& catalog);

} // namespace trunnion
