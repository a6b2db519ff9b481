#pragma once

#include "core/lots/bill.h"
#include "ui/exporting/exporter.h"

namespace trunnion {

/// The model's parts or, with the option `toBuy`, those that the user lacks.
Result<Bill> billFor(ExportJob& job);

Result<> exportPartsCsv(ExportJob& job, Output& output);
Result<> exportBrickLink(ExportJob& job, Output& output);

} // namespace trunnion
