#pragma once

#include "ui/instructions/illustrator.h"
#include "ui/instructions/pages.h"

namespace trunnion::paper {

struct TableRow {
    const Lot* lot = nullptr;
    QString remark; ///< After its number and colour.
};

/// Lots in two columns, each with a box to tick, over as many pages as they need. Returns false if `progress` stops it.
bool drawLotTable(Pages& pages, Illustrator& illustrator, std::span<const TableRow> rows, const Progress& progress);

} // namespace trunnion::paper
