#pragma once

#include "ui/exporting/exporter.h"

namespace trunnion {

Result<> exportPng(ExportJob& job, Output& output);
Result<> exportMp4(ExportJob& job, Output& output);

Result<> exportGlb(ExportJob& job, Output& output);
Result<> exportStl(ExportJob& job, Output& output);
Result<> export3mf(ExportJob& job, Output& output);
Result<> exportObj(ExportJob& job, Output& output);
Result<> exportDxf(ExportJob& job, Output& output);
Result<> exportSvg(ExportJob& job, Output& output);

Result<> exportMjcf(ExportJob& job, Output& output);
Result<> exportUrdf(ExportJob& job, Output& output);

} // namespace trunnion
