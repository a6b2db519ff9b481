#include "core/lots/bill.h"

#include "core/model/material_properties.h"
#include "core/site/part_materials.h"

namespace trunnion {
namespace {

/// The parts of a lot may be made of different things.
double worthOf(const Lot& lot, const Layout& layout, const site::Definitions& definitions) {
    std::map<std::string, double> densityOfItem;
    double whole = 0;
    for (const PartIndex index : lot.parts) {
        const Properties& properties = layout[index].node->properties;
        const double density =
            properties.find(property::materialDensity).value_or(factsOf(lot.definition->material).density * 1e6);
        densityOfItem[properties.get(property::materialItem)] += density;
        whole += density;
    }
    double worth = 0;
    for (const auto& [item, density] : densityOfItem)
        worth +=
            lot.mass.value * density / whole * site::valuePerGram(definitions, ItemId(item), lot.definition->material);
    return worth;
}

} // namespace

Bill billOf(const Document& document, const Stock& stock) {
    const Layout& layout = document.layout();
    const auto definitions = site::definitionsOf(document.environment());
    std::unordered_map<PartType, double> inAnyColour; // What the lots so far have left of it.
    Bill bill;
    for (Lot& lot : lotsOf(document, layout.all())) {
        const double exact = stock.holdingOf(lot.type(), lot.colour).quantity;
        const double any = stock.holdingOf(lot.type(), std::nullopt).quantity;
        double& left = inAnyColour.try_emplace(lot.type(), any).first->second;
        const double wanting = std::max(lot.amount() - exact, 0.0);
        const double drawn = std::min(wanting, left);
        left -= drawn;

        BillLine line{.price = stock.priceOf(lot.type(), lot.colour),
                      .owned = exact + any,
                      .toBuy = std::round((wanting - drawn) * 1000) / 1000};
        line.cost = line.price ? *line.price * lot.amount()
                               : worthOf(lot, layout, definitions ? *definitions : site::builtInDefinitions());
        line.lot = std::move(lot);
        bill.push_back(std::move(line));
    }
    return bill;
}

Bill shortageOf(const Bill& bill) {
    Bill shortage;
    for (const BillLine& whole : bill) {
        if (whole.toBuy <= 0)
            continue;
        BillLine& line = shortage.emplace_back(whole);
        const double share = whole.toBuy / whole.lot.amount();
        line.lot.quantity = isSoldByLength(*line.lot.definition) ? 1 : static_cast<int>(std::ceil(whole.toBuy));
        line.lot.length = std::round(line.lot.length * share);
        line.lot.mass = line.lot.mass * share;
        line.cost *= share;
    }
    return shortage;
}

BillTotals totalsOf(const Bill& bill) {
    BillTotals totals;
    for (const BillLine& line : bill) {
        totals.pieces += line.lot.quantity;
        totals.mass += line.lot.mass;
        totals.cost += line.cost;
    }
    return totals;
}

Holding holdingFor(const Stock& stock, const Lot& lot) {
    const bool byColour = lot.definition->system == PartSystem::LDraw;
    return stock.holdingOf(lot.type(), byColour ? std::optional(lot.colour) : std::nullopt);
}

} // namespace trunnion
