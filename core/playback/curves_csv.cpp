#include "core/playback/curves_csv.h"

#include <fmt/format.h>

namespace trunnion {
namespace {

/// A heading starts with our own words, and loses whatever some spreadsheet would end a cell at, so no part's name can
/// begin a cell and be taken for a formula.
std::string headingCell(const std::string& words) {
    std::string cell = "\"";
    for (const char letter : words) {
        if (letter == '"')
            cell += '"';
        const bool separates = letter == ';' || letter == ',' || static_cast<unsigned char>(letter) < ' ';
        if (!separates || cell.back() != ' ')
            cell += separates ? ' ' : letter;
    }
    return cell + '"';
}

struct CsvColumn {
    std::string heading;
    const Curve* curve = nullptr;
    int coordinate = 0;
};

std::vector<CsvColumn> columnsOf(const MeasureInfo& measure, std::span<const Curves> runs) {
    std::vector<CsvColumn> columns;
    for (std::size_t age = 0; age < runs.size(); ++age) {
        const std::string run = age == 0 ? "" : fmt::format(" [earlier run {}]", age);
        if (!runs[age].empty())
            columns.push_back({"Time (s)" + run, &runs[age].front(), 0});
        for (const Curve& curve : runs[age])
            columns.push_back(
                {fmt::format("{} ({}): {}{}", measure.label.english(), measure.unit, curve.name.english(), run), &curve,
                 1});
    }
    return columns;
}

} // namespace

std::string toCsv(Measure measure, std::span<const Curves> runs) {
    const std::vector<CsvColumn> columns = columnsOf(infoOf(measure), runs);
    const auto ending = [&](const CsvColumn& column) { return &column == &columns.back() ? '\n' : ','; };
    std::string table;
    std::size_t rows = 0;
    for (const CsvColumn& column : columns) {
        table += headingCell(column.heading) + ending(column);
        rows = std::max(rows, column.curve->points.size());
    }
    for (std::size_t row = 0; row < rows; ++row)
        for (const CsvColumn& column : columns) {
            // Adding 0 turns -0 into 0.
            if (row < column.curve->points.size())
                fmt::format_to(std::back_inserter(table), "{:.9g}", column.curve->points[row][column.coordinate] + 0.0);
            table += ending(column);
        }
    return table;
}

} // namespace trunnion
