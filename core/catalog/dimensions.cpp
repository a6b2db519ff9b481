#include "core/catalog/dimensions.h"

#include <algorithm>

namespace trunnion {
namespace {

constexpr double largestCoordinate = 5000;

Dimension counted(std::string_view key, Text label, double least, double most) {
    return {key, std::move(label), least, most, true};
}

} // namespace

const Dimension* dimensionNamed(std::string_view key) {
    static const std::vector<Dimension> all{
        counted("holes", Text::tr("Holes"), 1, 500),
        counted("rows", Text::tr("Rows"), 1, 500),
        counted("teeth", Text::tr("Teeth"), 6, 1000),
        counted("flats", Text::tr("Flats on the shaft"), 0, 6),
        {"length", Text::tr("Length"), 0.5, 5000},
        {"width", Text::tr("Width"), 0.5, 1000},
        {"thickness", Text::tr("Thickness"), 0.1, 100},
        {"diameter", Text::tr("Diameter"), 0.3, 1000},
        {"bore", Text::tr("Bore"), 1, 200},
        {"face", Text::tr("Face width"), 0.5, 200},
        {"module", Text::tr("Module"), 0.2, 10},
        {"stretch", Text::tr("Oversize factor"), 0.95, 1.05},
        {"boss", Text::tr("Boss length"), 0, 100},
        {"boss_diameter", Text::tr("Boss diameter"), 2, 200},
    };
    const auto found = std::ranges::find(all, key, &Dimension::key);
    return found == all.end() ? nullptr : &*found;
}

double Dimensions::number(std::string_view key, std::optional<double> otherwise) const {
    const Dimension& dimension = *dimensionNamed(key);
    const auto given = numbers_.find(key);
    if (given == numbers_.end() && !otherwise)
        throw BadPart{Text::tr("“%1” is missing.").arg(std::string(key))};
    const double value = given == numbers_.end() ? *otherwise : given->second;
    const bool inRange = value >= dimension.least && value <= dimension.most;
    if (given != numbers_.end() && (!inRange || (dimension.whole && value != std::floor(value))))
        throw BadPart{(dimension.whole ? Text::tr("%1 must be a whole number from %2 to %3.")
                                       : Text::tr("%1 must be from %2 to %3."))
                          .arg(dimension.label)
                          .arg(dimension.least)
                          .arg(dimension.most)};
    return used_[std::string(key)] = value;
}

int Dimensions::count(std::string_view key, std::optional<int> otherwise) const {
    return static_cast<int>(number(key, otherwise));
}

Dimensions::Rows Dimensions::table(std::string_view key, std::size_t needed, std::size_t columns,
                                   std::size_t fewest) const {
    usedTables_.emplace(key);
    const auto given = tables_.find(key);
    Rows rows = given == tables_.end() ? Rows() : given->second;
    if (rows.size() < fewest)
        throw BadPart{Text::tr("“%1” needs at least %2 rows.").arg(std::string(key)).arg(fewest)};
    for (std::vector<double>& row : rows) {
        if (row.size() < needed || row.size() > columns ||
            std::ranges::any_of(row, [](double value) { return std::abs(value) > largestCoordinate; }))
            throw BadPart{Text::tr("Each row of “%1” needs from %2 to %3 numbers, none beyond %4.")
                              .arg(std::string(key))
                              .arg(needed)
                              .arg(columns)
                              .arg(largestCoordinate)};
        row.resize(columns);
    }
    return rows;
}

std::optional<std::string> Dimensions::unused() const {
    for (const auto& [key, value] : numbers_)
        if (!used_.contains(key))
            return key;
    for (const auto& [key, rows] : tables_)
        if (!usedTables_.contains(key))
            return key;
    return std::nullopt;
}

} // namespace trunnion
