#pragma once

#include "core/lots/lots.h"

#include <QCoreApplication>

namespace trunnion {

/// How lots and their figures are written, on screen and on paper.
struct LotWords {
    Q_DECLARE_TR_FUNCTIONS(LotWords)

public:
    /// "No. 37a"; empty if it has none.
    static QString numberOf(const Lot& lot);
    static QString times(std::size_t count);
    /// "4×", or the length of what is cut to fit.
    static QString timesOf(const Lot& lot);
    /// Pieces, or metres of what is sold by length.
    static QString amount(const PartDefinition& part, double amount);
    static QString mass(Grams mass);
    /// In whatever currency the user's prices are.
    static QString money(double sum);
};

} // namespace trunnion
