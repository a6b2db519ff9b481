#include "ui/inspector/inspector.h"

#include "ui/widgets/amount_field.h"
#include "ui/widgets/mixed_check_box.h"
#include "ui/widgets/note.h"
#include "ui/widgets/qt_types.h"

#include <QFormLayout>

namespace trunnion {

Inspector::Inspector(Editor& editor)
    : editor_(editor), form_(new QFormLayout(new QWidget)), title_(new QLabel), facts_(new Note),
      advice_(new Note(tr("Select a part to see and change its properties."))) {
    setObjectName("inspector");
    setWidget(form_->parentWidget());
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 34);
    form_->setContentsMargins(10, 8, 10, 8);
    form_->setVerticalSpacing(4);
    form_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    title_->setObjectName("inspectorTitle");
    title_->setTextFormat(Qt::PlainText);
    title_->setWordWrap(true);
    title_->setProperty("heading", true);
    facts_->setObjectName("inspectorFacts");
    facts_->setContentsMargins(0, 0, 0, 4);
    advice_->setContentsMargins(0, 12, 0, 0);
    form_->addRow(title_);
    form_->addRow(facts_);
    for (const PropertyDescriptor* property : allProperties()) {
        if (property->subject != Subject::Internal)
            addRow(*property);
        if (property == &property::name) {
            addCoordinates(tr("Position, mm"), "position", Unit::Millimetre);
            addCoordinates(tr("Rotation"), "rotation", Unit::Degree);
        }
    }
    form_->addRow(advice_);

    refreshTimer_.setSingleShot(true);
    refreshTimer_.callOnTimeout(this, &Inspector::refresh);
    subscriptions_ = {editor.selectionChanged.connect([this] { refreshTimer_.start(0); }),
                      editor.environment().applied.connect([this](const ChangeSet&) { refreshTimer_.start(0); })};
    refresh();
}

void Inspector::addRow(const PropertyDescriptor& property) {
    Row row{&property, editorFor(property, editor_, [this, &property](const std::optional<Value>& value) {
                perform(inspection_->assign(property, value));
            })};
    QWidget* label = nullptr;
    if (property.optional && std::holds_alternative<double>(property.fallback)) {
        label = row.toggle = new MixedCheckBox(translated(property.label));
        row.toggle->setObjectName(row.editor.widget->objectName() + ".on");
        connect(row.toggle, &QCheckBox::clicked, this, [this, &property](bool on) { toggle(property, on); });
    } else {
        label = new QLabel(translated(property.label));
    }
    label->setToolTip(row.editor.widget->toolTip());
    form_->addRow(label, row.editor.widget);
    rows_.push_back(std::move(row));
}

void Inspector::addCoordinates(const QString& label, const QString& name, Unit unit) {
    auto* holder = new QWidget;
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins({});
    line->setSpacing(3);
    for (const QChar axis : QString("xyz")) {
        auto* field = new AmountField(unit);
        field->setObjectName(name + '.' + axis);
        field->setAccessibleName(label + ' ' + axis.toUpper());
        field->setToolTip(axis.toUpper());
        field->setProperty("axis", QString(axis));
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        if (unit == Unit::Millimetre)
            field->hideUnit();
        connect(field, &AmountField::edited, this,
                [this, which = coordinates_.size()](double value) { perform(inspection_->setCoordinate(which, value)); });
        line->addWidget(field);
        coordinates_.push_back(field);
    }
    holder->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    form_->addRow(label, holder);
}

void Inspector::toggle(const PropertyDescriptor& property, bool on) {
    Value value = property.fallback;
    // No grip at all would let go of every part, so it starts as the whole shank.
    if (&property == &property::grip)
        for (const PartIndex part : inspection_->parts())
            if (const PartDefinition& bolt = *editor_.layout()[part].definition; bolt.isBolt())
                value = std::max(std::get<double>(value), bolt.sockets.front().length);
    perform((on ? inspection_->switchOn(property, value) : inspection_->assign(property, {})).map([](Edit edit) {
        edit.mergeKey.clear();
        return edit;
    }));
}

void Inspector::perform(Result<Edit> edit) {
    editor_.perform(std::move(edit));
    refresh();
}

void Inspector::refresh() {
    refreshTimer_.stop();
    inspection_.emplace(editor_);
    showHeading();
    for (const Row& row : rows_) {
        const Reading reading = inspection_->read(*row.property);
        form_->setRowVisible(row.editor.widget, reading.applies());
        if (!reading.applies())
            continue;
        row.editor.show(reading, *inspection_);
        if (row.toggle != nullptr)
            row.toggle->setValue(reading.isSet.agreed());
    }
    const auto coordinates = inspection_->coordinates();
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        form_->setRowVisible(coordinates_[i]->parentWidget(), coordinates[i].value.has_value());
        coordinates_[i]->setValue(coordinates[i].agreed());
        coordinates_[i]->setPitch(pitchOf(editor_, *inspection_));
        coordinates_[i]->setStep(i < 3 ? editor_.mode().moveStep : editor_.mode().turnStep.value);
    }
    form_->setRowVisible(advice_, editor_.selection().empty());
}

void Inspector::showHeading() {
    const PartIndices& parts = inspection_->parts();
    const Layout& layout = editor_.layout();
    Grams mass;
    for (const PartIndex part : parts)
        mass += layout[part].definition->mass.mass + layout[part].node->get(property::extraMass);
    const QString what = parts.size() == 1 && !editor_.selection().empty()
                             ? QString::fromStdString(layout[parts.front()].node->type.text())
                             : translated(Text::tr("%n part(s)", nullptr, static_cast<int>(parts.size())));
    title_->setText(translated(inspection_->title()));
    facts_->setText(tr("%1  ·  %2").arg(what, formatAmount(mass.value, Unit::Gram, mass.value < 1000 ? 2 : 0)));
}

} // namespace trunnion
