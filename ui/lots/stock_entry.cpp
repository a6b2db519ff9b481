#include "ui/lots/stock_entry.h"

#include "core/ldraw/library.h"
#include "ui/palette/translated_search.h"
#include "ui/widgets/qt_types.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QStringListModel>

namespace trunnion {

StockEntry::StockEntry(const Catalog& catalog)
    : catalog_(catalog), suggestions_(new QStringListModel(this)), part_(new QLineEdit), colour_(new QComboBox),
      quantity_(new QSpinBox) {
    part_->setObjectName("ownedPart");
    part_->setPlaceholderText(tr("A part that you own: its name or number"));
    part_->setAccessibleName(part_->placeholderText());
    auto* completer = new QCompleter(suggestions_, this);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    part_->setCompleter(completer);
    colour_->setObjectName("ownedColour");
    colour_->setAccessibleName(tr("Colour"));
    colour_->hide();
    quantity_->setObjectName("ownedQuantity");
    quantity_->setAccessibleName(tr("Quantity"));
    quantity_->setToolTip(tr("How many, or how many metres of cord or chain"));
    quantity_->setRange(1, 999999);
    auto* add = new QPushButton(tr("Add"));
    add->setObjectName("addOwned");
    add->setToolTip(tr("Add these to your parts"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 4, 6, 4);
    row->addWidget(part_, 1);
    row->addWidget(colour_);
    row->addWidget(quantity_);
    row->addWidget(add);
    connect(part_, &QLineEdit::textEdited, this, &StockEntry::suggest);
    connect(part_, &QLineEdit::textChanged, this, &StockEntry::offerColours);
    connect(part_, &QLineEdit::returnPressed, quantity_, [this] { quantity_->setFocus(Qt::TabFocusReason); });
    connect(quantity_->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this, &StockEntry::enter);
    connect(add, &QPushButton::clicked, this, &StockEntry::enter);
}

void StockEntry::suggest(const QString& query) {
    constexpr std::size_t mostSuggestions = 30;
    found_ = searchTranslated(catalog_, query, PartSystem::Classic).entries;
    found_.resize(std::min(found_.size(), mostSuggestions));
    QStringList lines;
    for (const CatalogEntry& entry : found_)
        lines << tr("%1 (%2)").arg(translated(entry.name).simplified(), QString::fromStdString(entry.type.text()));
    suggestions_->setStringList(lines);
    offerColours();
}

const CatalogEntry* StockEntry::chosen() const {
    if (found_.empty() || part_->text().isEmpty())
        return nullptr;
    return &found_[std::max<qsizetype>(suggestions_->stringList().indexOf(part_->text()), 0)];
}

void StockEntry::offerColours() {
    const bool coloured = chosen() != nullptr && chosen()->system == PartSystem::LDraw;
    colour_->setVisible(coloured);
    if (!coloured || colour_->count() > 1)
        return;
    colour_->clear();
    colour_->addItem(tr("Any colour"));
    for (const auto& [code, named] : catalog_.library()->colours().named()) {
        colour_->addItem(QString::fromStdString(named.name));
        colour_->setItemData(colour_->count() - 1, toQt(named.colour), Qt::DecorationRole);
    }
}

void StockEntry::enter() {
    const CatalogEntry* entry = chosen();
    if (entry == nullptr) {
        Q_EMIT refused(Text::tr("Type the name or number of a part, such as “strip 11” or “37a”."));
        return;
    }
    quantity_->interpretText();
    Holding holding{.type = entry->type, .quantity = 1.0 * quantity_->value()};
    if (!colour_->isHidden() && colour_->currentIndex() > 0)
        holding.colour = fromQt(colour_->currentData(Qt::DecorationRole).value<QColor>());
    Q_EMIT entered(holding);
    part_->clear();
    part_->setFocus();
    quantity_->setValue(1);
}

} // namespace trunnion
