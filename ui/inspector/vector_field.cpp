#include "ui/inspector/vector_field.h"

#include "ui/widgets/amount_field.h"

#include <QBoxLayout>

namespace trunnion {

VectorField::VectorField(const QString& label, const QString& name, Unit unit) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins({});
    line->setSpacing(3);
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter(QChar('x' + axis));
        auto* field = fields_[axis] = new AmountField(unit);
        field->setObjectName(name + '.' + letter);
        field->setAccessibleName(label + ' ' + letter.toUpper());
        field->setToolTip(field->accessibleName());
        field->setProperty("axis", letter);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        if (unit == Unit::Millimetre)
            field->hideUnit();
        connect(field, &AmountField::edited, this, [this, axis](double value) { Q_EMIT edited(axis, value); });
        line->addWidget(field);
    }
}

void VectorField::setValues(std::span<const Consensus<double>, 3> values) {
    for (std::size_t axis = 0; axis < values.size(); ++axis)
        fields_[axis]->setValue(values[axis].agreed());
}

} // namespace trunnion
