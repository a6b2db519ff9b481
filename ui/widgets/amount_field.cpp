#include "ui/widgets/amount_field.h"

#include "ui/widgets/translation.h"

#include <QKeyEvent>
#include <QLocale>

namespace trunnion {

QString formatAmount(double amount, Unit unit, int decimals) {
    const double scale = std::pow(10.0, decimals);
    const QString number =
        QString::number(std::round(amount * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest)
            .replace('.', QLocale().decimalPoint());
    const bool spaced = unit != Unit::None && unit != Unit::Degree;
    return number + (spaced ? " " : "") + translatedUnit(symbolOf(unit));
}

AmountField::AmountField(Unit unit, QWidget* parent)
    : EntryField([this](const QString& typed) { return take(typed); }, parent), unit_(unit) {}

void AmountField::setValue(std::optional<double> value) {
    value_ = value;
    if (value)
        display(formatAmount(inMetres_ ? *value / 1000 : *value, showsUnit_ ? unit_ : Unit::None));
    else
        setMixed();
}

void AmountField::setRange(double minimum, double maximum) {
    minimum_ = minimum;
    maximum_ = maximum;
}

void AmountField::keyPressEvent(QKeyEvent* event) {
    if (value_ && (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down))
        adopt(std::clamp(*value_ + (event->key() == Qt::Key_Up ? step_ : -step_), minimum_, maximum_));
    else
        EntryField::keyPressEvent(event);
}

Result<> AmountField::take(const QString& typed) {
    const Result<double> bare = parseAmount(typed.toStdString(), Unit::None);
    const Result<double> amount = inMetres_ && bare ? *bare * 1000 : parseAmount(typed.toStdString(), unit_, pitch_);
    return amount.and_then([this](double value) -> Result<> {
        if (value < minimum_ || value > maximum_)
            return refuse(Text::tr("It must be between %1 and %2.")
                              .arg(formatAmount(minimum_, unit_).toStdString())
                              .arg(formatAmount(maximum_, unit_).toStdString()));
        adopt(value);
        return {};
    });
}

void AmountField::adopt(double value) {
    // Sums leave noise in the last digits, which would otherwise reach the file.
    const double tidy = QString::number(value, 'g', 12).toDouble();
    setValue(tidy);
    Q_EMIT edited(tidy);
}

} // namespace trunnion
