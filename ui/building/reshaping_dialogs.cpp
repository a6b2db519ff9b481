#include "core/model/node_properties.h"
#include "core/operations/reshaping.h"
#include "ui/building/dialogs.h"
#include "ui/palette/translated_search.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QListWidget>

namespace trunnion {
namespace {

/// The last selected part that passes `wanted`, or null.
const PlacedPart* lastSelected(const Editor& editor, bool (*wanted)(const PartDefinition&)) {
    const PlacedPart* found = nullptr;
    for (const PartIndex part : ownParts(editor.bench(), editor.selection().ids()))
        if (wanted(*editor.layout()[part].definition))
            found = &editor.layout()[part];
    return found;
}

class ChangeTypeDialog final : public OperationDialog {
    Q_OBJECT

public:
    ChangeTypeDialog(Editor& editor, QWidget* parent)
        : OperationDialog(editor, tr("Change Length or Type"), parent), search_(new QLineEdit), list_(new QListWidget) {
        const PlacedPart* part = lastSelected(editor, [](const PartDefinition& shape) { return !shape.isBolt(); });
        if (part == nullptr)
            part = lastSelected(editor, [](const PartDefinition&) { return true; });
        shape_ = part == nullptr ? nullptr : part->definition;

        search_->setObjectName("search");
        search_->setPlaceholderText(tr("Name, number, or “strip 13”"));
        search_->setClearButtonEnabled(true);
        search_->installEventFilter(this);
        list_->setObjectName("types");
        list_->setAccessibleName(tr("Parts"));
        list_->setMinimumHeight(240);
        form()->addRow(search_);
        form()->addRow(list_);
        list();
        connect(search_, &QLineEdit::textChanged, this, &ChangeTypeDialog::list);
        connect(list_, &QListWidget::currentRowChanged, this, &ChangeTypeDialog::refresh);
        connect(list_, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
        search_->setFocus();
    }

private:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        return (key == Qt::Key_Up || key == Qt::Key_Down) && QApplication::sendEvent(list_, event);
    }

    /// What the search finds; with none, the sizes of the part's family.
    [[nodiscard]] SearchResult offered() const {
        const Catalog& catalog = editor().document().catalog();
        const QString query = search_->text().trimmed();
        if (query.isEmpty())
            return {shape_ == nullptr || shape_->missing ? catalog.entries() : catalog.sizesOf(*shape_)};
        return searchTranslated(catalog, query, shape_ == nullptr ? PartSystem::Classic : shape_->system);
    }

    static QString textOf(const CatalogEntry& entry) {
        const QString name = translated(entry.name);
        return entry.number.empty() ? name : tr("%1 (no. %2)").arg(name, QString::fromStdString(entry.number));
    }

    void list() {
        found_ = offered();
        const std::vector<CatalogEntry>& entries = found_.entries;
        const auto own = std::ranges::find(entries, shape_ == nullptr ? PartType() : shape_->type, &CatalogEntry::type);
        {
            const QSignalBlocker quiet(list_);
            list_->clear();
            for (const CatalogEntry& entry : entries)
                list_->addItem(textOf(entry));
            const bool showsOwn = own != entries.end() && search_->text().isEmpty();
            list_->setCurrentRow(showsOwn ? static_cast<int>(own - entries.begin()) : 0);
        }
        if (isVisible())
            refresh();
    }

    [[nodiscard]] Operation operation() const override {
        const int row = list_->currentRow();
        const Text why =
            found_.problem.empty() ? Text::tr("No part has that name or number. Try fewer words.") : found_.problem;
        const Result<PartType> type = row < 0 ? refuse(why) : Result<PartType>(found_.entries.at(row).type);
        return [type](const Bench& bench, const NodeIds& ids) {
            return type.and_then([&](const PartType& chosen) { return changeType(bench, ids, chosen); });
        };
    }
    /// Fitting a part among its bolts takes as long as copying ten.
    [[nodiscard]] double multiple() const override { return 10; }

    const PartDefinition* shape_ = nullptr;
    QLineEdit* search_;
    QListWidget* list_;
    SearchResult found_;
};

class BendDialog final : public OperationDialog {
    Q_OBJECT

public:
    BendDialog(Editor& editor, QWidget* parent)
        : OperationDialog(editor, tr("Bend"), parent), other_(new QCheckBox(tr("The &other way"))) {
        const PlacedPart* part = lastSelected(editor, [](const PartDefinition& shape) { return shape.bendable; });
        const Millimetres present = part == nullptr ? 0 : part->node->get(property::bendRadius);
        const Millimetres tightest = part == nullptr ? 0 : part->definition->tightestBend;
        // Four times the radius of a full circle makes a quarter of one.
        const Millimetres quarter = std::ceil(4 * tightest / pitch()) * pitch();
        radius_ = newAmount("radius", Unit::Millimetre, present == 0 ? quarter : std::abs(present));
        radius_->setRange(0, property::bendRadius.maximum);
        other_->setObjectName("otherWay");
        other_->setChecked(present < 0);
        connect(other_, &QCheckBox::toggled, this, &BendDialog::refresh);
        form()->addRow(tr("&Radius"), radius_);
        form()->addRow({}, other_);
        form()->addRow(new Note(tr("A bolted hole stays where it is. A radius of 0 flattens the part.")));
        radius_->setFocus();
    }

private:
    [[nodiscard]] Operation operation() const override {
        const Millimetres radius = other_->isChecked() ? 0 - *radius_->value() : *radius_->value();
        return [radius](const Bench& bench, const NodeIds& ids) { return bendParts(bench, ids, radius); };
    }
    [[nodiscard]] double multiple() const override { return 10; }

    AmountField* radius_ = nullptr;
    QCheckBox* other_;
};

} // namespace

OperationDialog* newChangeTypeDialog(Editor& editor, QWidget* parent) {
    return new ChangeTypeDialog(editor, parent);
}

OperationDialog* newBendDialog(Editor& editor, QWidget* parent) {
    return new BendDialog(editor, parent);
}

} // namespace trunnion

#include "reshaping_dialogs.moc"
