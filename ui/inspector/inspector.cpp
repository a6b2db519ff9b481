#include "ui/inspector/inspector.h"

#include "core/catalog/item_facts.h"
#include "ui/inspector/vector_field.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QBoxLayout>

namespace trunnion {
namespace {

QString factsAbout(const Inspection& inspection) {
    const std::optional<PartType> type = inspection.type().agreed();
    if (const auto kind = type ? itemKindOf(*type) : std::nullopt)
        return translated(factsOf(*kind).note);
    if (inspection.isFlexible()) {
        const Result<Route> route = inspection.onlyRoute();
        return translated(route ? measurementsOf(*route) : route.error());
    }
    const int items = static_cast<int>(inspection.itemCount());
    const double mass = inspection.mass().value;
    QStringList facts;
    if (!inspection.onlyItems() && !inspection.parts().empty())
        facts << translated(Text::tr("%n part(s)", nullptr, static_cast<int>(inspection.partCount())))
              << formatAmount(mass, Unit::Gram, mass < 1000 ? 2 : 0);
    if (items > 0)
        facts << translated(Text::tr("%n scene item(s)", nullptr, items));
    return facts.join("  ·  ");
}

} // namespace

Inspector::Inspector(Editor& editor)
    : editor_(editor), properties_(new PropertyForm(editor, {})), title_(new QLabel), facts_(new Note),
      advice_(new Note(tr("Select a part to see and change its properties."))),
      type_(new EntryField([this](const QString& typed) { return changeType(typed); })), positionLabel_(new QLabel),
      position_(new VectorField(tr("Position"), "position", Unit::Millimetre)),
      rotation_(new VectorField(tr("Rotation"), "rotation", Unit::Degree)),
      selectionChanged_(editor.selectionChanged.connect([this] { properties_->inspect(editor_.selection()); })) {
    setObjectName("inspector");
    setWidget(properties_);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 34);
    title_->setObjectName("inspectorTitle");
    title_->setTextFormat(Qt::PlainText);
    title_->setWordWrap(true);
    title_->setProperty("heading", true);
    facts_->setObjectName("inspectorFacts");
    facts_->setContentsMargins(0, 0, 0, 4);
    advice_->setContentsMargins(0, 12, 0, 0);
    type_->setObjectName("type");
    type_->setAccessibleName(tr("Type"));
    type_->setToolTip(plainToolTip(tr("Type another, such as strip.9, to change the part where it stands.")));

    addRows();

    for (VectorField* line : {position_, rotation_})
        connect(line, &VectorField::edited, this, [this, first = line == position_ ? 0 : 3](int axis, double value) {
            properties_->perform(properties_->current().setCoordinate(first + axis, value));
        });
    connect(properties_, &PropertyForm::refreshed, this, &Inspector::showIdentity);
    connect(properties_, &PropertyForm::refreshed, this, &Inspector::showCoordinates);
    properties_->inspect(editor.selection());
}

void Inspector::addRows() {
    properties_->layout()->setContentsMargins(10, 8, 10, 8);
    properties_->addRow(nullptr, title_);
    properties_->addRow(nullptr, facts_);
    properties_->addProperty(property::name);
    properties_->addRow(new QLabel(tr("Type")), type_);
    properties_->addRow(positionLabel_, position_);
    properties_->addRow(new QLabel(tr("Rotation")), rotation_);
    for (const PropertyDescriptor* property : allProperties())
        if (property != &property::name && property->subject != Subject::Internal)
            properties_->addProperty(*property);
    properties_->addRow(nullptr, advice_);
}

Result<> Inspector::changeType(const QString& typed) {
    return properties_->current().setType(PartType(folded(typed.toStdString()))).map([this](Edit edit) {
        properties_->perform(std::move(edit));
    });
}

void Inspector::showIdentity() {
    const Inspection& inspection = properties_->inspection();
    title_->setText(translated(inspection.title()));
    facts_->setText(factsAbout(inspection));
    const Consensus<PartType> type = inspection.type();
    properties_->setRowVisible(type_, type.value.has_value());
    if (type.agreed())
        type_->display(QString::fromStdString(type.value->text()));
    else
        type_->setMixed();
    advice_->setVisible(editor_.selection().empty());
}

void Inspector::showCoordinates() {
    const Inspection& inspection = properties_->inspection();
    const bool inMetres = inspection.onlyItems();
    positionLabel_->setText(inMetres ? tr("Position, m") : tr("Position, mm"));
    for (AmountField* field : position_->fields()) {
        field->setInMetres(inMetres);
        field->setPitch(inspection.pitch());
        field->setStep(inMetres ? 100 : editor_.mode().moveStep);
    }
    for (AmountField* field : rotation_->fields())
        field->setStep(editor_.mode().turnStep.value);
    const auto coordinates = inspection.coordinates();
    position_->setValues(std::span(coordinates).first<3>());
    rotation_->setValues(std::span(coordinates).last<3>());
    for (VectorField* line : {position_, rotation_})
        properties_->setRowVisible(line, coordinates.front().value.has_value());
}

} // namespace trunnion
