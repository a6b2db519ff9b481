#include "ui/inspector/property_form.h"

#include "ui/widgets/mixed_check_box.h"
#include "ui/widgets/qt_types.h"

#include <QFormLayout>
#include <QLabel>

namespace trunnion {

PropertyForm::PropertyForm(Editor& editor, const std::vector<const PropertyDescriptor*>& properties)
    : editor_(editor), form_(new QFormLayout(this)),
      applied_(editor.environment().applied.connect([this](const ChangeSet&) { refreshTimer_.start(0); })) {
    form_->setVerticalSpacing(4);
    form_->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    for (const PropertyDescriptor* property : properties)
        if (property->subject != Subject::Internal)
            addRow(*property);
    refreshTimer_.setSingleShot(true);
    refreshTimer_.callOnTimeout(this, &PropertyForm::refresh);
    refresh();
}

void PropertyForm::inspect(const Selection& nodes) {
    nodes_ = nodes;
    refreshTimer_.start(0);
}

void PropertyForm::addRow(const PropertyDescriptor& property) {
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

void PropertyForm::toggle(const PropertyDescriptor& property, bool on) {
    Result<Edit> edit = on ? inspection_->switchOn(property) : inspection_->assign(property, {});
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
        form_->setRowVisible(row.editor.widget, reading.applies());
        if (!reading.applies())
            continue;
        row.editor.show(reading, *inspection_);
        if (row.toggle != nullptr)
            row.toggle->setValue(reading.isSet.agreed());
    }
    Q_EMIT refreshed();
}

} // namespace trunnion
