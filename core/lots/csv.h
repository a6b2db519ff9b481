#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace trunnion::csv {

using Row = std::vector<std::string>;

struct Table {
    std::vector<Row> rows;
    bool unclosed = false; ///< A quotation mark has swallowed the rest of the text.
};

/// Every row of UTF-8 text, empty ones too, so that they can be numbered as a spreadsheet does.
/// Cells are trimmed, and lose the marks that keep a spreadsheet from taking them for numbers or formulas.
Table tableOf(std::string_view text, char separator);

/// A cell that every spreadsheet shows as these words, whatever they start with.
std::string textCell(std::string_view words);
/// With a point, and never with three decimals, which some would read as thousands.
std::string decimalCell(double number);
std::string lineOf(std::span<const std::string> cells);

enum class DecimalMark { Unknown, Point, Comma };

/// The mark that the cell must be using, if it is a number that tells.
DecimalMark decimalMarkOf(std::string_view cell);

/// A number as a spreadsheet shows it, with any grouping of digits, currency sign or unit. "1,234" and "1.234" need
/// the `mark`.
std::optional<double> numberIn(std::string_view cell, DecimalMark mark);

} // namespace trunnion::csv
