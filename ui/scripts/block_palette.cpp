#include "ui/scripts/block_palette.h"

#include "ui/scripts/block_painter.h"
#include "ui/widgets/qt_types.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace trunnion {
namespace {

constexpr QPoint sampleInset(8, 3);

script::BlockKind kindOf(const QListWidgetItem* item) {
    return static_cast<script::BlockKind>(item->data(Qt::UserRole).toInt());
}

} // namespace

class BlockPalette::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(BlockPalette& list) : QStyledItemDelegate(&list), list_(list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto sample = list_.samples_.find(index.row());
        if (sample == list_.samples_.end())
            return {0, option.fontMetrics.height() + 12};
        return sample->second.bounds.size() + 2 * QSize(sampleInset.x(), sampleInset.y());
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        if (const auto sample = list_.samples_.find(index.row()); sample == list_.samples_.end()) {
            painter->setPen(list_.palette().placeholderText().color());
            painter->drawText(option.rect.translated(sampleInset), Qt::AlignVCenter, index.data().toString());
        } else {
            painter->translate(list_.cornerOf(list_.item(index.row())));
            BlockPainter blocks(*painter, sample->second, list_.palette());
            blocks.paint(sample->second.figures.front());
            if (option.state.testFlag(QStyle::State_HasFocus))
                blocks.paintFocus(sample->second.figures.front(), std::nullopt);
        }
        painter->restore();
        fadeEdge(*painter, option.rect);
    }

private:
    /// So that a block wider than the list does not end abruptly.
    void fadeEdge(QPainter& painter, QRect row) const {
        row.setLeft(list_.viewport()->width() - 20);
        QColor clear = list_.palette().base().color();
        clear.setAlpha(0);
        QLinearGradient fade(row.left(), 0, list_.viewport()->width(), 0);
        fade.setStops({{0, clear}, {1, list_.palette().base().color()}});
        painter.fillRect(row, fade);
    }

    BlockPalette& list_;
};

BlockPalette::BlockPalette(ScriptBoard& board, ScriptCanvas& canvas) : canvas_(canvas) {
    setObjectName("blockPalette");
    setAccessibleName(tr("Blocks"));
    setItemDelegate(new Delegate(*this));
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::OpenHandCursor);
    std::optional<script::BlockGroup> group;
    for (const script::BlockSpec& spec : script::blockSpecs()) {
        if (spec.kind == script::BlockKind::Unknown)
            continue;
        if (std::exchange(group, spec.group) != spec.group)
            (new QListWidgetItem(translated(labelOf(spec.group)), this))->setFlags(Qt::NoItemFlags);
        const Sheet& sample = samples_[count()] = board.sampleOf({board.freshBlock(spec.kind)});
        auto* item = new QListWidgetItem(sample.figures.front().reading(), this);
        item->setData(Qt::UserRole, static_cast<int>(spec.kind));
        item->setToolTip(plainToolTip(translated(spec.help)));
    }
    connect(this, &QListWidget::itemActivated, &board,
            [&board](const QListWidgetItem* item) { board.add({board.freshBlock(kindOf(item))}); });
}

QListWidgetItem* BlockPalette::itemOf(script::BlockKind kind) const {
    return item(std::next(samples_.begin(), static_cast<int>(kind))->first);
}

QPoint BlockPalette::cornerOf(const QListWidgetItem* item) const {
    return visualItemRect(item).topLeft() + sampleInset - samples_.at(row(item)).bounds.topLeft();
}

void BlockPalette::scrollToGroup(script::BlockGroup group) {
    QListWidgetItem* first = itemOf(std::ranges::find(script::blockSpecs(), group, &script::BlockSpec::group)->kind);
    setCurrentItem(first);
    scrollToItem(item(row(first) - 1), PositionAtTop);
}

QModelIndex BlockPalette::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // The first row is a heading, which cannot be current.
    return action == MoveHome ? model()->index(samples_.begin()->first, 0) : QListWidget::moveCursor(action, modifiers);
}

void BlockPalette::mousePressEvent(QMouseEvent* event) {
    const bool isOnBlock = samples_.contains(indexAt(event->pos()).row());
    pressed_ = isOnBlock && event->button() == Qt::LeftButton ? std::optional(event->pos()) : std::nullopt;
    QListWidget::mousePressEvent(event);
}

void BlockPalette::mouseMoveEvent(QMouseEvent* event) {
    if (pressed_ && (event->pos() - *pressed_).manhattanLength() >= QApplication::startDragDistance()) {
        const QPoint grip = *pressed_ - cornerOf(currentItem());
        const int width = samples_.at(currentRow()).bounds.width();
        pressed_.reset();
        canvas_.bring(kindOf(currentItem()), {std::min(grip.x(), width - 8), grip.y()});
    }
    canvas_.dragTo(event->globalPosition().toPoint());
}

void BlockPalette::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        canvas_.drop();
    pressed_.reset();
    QListWidget::mouseReleaseEvent(event);
}

} // namespace trunnion
