#include "ui/own_parts/family_page.h"

#include "ui/widgets/amount_field.h"
#include "ui/widgets/qt_types.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>

namespace trunnion {

FamilyPage::FamilyPage(const Catalog& catalog, const PartType& start)
    : catalog_(catalog), models_(new QComboBox), form_(new QFormLayout(this)) {
    const auto offer = [&](const CatalogEntry& entry) {
        models_->addItem(tr("%1 (%2)").arg(translated(entry.name), translated(factsOf(entry.system).name)),
                         QString::fromStdString(entry.type.text()));
    };
    std::ranges::for_each(catalog.entries(), offer);
    const QString wanted = QString::fromStdString(start.text());
    if (const auto part = catalog.find(start); part && !(*part)->missing && models_->findData(wanted) < 0)
        offer(catalog.entryFor(**part));

    models_->setObjectName("ownPart.model");
    models_->setEditable(true);
    models_->setInsertPolicy(QComboBox::NoInsert);
    models_->completer()->setFilterMode(Qt::MatchContains);
    models_->completer()->setCompletionMode(QCompleter::PopupCompletion);
    models_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    models_->setMinimumContentsLength(30);
    models_->setCurrentIndex(std::max(0, models_->findData(wanted)));
    form_->addRow(tr("Start from"), models_);

    const auto follow = [this] { startFrom(PartType(models_->currentData().toString().toStdString())); };
    connect(models_, &QComboBox::currentIndexChanged, this, follow);
    follow();
}

RawJson FamilyPage::recipe(const OwnPart& own) const {
    return variantRecipe(own, catalog_, *model_, changes_);
}

void FamilyPage::startFrom(const PartType& type) {
    model_ = catalog_.find(type).value_or(model_);
    changes_.clear();
    while (form_->rowCount() > 1)
        form_->removeRow(1);
    for (const DimensionValue& value : dimensionsOf(catalog_, *model_))
        form_->addRow(translated(value.dimension->label), editorFor(value));
    models_->lineEdit()->setCursorPosition(0);
    Q_EMIT modelChanged();
}

QWidget* FamilyPage::editorFor(const DimensionValue& start) {
    const Dimension* dimension = start.dimension;
    const QString name = "ownPart." + QString::fromStdString(std::string(dimension->key));
    if (dimension->measure == DimensionKind::Switch) {
        auto* box = new QCheckBox;
        box->setObjectName(name);
        box->setChecked(start.value != 0);
        connect(box, &QCheckBox::toggled, this, [=, this](bool on) { change(dimension, on ? 1 : 0); });
        return box;
    }
    const bool isLength = dimension->measure == DimensionKind::Length;
    auto* field = new AmountField(isLength                                     ? Unit::Millimetre
                                  : dimension->measure == DimensionKind::Angle ? Unit::Degree
                                                                               : Unit::None);
    field->setObjectName(name);
    field->setRange(dimension->least, dimension->most);
    field->setPitch(factsOf(model_->system).pitch);
    field->setValue(start.value);
    connect(field, &AmountField::edited, this, [=, this](double value) { change(dimension, value); });
    return field;
}

void FamilyPage::change(const Dimension* dimension, double value) {
    changes_.push_back({dimension, value});
    Q_EMIT changed();
}

} // namespace trunnion
