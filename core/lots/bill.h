#pragma once

#include "core/assembly/document.h"
#include "core/lots/lots.h"
#include "core/lots/stock.h"

namespace trunnion {

/// A lot, set against what the user owns. Amounts are those of Lot::amount().
struct BillLine {
    Lot lot;
    std::optional<double> price; ///< The user's, for one piece or metre.
    double cost = 0;             ///< At that price, or else what its material is worth.
    double owned = 0;            ///< In this colour, and in any.
    double toBuy = 0;
};

using Bill = std::vector<BillLine>;

/// Everything in the model, hidden or not.
Bill billOf(const Document& document, const Stock& stock);

/// The lines that are short, each cut down to what is missing.
Bill shortageOf(const Bill& bill);

struct BillTotals {
    int pieces = 0;
    Grams mass;
    double cost = 0;
};
BillTotals totalsOf(const Bill& bill);

/// The holding that stands for a lot. Only LDraw parts are told apart by colour: metal ones can be painted.
Holding holdingFor(const Stock& stock, const Lot& lot);

} // namespace trunnion
