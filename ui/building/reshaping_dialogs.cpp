#include "core/model/node_properties.h"
#include "core/operations/reshaping.h"
#include "ui/building/dialogs.h"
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
        search_->setPlaceholderText(tr("A name, a number, or a type such as strip.13"));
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

    /// A type that was typed in full, then whatever has all the words; with none, the sizes of the part's family.
    [[nodiscard]] std::vector<CatalogEntry> offered() const {
        const Catalog& catalog = editor().document().catalog();
        const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
        if (words.empty())
            return shape_ == nullptr || shape_->missing ? catalog.entries() : catalog.sizesOf(*shape_);
        std::vector<CatalogEntry> entries;
        const PartType typed(words.front().toLower().toStdString());
        if (const auto part = catalog.find(typed); words.size() == 1 && (!part || !(*part)->missing))
            if (part || words.front().contains('.'))
                entries.push_back(part ? catalog.entryFor(**part) : CatalogEntry{typed, fromQt(words.front())});
        for (const CatalogEntry& entry : catalog.entries()) {
            const QString text = textOf(entry) + ' ' + QString::fromStdString(entry.type.text());
            const auto isIn = [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); };
            if (entry.type != typed && std::ranges::all_of(words, isIn))
                entries.push_back(entry);
        }
        return entries;
    }

    static QString textOf(const CatalogEntry& entry) {
        const QString name = translated(entry.name);
        return entry.number.empty() ? name : tr("%1 (no. %2)").arg(name, QString::fromStdString(entry.number));
    }

    void list() {
        entries_ = offered();
        const auto same =
            std::ranges::find(entries_, shape_ == nullptr ? PartType() : shape_->type, &CatalogEntry::type);
        {
            const QSignalBlocker quiet(list_);
            list_->clear();
            for (const CatalogEntry& entry : entries_)
                list_->addItem(textOf(entry));
            const bool showsOwn = same != entries_.end() && search_->text().isEmpty();
            list_->setCurrentRow(showsOwn ? static_cast<int>(same - entries_.begin()) : 0);
        }
        if (isVisible())
            refresh();
    }

    [[nodiscard]] Operation operation() const override {
        const int row = list_->currentRow();
        const PartType type = row < 0 ? PartType(search_->text().toStdString()) : entries_.at(row).type;
        return [type](const Bench& bench, const NodeIds& ids) { return changeType(bench, ids, type); };
    }
    /// Fitting a part among its bolts takes as long as copying ten.
    [[nodiscard]] double multiple() const override { return 10; }

    const PartDefinition* shape_ = nullptr;
    QLineEdit* search_;
    QListWidget* list_;
    std::vector<CatalogEntry> entries_;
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
