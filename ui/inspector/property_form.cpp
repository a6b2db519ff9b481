#include "ui/inspector/property_form.h"

#include "ui/widgets/mixed_check_box.h"
#include "ui/widgets/qt_types.h"

#include <QGridLayout>
#include <QLabel>

namespace trunnion {

PropertyForm::PropertyForm(Editor& editor, const std::vector<const PropertyDescriptor*>& properties)
    : editor_(editor), grid_(new QGridLayout(this)),
      applied_(editor.environment().applied.connect([this](const ChangeSet&) { refreshTimer_.start(0); })) {
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    grid_->setAlignment(Qt::AlignTop);
    for (const PropertyDescriptor* property : properties)
        addProperty(*property);
    refreshTimer_.setSingleShot(true);
    refreshTimer_.callOnTimeout(this, &PropertyForm::refresh);
    refresh();
}

void PropertyForm::inspect(const Selection& nodes) {
    nodes_ = nodes;
    refreshTimer_.start(0);
}

void PropertyForm::addRow(QWidget* label, QWidget* field) {
    const int row = grid_->rowCount();
    if (label == nullptr) {
        grid_->addWidget(field, row, 0, 1, 2);
        return;
    }
    grid_->addWidget(label, row, 0);
    grid_->addWidget(field, row, 1);
    labels_[field] = label;
}

void PropertyForm::setRowVisible(QWidget* field, bool visible) {
    field->setVisible(visible);
    labels_.at(field)->setVisible(visible);
}

void PropertyForm::addProperty(const PropertyDescriptor& property) {
    Row row{&property,
            editorFor(
                property, editor_,
                [this, &property](const std::optional<Value>& value) { perform(current().assign(property, value)); },
                [this, &property](int axis, double value) { perform(current().setComponent(property, axis, value)); })};
    QWidget* label = nullptr;
    const bool isNumeric =
        std::holds_alternative<double>(property.fallback) || std::holds_alternative<TorqueCurve>(property.fallback);
    if (property.optional && property.subject != Subject::Item && isNumeric) {
        label = row.toggle = new MixedCheckBox(translated(property.label));
        row.toggle->setObjectName(row.editor.widget->objectName() + ".on");
        connect(row.toggle, &QCheckBox::clicked, this, [this, &property](bool on) { toggle(property, on); });
    } else if (std::holds_alternative<Vec3>(property.fallback)) {
        label = new QLabel(tr("%1, m").arg(translated(property.label)));
    } else {
        label = new QLabel(translated(property.label));
    }
    label->setToolTip(row.editor.widget->toolTip());
    addRow(label, row.editor.widget);
    rows_.push_back(std::move(row));
}

void PropertyForm::toggle(const PropertyDescriptor& property, bool on) {
    Result<Edit> edit = on ? current().switchOn(property) : current().assign(property, {});
    if (edit)
        edit->mergeKey.clear();
    perform(std::move(edit));
}

void PropertyForm::perform(Result<Edit> edit) {
    editor_.perform(std::move(edit));
    refresh();
}

void PropertyForm::refresh() {
    refreshTimer_.stop();
    inspection_.emplace(editor_, nodes_);
    for (const Row& row : rows_) {
        const Reading reading = inspection_->read(*row.property);
        setRowVisible(row.editor.widget, reading.applies());
        if (!reading.applies())
            continue;
        row.editor.show(reading, *inspection_);
        if (row.toggle != nullptr)
            row.toggle->setValue(reading.isSet.agreed());
    }
    Q_EMIT refreshed();
}

} // namespace trunnion
