#include "ui/inspector/inspector.h"

#include "ui/widgets/amount_field.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QBoxLayout>

namespace trunnion {

Inspector::Inspector(Editor& editor)
    : editor_(editor), properties_(new PropertyForm(editor, {})), title_(new QLabel), facts_(new Note),
      advice_(new Note(tr("Select a part to see and change its properties."))),
      type_(new EntryField([this](const QString& typed) { return changeType(typed); })),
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
    properties_->addRow(new QLabel(tr("Position, mm")), coordinateFields(tr("Position"), "position", Unit::Millimetre));
    properties_->addRow(new QLabel(tr("Rotation")), coordinateFields(tr("Rotation"), "rotation", Unit::Degree));
    for (const PropertyDescriptor* property : allProperties())
        if (property != &property::name && property->subject != Subject::Internal)
            properties_->addProperty(*property);
    properties_->addRow(nullptr, advice_);
}

QWidget* Inspector::coordinateFields(const QString& label, const QString& name, Unit unit) {
    auto* holder = new QWidget;
    holder->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins({});
    line->setSpacing(3);
    for (const QChar axis : QString("xyz")) {
        auto* field = new AmountField(unit);
        field->setObjectName(name + '.' + axis);
        field->setAccessibleName(label + ' ' + axis.toUpper());
        field->setToolTip(field->accessibleName());
        field->setProperty("axis", QString(axis));
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        if (unit == Unit::Millimetre)
            field->hideUnit();
        connect(field, &AmountField::edited, this, [this, which = coordinates_.size()](double value) {
            properties_->perform(properties_->inspection().setCoordinate(which, value));
        });
        line->addWidget(field);
        coordinates_.push_back(field);
    }
    return holder;
}

Result<> Inspector::changeType(const QString& typed) {
    return properties_->inspection().setType(PartType(folded(typed.toStdString()))).map([this](Edit edit) {
        properties_->perform(std::move(edit));
    });
}

void Inspector::showIdentity() {
    const Inspection& inspection = properties_->inspection();
    const double mass = inspection.mass().value;
    title_->setText(translated(inspection.title()));
    facts_->setText(tr("%1  ·  %2")
                        .arg(translated(Text::tr("%n part(s)", nullptr, static_cast<int>(inspection.parts().size()))),
                             formatAmount(mass, Unit::Gram, mass < 1000 ? 2 : 0)));
    const Consensus<PartType> type = inspection.type();
    properties_->setRowVisible(type_, type.value.has_value());
    if (type.agreed())
        type_->display(QString::fromStdString(type.value->text()));
    else
        type_->setMixed();
    advice_->setVisible(editor_.selection().empty());
}

void Inspector::showCoordinates() {
    const auto coordinates = properties_->inspection().coordinates();
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        properties_->setRowVisible(coordinates_[i]->parentWidget(), coordinates[i].value.has_value());
        coordinates_[i]->setValue(coordinates[i].agreed());
        coordinates_[i]->setPitch(properties_->inspection().pitch());
        coordinates_[i]->setStep(i < 3 ? editor_.mode().moveStep : editor_.mode().turnStep.value);
    }
}

} // namespace trunnion
