#include "ui/scripts/block_painter.h"

#include "ui/scripts/block_shapes.h"
#include "ui/widgets/darkness.h"
#include "ui/widgets/qt_types.h"

#include <QPainter>

namespace trunnion {
namespace {

QColor inkOn(const QColor& fill) {
    return qGray(fill.rgb()) > 135 ? QColor(0x231a05) : QColor(Qt::white);
}

QColor blend(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QPainterPath pillOf(const QRect& box, double radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

} // namespace

QColor colourOf(script::BlockGroup group, const QPalette& palette) {
    static const std::array<QColor, 7> colours{0xf7c337, 0xfa9d47, 0x2a8547, 0x2f6fd6, 0x7f4fd0, 0xbd3b87, 0x6b7280};
    return colours[slot(group)].darker(isDark(palette) ? 108 : 100);
}

BlockPainter::BlockPainter(QPainter& painter, const Sheet& sheet, QPalette palette)
    : painter_(painter), palette_(std::move(palette)) {
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setFont(sheet.font);
}

void BlockPainter::paint(const BlockFigure& figure) {
    const QColor fill = blend(colourOf(figure.group, palette_), palette_.base().color(), figure.runs ? 0 : 0.35F);
    painter_.setPen(fill.darker(140));
    painter_.setBrush(fill);
    painter_.drawPath(figure.outline.translated(0.5, 0.5));
    for (const BlockPiece& piece : figure.pieces)
        paintPiece(piece, fill);
}

void BlockPainter::paintPiece(const BlockPiece& piece, const QColor& fill) {
    const QRect& box = piece.box;
    const QPainterPath pill = pillOf(box, box.height() / 2.0);
    switch (piece.kind) {
    case BlockPiece::Kind::Words:
        paintText(box, Qt::AlignLeft, piece.text, inkOn(fill));
        break;
    case BlockPiece::Kind::Entry:
        painter_.fillPath(pill, palette_.base());
        paintText(box, Qt::AlignHCenter, piece.text, palette_.text().color());
        break;
    case BlockPiece::Kind::Menu: {
        const QPointF tip = QPointF(box.right() - 9, box.center().y() + 4);
        painter_.fillPath(pillOf(box, 4), inkOn(fill) == Qt::white ? fill.darker(135) : blend(fill, Qt::white, 0.45F));
        paintText(box.adjusted(7, 0, 0, 0), Qt::AlignLeft, piece.text, inkOn(fill));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(inkOn(fill));
        painter_.drawPolygon(QPolygonF({tip, tip + QPointF(-4, -5), tip + QPointF(4, -5)}));
        break;
    }
    case BlockPiece::Kind::Swatch:
        painter_.fillPath(pill, toQt(parseColour(piece.text.toStdString()).value_or(Colour())));
        painter_.strokePath(pill, QPen(Qt::white, 1.5));
        break;
    case BlockPiece::Kind::Socket:
        painter_.fillPath(block_shape::hexagon(box), fill.darker(135));
        break;
    case BlockPiece::Kind::Warning: {
        const QPainterPath badge = pillOf(box.adjusted(2, 2, -2, -2), box.height());
        painter_.fillPath(badge, QColor(0xc9271e));
        painter_.strokePath(badge, QPen(Qt::white, 1.2));
        paintText(box, Qt::AlignHCenter, "!", Qt::white);
    }
    }
}

void BlockPainter::paintText(const QRect& box, Qt::Alignment alignment, const QString& text, const QColor& ink) {
    painter_.setPen(ink);
    painter_.drawText(box, int(alignment | Qt::AlignVCenter), text);
}

void BlockPainter::paintShadow(const BlockFigure& figure) {
    painter_.fillPath(figure.outline, blend(palette_.base().color(), palette_.text().color(), 0.3F));
}

void BlockPainter::paintFocus(const BlockFigure& figure, std::optional<std::size_t> field) {
    painter_.strokePath(field ? pillOf(figure.boxOf(*field).adjusted(-1, -1, 1, 1), 7) : figure.outline,
                        QPen(palette_.text(), 2));
}

} // namespace trunnion
