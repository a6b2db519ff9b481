#include "ui/models/outline_model.h"

#include "core/model/hierarchy.h"
#include "core/operations/groups.h"
#include "core/operations/nodes.h"
#include "ui/models/row_appearance.h"

#include <QMimeData>
#include <QScopedValueRollback>

namespace trunnion {
namespace {

constexpr auto draggedNodesType = "application/x-trunnion-outline";

/// Ids mean something only to the model that they came from, so they never leave the process.
struct DraggedNodes : QMimeData {
    const OutlineModel* source = nullptr;
    NodeIds ids;
};

const Property<bool>& flagOf(int column) {
    return column == OutlineModel::Locked ? property::locked : property::hidden;
}

} // namespace

struct OutlineModel::Item {
    OutlineRow row;
    Item* parent = nullptr;
    bool isFilled = false;
    std::vector<std::unique_ptr<Item>> children;

    /// Where the child with that key is, or would be.
    [[nodiscard]] int placeOf(const RowKey& key) const {
        const auto keyOf = [](const std::unique_ptr<Item>& child) { return child->row.key; };
        return static_cast<int>(std::ranges::lower_bound(children, key, {}, keyOf) - children.begin());
    }
};

/// The branches that an edit may have changed.
struct OutlineModel::Touched {
    struct Pages {
        bool all = false;
        std::set<std::uint64_t> some;
    };
    bool everything = false;
    std::unordered_map<NodeId, Pages> parents;

    void add(const Node& node) {
        Pages& pages = parents[node.parent];
        pages.all = pages.all || !node.isPlaced();
        pages.some.insert(Outline::pageOf(node));
    }
    [[nodiscard]] bool contains(const OutlineRow& row) const {
        const auto found = parents.find(row.id);
        return everything ||
               (found != parents.end() && (!row.page || found->second.all || found->second.some.contains(*row.page)));
    }
};

OutlineModel::OutlineModel(Editor& editor, QObject* parent)
    : QAbstractItemModel(parent), editor_(editor), outline_(editor.document()), root_(newRoot()) {
    subscriptions_ = {editor.environment().applied.connect([this](const ChangeSet& changes) { follow(changes); }),
                      editor.opened.connect([this] { reset(); }), editor.modeChanged.connect([this] {
                          if (newRoot()->row != root_->row)
                              reset();
                      })};
}

OutlineModel::~OutlineModel() = default;

std::unique_ptr<OutlineModel::Item> OutlineModel::newRoot() const {
    return std::make_unique<Item>(OutlineRow{.id = submodelAt(editor_.environment(), editor_.mode().scope)});
}

void OutlineModel::setFilter(const QString& words) {
    outline_.setFilter(words);
    reset();
}

void OutlineModel::reset() {
    {
        const QScopedValueRollback guard(catchingUp_, true);
        beginResetModel();
        root_ = newRoot();
        endResetModel();
    }
    Q_EMIT caughtUp();
}

void OutlineModel::follow(const ChangeSet& changes) {
    outline_.follow(changes);
    Touched touched{.everything = outline_.isFiltered()};
    for (const auto& [before, after] : changes) {
        if (before)
            touched.add(*before);
        if (after && (!before || before->parent != after->parent || before->sequence != after->sequence))
            touched.add(*after);
    }
    {
        const QScopedValueRollback guard(catchingUp_, true);
        catchUp(*root_, touched);
    }
    Q_EMIT caughtUp();
}

void OutlineModel::catchUp(Item& item, const Touched& touched) {
    if (touched.contains(item.row)) {
        if (item.isFilled) {
            const std::vector<OutlineRow> wanted = outline_.rowsUnder(item.row);
            dropRows(item, wanted);
            addRows(item, wanted);
        }
        const QModelIndex self = indexAt(item);
        if (self.isValid())
            Q_EMIT dataChanged(self, self);
        if (!item.children.empty())
            Q_EMIT dataChanged(index(0, Name, self), index(rowCount(self) - 1, Locked, self));
    }
    for (const auto& child : item.children)
        if (child->row.key.kind != RowKind::Placed)
            catchUp(*child, touched);
}

void OutlineModel::dropRows(Item& item, const std::vector<OutlineRow>& wanted) {
    const auto stays = [&](int place) {
        const OutlineRow& row = item.children[place]->row;
        const auto found = std::ranges::lower_bound(wanted, row.key, {}, &OutlineRow::key);
        return found != wanted.end() && *found == row;
    };
    for (int last = static_cast<int>(item.children.size()) - 1; last >= 0; --last) {
        if (stays(last))
            continue;
        int first = last;
        while (first > 0 && !stays(first - 1))
            --first;
        beginRemoveRows(indexAt(item), first, last);
        item.children.erase(item.children.begin() + first, item.children.begin() + last + 1);
        endRemoveRows();
        last = first;
    }
}

void OutlineModel::addRows(Item& item, const std::vector<OutlineRow>& wanted) {
    for (std::size_t first = 0; first < wanted.size(); ++first) {
        std::size_t end = first;
        while (end < wanted.size() && (first == item.children.size() || wanted[end] != item.children[first]->row))
            ++end;
        if (end == first)
            continue;
        beginInsertRows(indexAt(item), static_cast<int>(first), static_cast<int>(end) - 1);
        for (; first < end; ++first)
            item.children.insert(item.children.begin() + first, std::make_unique<Item>(wanted[first], &item));
        endInsertRows();
    }
}

OutlineModel::Item& OutlineModel::filled(Item& item) const {
    if (!std::exchange(item.isFilled, true))
        for (const OutlineRow& row : outline_.rowsUnder(item.row))
            item.children.push_back(std::make_unique<Item>(row, &item));
    return item;
}

OutlineModel::Item& OutlineModel::itemAt(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Item*>(index.internalPointer()) : *root_;
}

QModelIndex OutlineModel::indexAt(const Item& item) const {
    return item.parent == nullptr ? QModelIndex() : createIndex(item.parent->placeOf(item.row.key), Name, &item);
}

NodeId OutlineModel::idOf(const QModelIndex& index) const {
    return index.isValid() && itemAt(index).row.isNode() ? itemAt(index).row.id : NodeId();
}

QModelIndex OutlineModel::indexOf(const NodeId& id) const {
    const NodePtr& node = editor_.environment().find(id);
    if (!node)
        return {};
    const QModelIndex parent = node->parent == root_->row.id ? QModelIndex() : indexOf(node->parent);
    const Item* item = descend(itemAt(parent), *node);
    return item == nullptr ? QModelIndex() : indexAt(*item);
}

/// Finds a node's row under its parent's, through any page and fold.
OutlineModel::Item* OutlineModel::descend(Item& from, const Node& node) const {
    if (from.row.id != node.parent)
        return nullptr;
    for (const RowKey& key : {Outline::keyOf(node), {RowKind::Page, Outline::pageOf(node)}, {RowKind::Bolts}}) {
        const std::size_t place = filled(from).placeOf(key);
        if (place < from.children.size() && from.children[place]->row.key == key)
            return key.kind < RowKind::Page ? from.children[place].get() : descend(*from.children[place], node);
    }
    return nullptr;
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, itemAt(parent).children[row].get()) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& index) const {
    return index.isValid() ? indexAt(*itemAt(index).parent) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > Name ? 0 : static_cast<int>(filled(itemAt(parent)).children.size());
}

