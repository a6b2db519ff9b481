#pragma once

#include "core/editor/editor.h"
#include "ui/lots/live_bill.h"
#include "ui/lots/lot_model.h"

#include <QSortFilterProxyModel>
#include <QWidget>

class QHBoxLayout;
class QLabel;
class QTabBar;
class QTableView;

namespace trunnion {

class StockEntry;

/// The model's parts, those still to buy, and the user's own. A click on a row selects its parts.
class PartsListPanel : public QWidget {
    Q_OBJECT

public:
    enum class Tab { Model, ToBuy, Mine };

    PartsListPanel(Editor& editor, MyParts& myParts, LiveBill& bill);

    /// It follows the model only while it can be seen.
    void setInView(bool inView);
    void showTab(Tab tab);
    /// Adds a button that shows on one tab.
    void addButton(Tab tab, QAction* action, const QString& label);

private:
    void makeTable();
    void switchTab();
    void refresh();
    void selectLot(const QModelIndex& index);
    void addHolding(const Holding& holding);
    [[nodiscard]] Tab tab() const;
    [[nodiscard]] QString emptyAdvice() const;

    Editor& editor_;
    MyParts& myParts_;
    LiveBill& bill_;
    LotModel lots_;
    QSortFilterProxyModel shown_;
    QTabBar* tabs_;
    QHBoxLayout* bar_;
    QLabel* totals_;
    QLabel* note_;
    QTableView* table_;
    StockEntry* entry_;
    bool inView_ = false;
};

} // namespace trunnion
