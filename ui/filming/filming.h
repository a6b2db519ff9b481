#pragma once

#include "ui/exporting/exporter.h"

namespace trunnion {

Result<> exportPng(ExportJob& job, Output& output);

} // namespace trunnion