bool OutlineModel::hasChildren(const QModelIndex& parent) const {
    if (!parent.isValid() || parent.column() > Name || itemAt(parent).isFilled)
        return rowCount(parent) > 0;
    return outline_.hasRowsUnder(itemAt(parent).row);
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return Qt::ItemIsDropEnabled;
    const OutlineRow& row = itemAt(index).row;
    Qt::ItemFlags flags = Qt::ItemIsEnabled;
    flags.setFlag(Qt::ItemIsSelectable, row.isNode());
    flags.setFlag(Qt::ItemIsEditable, row.isNode() && index.column() == Name);
    if (row.key.kind == RowKind::Group || row.key.kind == RowKind::Placed)
        flags |= Qt::ItemIsDragEnabled | (index.column() == Name ? Qt::NoItemFlags : Qt::ItemIsUserCheckable);
    flags.setFlag(Qt::ItemIsDropEnabled, row.key.kind == RowKind::Group);
    return flags;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const OutlineRow& row = itemAt(index).row;
    const NodePtr& node = editor_.environment().find(idOf(index));
    if (row.isNode() && !node)
        return {};
    if (role == InheritedRole)
        return node && trunnion::inherits(editor_.environment(), *node, flagOf(index.column()));
    if (index.column() != Name)
        return flags(index).testFlag(Qt::ItemIsUserCheckable) ? flagAppearance(*node, flagOf(index.column()), role)
                                                              : QVariant();
    if (role == DetailRole)
        return node                             ? detailOf(editor_.document(), *node)
               : row.key.kind == RowKind::Bolts ? QString::number(rowCount(index))
                                                : QString();
    return node ? nodeAppearance(editor_.document(), *node, role) : foldAppearance(row, role);
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const NodeId id = idOf(index);
    if (id && index.column() == Name && role == Qt::EditRole)
        return value == data(index, role) ||
               editor_.perform(setProperties(editor_.bench(), {id},
                                             {assign(property::name, value.toString().trimmed().toStdString())}));
    if (!flags(index).testFlag(Qt::ItemIsUserCheckable) || role != Qt::CheckStateRole)
        return false;
    const NodeIds ids = editor_.selection().contains(id) ? editor_.selection().ids() : NodeIds{id};
    return editor_.perform(
        setProperties(editor_.bench(), ids, {assign(flagOf(index.column()), value.toInt() == Qt::Checked)}));
}

QStringList OutlineModel::mimeTypes() const {
    return {draggedNodesType};
}

QMimeData* OutlineModel::mimeData(const QModelIndexList& indexes) const {
    auto* data = new DraggedNodes;
    data->setData(draggedNodesType, {});
    data->source = this;
    for (const QModelIndex& index : indexes)
        if (index.column() == Name)
            data->ids.push_back(idOf(index));
    // Selected things in closed branches come along too.
    if (!data->ids.empty() && editor_.selection().contains(data->ids.front()))
        data->ids = editor_.selection().ids();
    return data;
}

bool OutlineModel::canDropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                   const QModelIndex& /*parent*/) const {
    const auto* dragged = dynamic_cast<const DraggedNodes*>(data);
    return dragged != nullptr && dragged->source == this;
}

bool OutlineModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                                const QModelIndex& parent) {
    if (!canDropMimeData(data, action, row, column, parent))
        return false;
    const OutlineRow target = itemAt(parent).row;
    const NodeId group = target.key.kind == RowKind::Placed ? editor_.environment().at(target.id).parent : target.id;
    if (!editor_.perform(regroupNodes(editor_.bench(), static_cast<const DraggedNodes*>(data)->ids, group)))
        return false;
    Q_EMIT regrouped();
    return true;
}

} // namespace trunnion
