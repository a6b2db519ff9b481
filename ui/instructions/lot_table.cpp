#include "ui/instructions/lot_table.h"

#include "ui/lots/lot_words.h"
#include "ui/widgets/qt_types.h"

namespace trunnion::paper {
namespace {

constexpr double rowHeight = 15.5 * mm;

void drawRow(Pages& pages, Illustrator& illustrator, const TableRow& row, const QRectF& area) {
    const Lot& lot = *row.lot;
    QPainter& painter = pages.painter();
    painter.setPen(QPen(rule, 0.15 * mm));
    painter.drawLine(area.bottomLeft(), area.bottomRight());
    painter.setPen(QPen(quiet, 0.2 * mm));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(area.left(), area.center().y() - 1.5 * mm, 3 * mm, 3 * mm));
    pages.place({area.left() + 4.5 * mm, area.top() + 1.5 * mm, 20 * mm, area.height() - 3 * mm}, illustrator.lot(lot));

    const QRectF words = area.adjusted(26 * mm, 0, -15 * mm, 0);
    const QString name = translated(lot.definition->name).simplified();
    const double nameHeight = std::min(pages.heightOf(name, {8}, words.width()), 7 * mm);
    const double top = words.center().y() - nameHeight / 2 - 2 * mm;
    pages.write({words.left(), top, words.width(), nameHeight}, name, {8});
    QStringList details{LotWords::numberOf(lot), translated(lot.colourName), row.remark};
    details.removeAll(QString());
    pages.writeLine({words.left(), top + nameHeight, words.width() + 12 * mm, 4 * mm}, details.join(" · "),
                    {7, false, quiet});
    pages.writeLine({words.right() - 10 * mm, top, 25 * mm, nameHeight}, LotWords::timesOf(lot), {9.5, true},
                    Qt::AlignRight);
}

} // namespace

bool drawLotTable(Pages& pages, Illustrator& illustrator, std::span<const TableRow> rows, const Progress& progress) {
    constexpr double gutter = 8 * mm;
    const double width = (pages.body().width() - gutter) / 2;
    for (std::size_t first = 0; first < rows.size();) {
        pages.ensure(rowHeight);
        const std::size_t depth = std::clamp<std::size_t>(static_cast<std::size_t>(pages.room() / rowHeight), 1,
                                                          (rows.size() - first + 1) / 2);
        const QRectF block = pages.take(static_cast<double>(depth) * rowHeight);
        for (std::size_t place = 0; place < 2 * depth && first < rows.size(); ++place, ++first) {
            if (!progress(static_cast<double>(first) / static_cast<double>(rows.size())))
                return false;
            drawRow(pages, illustrator, rows[first],
                    {block.left() + (place < depth ? 0 : width + gutter),
                     block.top() + static_cast<double>(place % depth) * rowHeight, width, rowHeight});
        }
    }
    return true;
}

} // namespace trunnion::paper
