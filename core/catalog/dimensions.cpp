#include "core/catalog/dimensions.h"

#include <algorithm>

namespace trunnion {
namespace {

Dimension counted(std::string_view key, Text label, double least, double most) {
    return {key, std::move(label), least, most, DimensionKind::Count};
}

Dimension switched(std::string_view key, Text label) {
    return {key, std::move(label), 0, 1, DimensionKind::Switch};
}

} // namespace

const Dimension* dimensionNamed(std::string_view key) {
    static const std::vector<Dimension> all{
        counted("holes", Text::tr("Holes"), 1, 500),
        counted("rows", Text::tr("Rows"), 1, 500),
        counted("bores", Text::tr("Large holes"), 1, 60),
        counted("ends", Text::tr("Folded ends"), 0, 2),
        counted("end_holes", Text::tr("Holes up each end"), 1, 20),
        counted("sides", Text::tr("Folded sides"), 0, 2),
        counted("side_holes", Text::tr("Holes up each side"), 1, 20),
        counted("lip", Text::tr("Holes in each foot"), 0, 20),
        counted("teeth", Text::tr("Teeth"), 6, 1000),
        counted("inner_teeth", Text::tr("Inner teeth"), 20, 1000),
        counted("mate", Text::tr("Teeth of its mate"), 6, 1000),
        counted("flats", Text::tr("Flats on the shaft"), 0, 6),
        counted("corners", Text::tr("Corners"), 0, 12),
        counted("spokes", Text::tr("Spokes"), 0, 24),
        counted("dogs", Text::tr("Dogs"), 1, 12),
        counted("starts", Text::tr("Starts"), 1, 8),
        counted("turns", Text::tr("Turns"), 1, 200),
        counted("treads", Text::tr("Tread blocks"), 0, 100),
        switched("reversed", Text::tr("Second end folded down")),
        switched("edges_only", Text::tr("Holes only round the edge")),
        switched("grips", Text::tr("Grips its shaft")),
        switched("hub", Text::tr("Has a bore")),
        switched("seat", Text::tr("Fits a tyre")),
        switched("head", Text::tr("Has a head")),
        switched("nuts", Text::tr("Has nuts")),
        switched("hollow", Text::tr("Hollow")),
        switched("solid", Text::tr("Collides")),
        counted("winding", Text::tr("Turns on one winding"), 1, 1e6),
        {"rpm", Text::tr("Speed, rpm"), 0.01, 1e5, DimensionKind::Ratio},
        {"length", Text::tr("Length"), 0.1, 5000},
        {"width", Text::tr("Width"), 0.5, 1000},
        {"thickness", Text::tr("Thickness"), 0.1, 500},
        {"diameter", Text::tr("Diameter"), 0.3, 1000},
        {"inner_diameter", Text::tr("Inner diameter"), 0, 1000},
        {"radius", Text::tr("Radius"), 10, 2000},
        {"corner", Text::tr("Corner radius"), 0, 100},
        {"margin", Text::tr("Margin"), 1, 100},
        {"reach", Text::tr("From a hole to the fold"), 3, 50},
        {"rim", Text::tr("Rim"), 0, 100},
        {"slot", Text::tr("Play in each slot"), 0, 100},
        {"row_slot", Text::tr("Play in the last row"), 0, 100},
        {"thread", Text::tr("Thread pitch"), 0.3, 30},
        {"throw", Text::tr("Throw"), 0.5, 100},
        {"angle", Text::tr("Angle"), 5, 180, DimensionKind::Angle},
        {"helix", Text::tr("Helix angle"), 5, 60, DimensionKind::Angle},
        {"bore", Text::tr("Bore"), 1, 200},
        {"face", Text::tr("Face width"), 0.5, 200},
        {"module", Text::tr("Module"), 0.2, 10},
        {"chain", Text::tr("Chain pitch"), 2, 30},
        {"stretch", Text::tr("Oversize factor"), 0.95, 1.05, DimensionKind::Ratio},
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
        throw BadPart{Text::tr("“%1” is missing. Add it.").arg(std::string(key))};
    const double value = given == numbers_.end() ? *otherwise : given->second;
    const bool whole = dimension.measure == DimensionKind::Count || dimension.measure == DimensionKind::Switch;
    const bool inRange = value >= dimension.least && value <= dimension.most;
    if (given != numbers_.end() && (!inRange || (whole && value != std::floor(value))))
        throw BadPart{
            (whole ? Text::tr("%1 must be a whole number from %2 to %3.") : Text::tr("%1 must be from %2 to %3."))
                .arg(dimension.label)
                .arg(dimension.least)
                .arg(dimension.most)};
    return used_[std::string(key)] = value;
}

int Dimensions::count(std::string_view key, std::optional<int> otherwise) const {
    return static_cast<int>(number(key, otherwise));
}

Dimensions::Rows Dimensions::table(std::string_view key, std::size_t needed, std::size_t columns, std::size_t fewest,
                                   double largest) const {
    usedTables_.emplace(key);
    const auto given = tables_.find(key);
    Rows rows = given == tables_.end() ? Rows() : given->second;
    if (rows.size() < fewest)
        throw BadPart{Text::tr("“%1” needs at least %2 rows.").arg(std::string(key)).arg(fewest)};
    for (std::vector<double>& row : rows) {
        if (row.size() < needed || row.size() > columns ||
            std::ranges::any_of(row, [&](double value) { return std::abs(value) > largest; }))
            throw BadPart{Text::tr("Each row of “%1” needs from %2 to %3 numbers, none beyond %4.")
                              .arg(std::string(key))
                              .arg(needed)
                              .arg(columns)
                              .arg(largest)};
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
