#include "ui/palette/tile_view.h"

#include "ui/palette/tile_model.h"

#include <QApplication>
#include <QMainWindow>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace trunnion {
namespace {

constexpr int tilePadding = 3;

QFont captionFont(QFont font) {
    font.setPointSizeF(font.pointSizeF() * 0.85);
    return font;
}

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(QListView* view) : QStyledItemDelegate(view), view_(*view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return view_.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(captionFont(option.font));
        paintCard(*painter, option);

        const QRect inside = option.rect.adjusted(tilePadding, tilePadding, -tilePadding, -tilePadding);
        const QRect stage(inside.topLeft(), QSize(inside.width(), Thumbnails::size.height()));
        view_.style()->drawItemPixmap(painter, stage, Qt::AlignCenter, index.data(Qt::DecorationRole).value<QPixmap>());
        painter->setPen(option.palette.color(QPalette::Text));
        paintCaption(*painter, inside.adjusted(0, stage.height(), 0, 0), index.data().toString());

        const QRect corners = stage.adjusted(2, 0, -2, 0);
        paintNumber(*painter, corners, option.palette, index.data(TileModel::NumberRole).toString());
        paintLeft(*painter, corners, index.data(TileModel::LeftRole));
        painter->setPen(QColor(0xe0a820));
        if (index.data(TileModel::FavouriteRole).toBool())
            painter->drawText(corners, Qt::AlignRight | Qt::AlignBottom, QStringLiteral("★"));
        painter->restore();
    }

private:
    static void paintCard(QPainter& painter, const QStyleOptionViewItem& option) {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        QColor fill = option.palette.color(selected ? QPalette::Highlight : QPalette::Text);
        painter.setPen(selected ? QPen(fill) : QPen(Qt::NoPen));
        fill.setAlpha(selected || option.state.testFlag(QStyle::State_MouseOver) ? 40 : 14);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5), 5, 5);
    }

    static void paintNumber(QPainter& painter, const QRect& area, const QPalette& palette, const QString& number) {
        if (number.isEmpty())
            return;
        const QRect label = painter.boundingRect(area, Qt::AlignLeft | Qt::AlignTop, number);
        QColor backing = palette.color(QPalette::Base);
        backing.setAlpha(210);
        painter.setPen(Qt::NoPen);
        painter.setBrush(backing);
        painter.drawRoundedRect(label.adjusted(-2, 0, 2, 0), 3, 3);
        painter.setPen(palette.color(QPalette::PlaceholderText));
        painter.drawText(label, number);
    }

    static void paintLeft(QPainter& painter, const QRect& area, const QVariant& left) {
        if (!left.isValid())
            return;
        const int count = left.toInt();
        const QString text = QLocale().toString(count);
        const QRect label = painter.boundingRect(area.adjusted(0, 0, -2, 0), Qt::AlignRight | Qt::AlignTop, text);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(count == 0 ? 0x6b7280 : count > 0 ? 0x2a7d46 : 0xc23b33));
        painter.drawRoundedRect(label.adjusted(-4, 0, 4, 0), 6, 6);
        painter.setPen(Qt::white);
        painter.drawText(label, text);
    }

    /// What it is on one line, and what follows the first comma, its size, on the next.
    static void paintCaption(QPainter& painter, const QRect& area, const QString& name) {
        qsizetype cut = name.indexOf(", ");
        const QFontMetrics metrics = painter.fontMetrics();
        if (cut < 0 && metrics.horizontalAdvance(name) > area.width())
            cut = name.lastIndexOf(' ', name.size() * 2 / 3);
        paintLine(painter, area, name.left(cut).trimmed());
        if (cut >= 0)
            paintLine(painter, area.adjusted(0, metrics.lineSpacing(), 0, 0), name.mid(cut + 1).trimmed());
    }

    /// A long line is narrowed before any of it is left out, as its end often tells it from its neighbours.
    static void paintLine(QPainter& painter, const QRect& area, const QString& line) {
        constexpr double narrowest = 0.72;
        const QFontMetrics metrics = painter.fontMetrics();
        const int width =
            std::clamp(metrics.horizontalAdvance(line) + 1, area.width(), qRound(area.width() / narrowest));
        painter.save();
        painter.translate(area.topLeft());
        painter.scale(static_cast<double>(area.width()) / width, 1);
        painter.drawText(QRect(0, 0, width, area.height()), Qt::AlignHCenter | Qt::AlignTop,
                         metrics.elidedText(line, Qt::ElideRight, width));
        painter.restore();
    }

    QListView& view_;
};

} // namespace

TileView::TileView(QWidget* parent) : QListView(parent) {
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFrameShape(NoFrame);
    setItemDelegate(new TileDelegate(this));
    viewport()->setAttribute(Qt::WA_Hover);
}

void TileView::resizeEvent(QResizeEvent* event) {
    // QListView wraps a little before the edge.
    const int room = maximumViewportSize().width() - 4;
    const int columns = std::max(1, room / (Thumbnails::size.width() + 2 * tilePadding));
    setGridSize({room / columns,
                 Thumbnails::size.height() + 2 * QFontMetrics(captionFont(font())).lineSpacing() + 3 * tilePadding});
    QListView::resizeEvent(event);
}

void TileView::mousePressEvent(QMouseEvent* event) {
    if (dragging_)
        return;
    QListView::mousePressEvent(event);
    heldAt_ = event->position().toPoint();
    held_ = event->button() == Qt::LeftButton ? indexAt(heldAt_) : QModelIndex();
}

void TileView::mouseMoveEvent(QMouseEvent* event) {
    const int distance = (event->position().toPoint() - heldAt_).manhattanLength();
    if (held_.isValid() && !dragging_ && distance >= QApplication::startDragDistance()) {
        dragging_ = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
        Q_EMIT picked(held_);
    }
    if (dragging_)
        passOn(*event);
}

void TileView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    const QModelIndex held = std::exchange(held_, {});
    viewport()->unsetCursor();
    if (!std::exchange(dragging_, false)) {
        if (held.isValid())
            Q_EMIT picked(held);
        return;
    }
    // A click with a shaky hand ends on its own tile, and keeps the part.
    if (!passOn(*event) && indexAt(event->position().toPoint()) != held)
        Q_EMIT abandoned();
}

void TileView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        Q_EMIT picked(currentIndex());
    else
        QListView::keyPressEvent(event);
}

bool TileView::passOn(const QMouseEvent& event) {
    const QPointF global = viewport()->mapToGlobal(event.position());
    QWidget* host = window()->parentWidget() != nullptr ? window()->parentWidget()->window() : window();
    QWidget* target = host->childAt(host->mapFromGlobal(global.toPoint()));
    // Text fields and item views accept drops too, of other things; the main window's central area is the model.
    const auto* frame = qobject_cast<QMainWindow*>(host);
    const QWidget* centre = frame != nullptr ? frame->centralWidget() : nullptr;
    while (target != nullptr && !target->acceptDrops())
        target = target->parentWidget();
    if (target == nullptr || centre == nullptr || !centre->isAncestorOf(target) ||
        rect().contains(mapFromGlobal(global.toPoint())))
        return false;
    QMouseEvent passed(event.type(), target->mapFromGlobal(global), global, event.button(), event.buttons(),
                       event.modifiers());
    target->setFocus(Qt::MouseFocusReason);
    QApplication::sendEvent(target, &passed);
    return true;
}

} // namespace trunnion
