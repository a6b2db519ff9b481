#pragma once

#include "ui/exporting/exporter.h"

namespace trunnion {

/// Every format that is written, in the order of the Export menu.
const std::vector<Exporter>& exporters();

/// By the file's extension. Null if there is none.
const Exporter* exporterFor(const std::filesystem::path& file);

} // namespace trunnion
