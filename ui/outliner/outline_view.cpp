#include "ui/outliner/outline_view.h"

#include "ui/outliner/outline_delegate.h"

#include <QHeaderView>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace trunnion {

OutlineView::OutlineView(Editor& editor) : editor_(editor), model_(editor) {
    setModel(&model_);
    setItemDelegate(new OutlineDelegate(this));
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(16);
    setMouseTracking(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(EditKeyPressed);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setAutoExpandDelay(700);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);

    connect(this, &QTreeView::expanded, this, &OutlineView::showSelection);
    connect(this, &QTreeView::doubleClicked, this, &OutlineView::activate);
    connect(&model_, &OutlineModel::caughtUp, this, [this] {
        showSelection();
        viewport()->update();
    });
    connect(&model_, &OutlineModel::regrouped, this, [this] {
        revealCurrent();
        showSelection();
    });
    connect(&model_, &OutlineModel::modelReset, this, [this] { openedFolds_.clear(); });
    subscriptions_ = {editor.hoverChanged.connect([this] { showHover(); }), editor.selectionChanged.connect([this] {
                          revealCurrent();
                          showSelection();
                      })};
}

void OutlineView::setFilter(const QString& words) {
    model_.setFilter(words);
    if (words.trimmed().isEmpty()) {
        revealCurrent();
    } else {
        const QScopedValueRollback guard(syncing_, true);
        constexpr int rowsOpened = 200;
        QModelIndex row = model_.index(0, OutlineModel::Name);
        for (int count = 0; row.isValid() && count < rowsOpened; ++count, row = indexBelow(row))
            if (model_.hasChildren(row))
                expand(row);
    }
    showSelection();
}

void OutlineView::renameCurrent() {
    revealCurrent();
    showSelection();
    setFocus();
    if (const QModelIndex index = model_.indexOf(editor_.selection().current()); index.isValid())
        edit(index);
}

void OutlineView::activate(const QModelIndex& index) {
    const NodePtr& node = editor_.environment().find(model_.idOf(index));
    if (!node)
        setExpanded(index.siblingAtColumn(OutlineModel::Name), !isExpanded(index.siblingAtColumn(OutlineModel::Name)));
    else if (index.column() != OutlineModel::Name)
        return;
    else if (node->kind == NodeKind::Instance || node->kind == NodeKind::Submodel)
        Q_EMIT submodelActivated();
    else
        edit(index);
}

QItemSelectionModel::SelectionFlags OutlineView::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    const auto command = QTreeView::selectionCommand(index, event);
    adding_ = event != nullptr && event->isInputEvent() &&
              static_cast<const QInputEvent*>(event)->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    return index.isValid() && !model_.idOf(index) ? QItemSelectionModel::NoUpdate : command;
}

void OutlineView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTreeView::selectionChanged(selected, deselected);
    if (syncing_ || model_.isCatchingUp())
        return;
    const auto idsIn = [&](const QItemSelection& rows) {
        NodeIds ids;
        for (const QModelIndex& index : rows.indexes())
            if (NodeId id = model_.idOf(index); id && index.column() == OutlineModel::Name)
                ids.push_back(std::move(id));
        return ids;
    };
    // What is selected in closed branches has no row here, but stays when the user only adds or removes.
    NodeIds ids = adding_ ? editor_.selection().ids() : idsIn(selectionModel()->selection());
    const Selection dropped(idsIn(deselected));
    std::erase_if(ids, [&](const NodeId& id) { return dropped.contains(id); });
    const QScopedValueRollback guard(syncing_, true);
    editor_.select(Selection(ids).with(idsIn(selected)));
}

void OutlineView::showSelection() {
    if (syncing_)
        return;
    const QScopedValueRollback guard(syncing_, true);
    QItemSelection rows;
    if (!editor_.selection().empty())
        collectSelected({}, rows);
    // Clearing first spares Qt a comparison of every old range with every new one.
    selectionModel()->clearSelection();
    selectionModel()->select(rows, QItemSelectionModel::Select);
}

void OutlineView::collectSelected(const QModelIndex& parent, QItemSelection& rows) const {
    const int count = model_.rowCount(parent);
    for (int row = 0, first = 0; row <= count; ++row) {
        const QModelIndex index = model_.index(row, OutlineModel::Name, parent);
        if (index.isValid() && model_.hasChildren(index) && isExpanded(index))
            collectSelected(index, rows);
        if (editor_.selection().contains(model_.idOf(index)))
            continue;
        if (first < row)
            rows.select(model_.index(first, OutlineModel::Name, parent),
                        model_.index(row - 1, OutlineModel::Locked, parent));
        first = row + 1;
    }
}

void OutlineView::revealCurrent() {
    // After a sweeping selection there is no one row to go to.
    if (syncing_ || editor_.selection().ids().size() > Outline::crowd)
        return;
    const QModelIndex current = model_.indexOf(editor_.selection().current());
    if (!current.isValid())
        return;
    const QScopedValueRollback guard(syncing_, true);
    QList<QPersistentModelIndex> stale = std::exchange(openedFolds_, {});
    for (QModelIndex branch = current.parent(); branch.isValid(); branch = branch.parent()) {
        if (!model_.idOf(branch) && (stale.removeOne(branch) || !isExpanded(branch)))
            openedFolds_.append(branch);
        expand(branch);
    }
    for (const QPersistentModelIndex& fold : stale)
        collapse(fold);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    scrollTo(current);
}

void OutlineView::showHover() {
    QModelIndex shown = model_.indexOf(editor_.hovered());
    for (QModelIndex branch = shown.parent(); branch.isValid(); branch = branch.parent())
        if (!isExpanded(branch))
            shown = branch;
    for (const QModelIndex row : {std::exchange(hovered_, shown), QPersistentModelIndex(shown)})
        if (const QRect cell = visualRect(row); !cell.isEmpty())
            viewport()->update(0, cell.top(), viewport()->width(), cell.height());
}

void OutlineView::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (hovered_ == index.siblingAtColumn(OutlineModel::Name)) {
        QColor tint = palette().color(QPalette::Highlight);
        tint.setAlpha(60);
        painter->fillRect(QRect(0, option.rect.top(), viewport()->width(), option.rect.height()), tint);
    }
    QTreeView::drawRow(painter, option, index);
}

bool OutlineView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::MouseMove)
        editor_.hover(model_.idOf(indexAt(static_cast<QMouseEvent*>(event)->pos())));
    else if (event->type() == QEvent::Leave)
        editor_.hover({});
    else if (event->type() == QEvent::MouseButtonPress)
        if (const auto& mouse = *static_cast<QMouseEvent*>(event);
            !indexAt(mouse.pos()).isValid() && !mouse.modifiers())
            editor_.select({});
    return QTreeView::viewportEvent(event);
}

} // namespace trunnion
