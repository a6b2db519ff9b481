#include "core/lots/list_files.h"

#include "core/lots/csv.h"

#include <fmt/core.h>

namespace trunnion {
namespace {

std::string priceCell(std::optional<double> price) {
    return price ? csv::decimalCell(*price) : std::string();
}

} // namespace

std::string billAsCsv(const Bill& bill) {
    std::string text = "type,number,name,colour,colour_name,quantity,length_mm,mass_g,price,cost\n";
    for (const auto& [lot, price, cost, owned, toBuy] : bill)
        text += csv::lineOf(std::array{
            csv::textCell(lot.type().text()), csv::textCell(lot.number), csv::textCell(lot.definition->name.english()),
            toHex(lot.colour), csv::textCell(lot.colourName.english()), std::to_string(lot.quantity),
            lot.length > 0 ? fmt::format("{:.0f}", lot.length) : std::string(), fmt::format("{:.2f}", lot.mass.value),
            priceCell(price), csv::decimalCell(cost)});
    return text;
}

std::string stockAsCsv(const Stock& stock) {
    std::string text = "type,colour,quantity,price\n";
    for (const auto& [type, colour, quantity, price] : stock.holdings())
        text += csv::lineOf(
            std::array{csv::textCell(type.text()), colour ? toHex(*colour) : std::string(),
                       quantity == std::floor(quantity) ? fmt::format("{:.0f}", quantity) : csv::decimalCell(quantity),
                       priceCell(price)});
    return text;
}

} // namespace trunnion
