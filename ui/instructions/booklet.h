#pragma once

#include "ui/exporting/exporter.h"

class QPagedPaintDevice;

namespace trunnion {

/// The building instructions: a cover, each submodel's steps, the model's, and the list of parts. With the option
/// `toBuy`, the list of parts to buy instead.
Result<> drawBooklet(ExportJob& job, QPagedPaintDevice& device);

/// The same, as a PDF.
Result<> exportBooklet(ExportJob& job, Output& output);

} // namespace trunnion
