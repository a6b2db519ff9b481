#include "ui/lots/lot_words.h"

namespace trunnion {

QString LotWords::numberOf(const Lot& lot) {
    return lot.number.empty() ? QString() : tr("No. %1").arg(QString::fromStdString(lot.number));
}

QString LotWords::times(std::size_t count) {
    return tr("%L1×").arg(count);
}

QString LotWords::timesOf(const Lot& lot) {
    return isSoldByLength(*lot.definition) ? amount(*lot.definition, lot.amount()) : times(lot.quantity);
}

QString LotWords::amount(const PartDefinition& part, double amount) {
    return isSoldByLength(part) ? tr("%L1 m").arg(std::ceil(amount * 100 - 1e-6) / 100 + 0.0, 0, 'f', 2)
                                : QLocale().toString(amount, 'f', 0);
}

QString LotWords::mass(Grams mass) {
    return mass.value < 1000 ? tr("%L1 g").arg(mass.value, 0, 'f', 1) : tr("%L1 kg").arg(mass.value / 1000, 0, 'f', 2);
}

QString LotWords::money(double sum) {
    return QLocale().toString(sum, 'f', 2);
}

} // namespace trunnion
