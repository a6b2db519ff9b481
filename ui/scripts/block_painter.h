#pragma once

#include "ui/scripts/sheet.h"

#include <QPalette>

class QPainter;

namespace trunnion {

QColor colourOf(script::BlockGroup group, const QPalette& palette);

/// Draws the figures of a sheet in the theme of a palette.
class BlockPainter {
public:
    BlockPainter(QPainter& painter, const Sheet& sheet, QPalette palette);

    void paint(const BlockFigure& figure);
    /// Shows where a block would land.
    void paintShadow(const BlockFigure& figure);
    /// Marks the block that the keyboard acts on, or one field of it.
    void paintFocus(const BlockFigure& figure, std::optional<std::size_t> field);

private:
    void paintPiece(const BlockPiece& piece, const QColor& fill);
    void paintText(const QRect& box, Qt::Alignment alignment, const QString& text, const QColor& ink);

    QPainter& painter_;
    QPalette palette_;
};

} // namespace trunnion
