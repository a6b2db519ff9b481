#pragma once

#include "core/lots/bill.h"

namespace trunnion {

/// One row a lot, and no totals. Headings and names are in English, so that any copy of the program can read it back.
std::string billAsCsv(const Bill& bill);

/// What readStock() reads.
std::string stockAsCsv(const Stock& stock);

} // namespace trunnion
