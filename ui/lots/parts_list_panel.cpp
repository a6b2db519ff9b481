#include "ui/lots/parts_list_panel.h"

#include "ui/lots/lot_words.h"
#include "ui/lots/stock_entry.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTabBar>
#include <QTableView>
#include <QToolButton>

namespace trunnion {
namespace {

constexpr QSize lotPicture(50, 32);

/// Keeps a picture's place whether or not it has been taken yet.
class PictureDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->decorationSize = lotPicture;
    }
};

/// On a cell that can be typed in, keeps digits, F2 and Delete from the window's shortcuts.
class LotTable : public QTableView {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && isTypeable()) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            if ((key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_F2 || key == Qt::Key_Delete)
                event->accept();
        }
        return QTableView::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Delete && isTypeable())
            model()->setData(currentIndex(), QString());
        else
            QTableView::keyPressEvent(event);
    }

private:
    [[nodiscard]] bool isTypeable() const { return currentIndex().flags().testFlag(Qt::ItemIsEditable); }
};

} // namespace

PartsListPanel::PartsListPanel(Editor& editor, MyParts& myParts, LiveBill& bill)
    : editor_(editor), myParts_(myParts), bill_(bill), lots_(editor.document(), myParts), tabs_(new QTabBar),
      bar_(new QHBoxLayout), totals_(new QLabel), note_(new Note), table_(new LotTable),
      entry_(new StockEntry(editor.document().catalog())) {
    tabs_->setObjectName("partsListTabs");
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    for (const QString& title : {tr("Model"), tr("To Buy"), tr("My Parts")})
        tabs_->addTab(title);
    auto* filter = new QLineEdit;
    filter->setObjectName("lotFilter");
    filter->setPlaceholderText(tr("Filter"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    filter->setMaximumWidth(130);
    filter->addAction(themedIcon("find"), QLineEdit::LeadingPosition);
    totals_->setObjectName("lotTotals");
    totals_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeTable();

    bar_->setContentsMargins(6, 2, 6, 2);
    bar_->setSpacing(6);
    bar_->addWidget(tabs_);
    bar_->addWidget(filter);
    bar_->addWidget(totals_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar_);
    column->addWidget(table_);
    column->addWidget(entry_);

    const auto complain = [this](const Text& reason) { editor_.notify({reason, Tone::Invalid}); };
    connect(&lots_, &LotModel::refused, this, complain);
    connect(entry_, &StockEntry::refused, this, complain);
    connect(entry_, &StockEntry::entered, this, &PartsListPanel::addHolding);
    connect(filter, &QLineEdit::textChanged, &shown_, &QSortFilterProxyModel::setFilterFixedString);
    connect(tabs_, &QTabBar::currentChanged, this, &PartsListPanel::switchTab);
    connect(&bill_, &LiveBill::changed, this, &PartsListPanel::refresh);
    switchTab();
}

void PartsListPanel::makeTable() {
    shown_.setSourceModel(&lots_);
    shown_.setSortRole(LotModel::SortRole);
    shown_.setFilterRole(LotModel::FilterRole);
    shown_.setFilterCaseSensitivity(Qt::CaseInsensitive);
    table_->setObjectName("lots");
    table_->setAccessibleName(tr("Parts list"));
    table_->setModel(&shown_);
    table_->setItemDelegateForColumn(LotModel::Part, new PictureDelegate(table_));
    table_->setFrameShape(QFrame::NoFrame);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setAlternatingRowColors(true);
    table_->setTabKeyNavigation(false);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(lotPicture.height() + 2);
    QHeaderView& header = *table_->horizontalHeader();
    header.setHighlightSections(false);
    header.setDefaultSectionSize(fontMetrics().horizontalAdvance("0000.00 kg") + 4);
    header.setSectionResizeMode(LotModel::Part, QHeaderView::Stretch);
    header.resizeSection(LotModel::Paintwork, 2 * header.defaultSectionSize() - 20);
    table_->setSortingEnabled(true);
    table_->sortByColumn(LotModel::Part, Qt::AscendingOrder);
    connect(table_, &QTableView::clicked, this, &PartsListPanel::selectLot);
    connect(table_, &QTableView::activated, this, &PartsListPanel::selectLot);

    note_->setAlignment(Qt::AlignCenter);
    note_->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(table_->viewport()))->addWidget(note_);
}

void PartsListPanel::addButton(Tab tab, QAction* action, const QString& label) {
    action->setIconText(label);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    bar_->addWidget(button);
    button->setVisible(this->tab() == tab);
    connect(tabs_, &QTabBar::currentChanged, button, [this, button, tab] { button->setVisible(this->tab() == tab); });
}

PartsListPanel::Tab PartsListPanel::tab() const {
    return static_cast<Tab>(tabs_->currentIndex());
}

void PartsListPanel::showTab(Tab tab) {
    tabs_->setCurrentIndex(static_cast<int>(tab));
}

void PartsListPanel::switchTab() {
    const bool mine = tab() == Tab::Mine;
    for (const LotModel::Column column : {LotModel::Needed, LotModel::Mass, LotModel::Cost})
        table_->setColumnHidden(column, mine || (column == LotModel::Needed && tab() == Tab::ToBuy));
    table_->setColumnHidden(LotModel::ToBuy, mine);
    entry_->setVisible(mine);
    refresh();
}

void PartsListPanel::setInView(bool inView) {
    inView_ = inView;
    refresh();
}

void PartsListPanel::refresh() {
    if (!inView_)
        return;
    if (tab() == Tab::Mine) {
        lots_.showStock();
        totals_->setText(translated(Text::tr("%n lot(s)", nullptr, lots_.rowCount())));
    } else {
        const Bill bill = tab() == Tab::ToBuy ? shortageOf(bill_.current()) : bill_.current();
        const BillTotals totals = totalsOf(bill);
        lots_.showBill(bill);
        totals_->setText(tr("%1 · %2 · cost %3")
                             .arg(translated(Text::tr("%n piece(s)", nullptr, totals.pieces)),
                                  LotWords::mass(totals.mass), LotWords::money(totals.cost)));
    }
    note_->setText(emptyAdvice());
    note_->setVisible(lots_.rowCount() == 0);
}

QString PartsListPanel::emptyAdvice() const {
    if (tab() == Tab::Mine)
        return tr("Type what you own below, or import a list. The palette then counts down as you build.");
    return tab() == Tab::ToBuy && !bill_.current().empty() ? tr("Nothing to buy: you own every part.")
                                                           : tr("The model's parts are listed here as you build.");
}

void PartsListPanel::selectLot(const QModelIndex& index) {
    const LotModel::Kind kind = lots_.kindAt(shown_.mapToSource(index).row());
    PartIndices parts;
    for (const BillLine& line : bill_.current())
        if (line.lot.type() == kind.first && kind.second.value_or(line.lot.colour) == line.lot.colour)
            std::ranges::copy(line.lot.parts, std::back_inserter(parts));
    editor_.selectParts(parts);
}

void PartsListPanel::addHolding(const Holding& holding) {
    Stock stock = myParts_.stock();
    stock.add(holding);
    myParts_.replace(std::move(stock));
    refresh();
    for (int row = 0; row < lots_.rowCount(); ++row)
        if (lots_.kindAt(row) == LotModel::Kind(holding.type, holding.colour))
            table_->setCurrentIndex(shown_.mapFromSource(lots_.index(row, LotModel::Owned)));
}

} // namespace trunnion
