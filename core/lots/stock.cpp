#include "core/lots/stock.h"

namespace trunnion {

void Stock::set(const Holding& holding) {
    auto& colours = holdings_[holding.type];
    colours[holding.colour] = holding;
    if (holding.quantity <= 0 && !holding.price)
        colours.erase(holding.colour);
    if (colours.empty())
        holdings_.erase(holding.type);
}

void Stock::add(Holding holding) {
    const Holding held = holdingOf(holding.type, holding.colour);
    holding.quantity += held.quantity;
    holding.price = holding.price ? holding.price : held.price;
    set(holding);
}

Holding Stock::holdingOf(const PartType& type, std::optional<Colour> colour) const {
    if (const auto colours = holdings_.find(type); colours != holdings_.end())
        if (const auto holding = colours->second.find(colour); holding != colours->second.end())
            return holding->second;
    return {type, colour};
}

std::vector<Holding> Stock::holdings() const {
    std::vector<Holding> all;
    for (const auto& [type, colours] : holdings_)
        for (const auto& [colour, holding] : colours)
            all.push_back(holding);
    return all;
}

bool Stock::ownsAny() const {
    return std::ranges::any_of(holdings_, [this](const auto& entry) { return quantityOf(entry.first) > 0; });
}

double Stock::quantityOf(const PartType& type) const {
    double quantity = 0;
    if (const auto colours = holdings_.find(type); colours != holdings_.end())
        for (const auto& [colour, holding] : colours->second)
            quantity += holding.quantity;
    return quantity;
}

std::optional<double> Stock::priceOf(const PartType& type, Colour colour) const {
    const std::optional<double> exact = holdingOf(type, colour).price;
    return exact ? exact : holdingOf(type, std::nullopt).price;
}

void MyParts::replace(Stock stock) {
    if (stock == stock_)
        return;
    stock_ = std::move(stock);
    changed();
}

} // namespace trunnion
