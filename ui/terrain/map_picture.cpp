#include "ui/terrain/map_picture.h"

#include "ui/terrain/terrain_patches.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

constexpr int largestPicture = 220;
constexpr int legendColumns = 2;
constexpr int legendGap = 6;

} // namespace

QImage overviewOf(const Terrain& terrain, MapLayer layer, int side) {
    const int stride = (terrain.map().size + side - 1) / side;
    return imageOf(HeatMap(terrain, layer), {0, 0}, stride, terrain.map().size / stride);
}

MapPicture::MapPicture() {
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    setFont(small);
    setAccessibleName(tr("Map"));
}

void MapPicture::display(const Terrain& terrain, MapLayer layer) {
    image_ = overviewOf(terrain, layer, largestPicture);
    legend_ = HeatMap(terrain, layer).legend();
    QStringList labels;
    for (const LegendEntry& entry : legend_)
        labels << translated(entry.label);
    setAccessibleDescription(labels.join("; "));
    setFixedHeight(largestPicture + legendGap + legendRows() * fontMetrics().height());
    update();
}

int MapPicture::legendRows() const {
    return static_cast<int>(legend_.size() + legendColumns - 1) / legendColumns;
}

void MapPicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const int side = std::min(width(), largestPicture);
    painter.drawImage(QRect((width() - side) / 2, 0, side, side), image_);
    const int line = fontMetrics().height();
    const int column = width() / legendColumns;
    for (int index = 0; const LegendEntry& entry : legend_) {
        const QRect cell(index / legendRows() * column, largestPicture + legendGap + index % legendRows() * line,
                         column, line);
        painter.fillRect(cell.x(), cell.y() + 2, line - 4, line - 4, toQt(entry.colour));
        painter.drawText(cell.adjusted(line, 0, 0, 0), Qt::AlignVCenter,
                         fontMetrics().elidedText(translated(entry.label), Qt::ElideMiddle, column - line - 2));
        ++index;
    }
}

} // namespace trunnion
