#pragma once

#include "ui/export_menu/export_menu.h"

namespace trunnion {

/// Asks for a printer, and prints what drawBooklet() draws with these options.
void printBooklet(ExportMenu& exports, const ExportOptions& options, QWidget* window);

} // namespace trunnion
