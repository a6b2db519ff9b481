#pragma once

#include "core/lots/bill.h"
#include "ui/palette/thumbnails.h"

#include <QAbstractTableModel>

namespace trunnion {

/// The rows of the parts list. What is owned, and its price, can be typed into them.
class LotModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Part, Number, Paintwork, Needed, Owned, ToBuy, Mass, Price, Cost, ColumnCount };
    enum Role { SortRole = Qt::UserRole, FilterRole };

    LotModel(const Document& document, MyParts& myParts);

    void showBill(const Bill& bill);
    /// One row for each holding, whether the model uses it or not.
    void showStock();

    /// A type, in one colour or in any.
    using Kind = std::pair<PartType, std::optional<Colour>>;
    [[nodiscard]] const Kind& kindAt(int row) const { return rows_[row].kind; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

Q_SIGNALS:
    void refused(const trunnion::Text& reason);

private:
    struct Row {
        Kind kind;
        Holding holding;
        /// A holding's is made when it is first seen, since making a part can mean reading its files.
        mutable std::optional<BillLine> line;
    };

    void setRows(std::vector<Row> rows);
    [[nodiscard]] const Holding& holdingAt(int row) const { return rows_[row].holding; }
    [[nodiscard]] const BillLine& lineAt(int row) const;
    [[nodiscard]] QString textAt(int row, Column column) const;
    [[nodiscard]] QVariant sortKeyAt(int row, Column column) const;
    [[nodiscard]] QString searchTextAt(int row) const;
    [[nodiscard]] QVariant inkAt(int row, Column column) const;

    const Document& document_;
    MyParts& myParts_;
    mutable Thumbnails thumbnails_;
    std::vector<Row> rows_;
};

} // namespace trunnion
