#pragma once

#include "core/editor/editor.h"
#include "ui/models/outline.h"

#include <QAbstractItemModel>

namespace trunnion {

/// The document, or the submodel being edited, as a tree. It mirrors only the branches that a view has asked about,
/// and brings them up to date row by row after each edit.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Hidden and Locked are checked when the node's own flag is set.
    enum Column { Name, Hidden, Locked, ColumnCount };
    enum Role {
        DetailRole = Qt::UserRole, ///< Quiet words after the name.
        InheritedRole,             ///< Whether the column's flag is set on the node or on a group around it.
    };

    explicit OutlineModel(Editor& editor, QObject* parent = nullptr);
    ~OutlineModel() override;

    void setFilter(const QString& words);
    /// None for a page or a fold.
    [[nodiscard]] NodeId idOf(const QModelIndex& index) const;
    /// Invalid when the node is outside the scope, or filtered out.
    [[nodiscard]] QModelIndex indexOf(const NodeId& id) const;
    /// While true, rows come and go because the document has changed, and not by the user's hand.
    [[nodiscard]] bool isCatchingUp() const { return catchingUp_; }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    [[nodiscard]] bool hasChildren(const QModelIndex& parent = {}) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    [[nodiscard]] QStringList mimeTypes() const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

Q_SIGNALS:
    void caughtUp();
    /// Rows have been dropped on another group.
    void regrouped();

private:
    struct Item;
    struct Touched;

    [[nodiscard]] Item& itemAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexAt(const Item& item) const;
    [[nodiscard]] std::unique_ptr<Item> newRoot() const;
    [[nodiscard]] Item* descend(Item& from, const Node& node) const;
    Item& filled(Item& item) const;
    void reset();
    void follow(const ChangeSet& changes);
    void catchUp(Item& item, const Touched& touched);
    void dropRows(Item& item, const std::vector<OutlineRow>& wanted);
    void addRows(Item& item, const std::vector<OutlineRow>& wanted);

    Editor& editor_;
    Outline outline_;
    std::unique_ptr<Item> root_;
    bool catchingUp_ = false;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
