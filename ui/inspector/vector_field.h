#pragma once

#include "core/editor/inspection.h"

#include <QWidget>

namespace trunnion {

class AmountField;

/// Three numbers on a line, for X, Y and Z. Each field is named `name` with ".x", ".y" or ".z" after it.
class VectorField : public QWidget {
    Q_OBJECT

public:
    VectorField(const QString& label, const QString& name, Unit unit);

    [[nodiscard]] const std::array<AmountField*, 3>& fields() const { return fields_; }
    void setValues(std::span<const Consensus<double>, 3> values);

Q_SIGNALS:
    void edited(int axis, double value);

private:
    std::array<AmountField*, 3> fields_{};
};

} // namespace trunnion
