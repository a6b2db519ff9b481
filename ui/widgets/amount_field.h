#pragma once

#include "core/properties/amounts.h"
#include "ui/widgets/entry_field.h"

namespace trunnion {

/// A number with its unit as the user reads it, such as "12.7 mm".
QString formatAmount(double amount, Unit unit, int decimals = 4);

/// Where a number is typed. It takes units and sums, and the up and down keys step it.
class AmountField : public EntryField {
    Q_OBJECT

public:
    explicit AmountField(Unit unit, QWidget* parent = nullptr);

    /// Nothing while it is mixed.
    [[nodiscard]] std::optional<double> value() const { return value_; }
    /// Nothing shows "Mixed". It does not send edited().
    void setValue(std::optional<double> value);
    void setRange(double minimum, double maximum);
    void setStep(double step) { step_ = step; }
    /// The length of "1 hole".
    void setPitch(Millimetres pitch) { pitch_ = pitch; }
    /// For rows of narrow fields whose label names the unit.
    void hideUnit() { showsUnit_ = false; }
    /// With a hidden unit: a length is shown in metres, and one that is typed without a unit is in metres too.
    void setInMetres(bool inMetres) { inMetres_ = inMetres; }

Q_SIGNALS:
    void edited(double value);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Result<> take(const QString& typed);
    void adopt(double value);

    Unit unit_;
    std::optional<double> value_;
    double minimum_ = -1e9;
    double maximum_ = 1e9;
    double step_ = 1;
    Millimetres pitch_ = halfInch;
    bool showsUnit_ = true;
    bool inMetres_ = false;
};

} // namespace trunnion
