#include "core/lots/csv.h"

#include "core/base/plain_text.h"

#include <boost/algorithm/string/erase.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <csv.h>
#include <fmt/format.h>

#include <regex>

namespace trunnion::csv {
namespace {

constexpr std::string_view formulaSigns = "=+-@";
constexpr std::size_t longestGuarded = 1000;

std::string withPlainSpaces(std::string text) {
    for (const char* space : {"\u00a0", "\u202f", "\u2009"})
        boost::replace_all(text, space, " ");
    return text;
}

std::string plainCell(std::string_view written) {
    std::string cell = boost::trim_copy(withPlainSpaces(std::string(written)));
    if (cell.size() > 2 && cell.starts_with("=\"") && cell.ends_with('"'))
        return cell.substr(2, cell.size() - 3);
    static const std::regex guarded("([;,][ \"]*)'([-=+@])");
    if (cell.starts_with('\''))
        cell.erase(0, 1);
    return cell.size() < longestGuarded && cell.find('\'') != std::string::npos
               ? std::regex_replace(cell, guarded, "$1$2")
               : cell;
}

struct Reading {
    std::vector<Row> rows{1};
    bool afterReturn = false; ///< The last row ended at a carriage return, and nothing has come since.

    static void takeCell(void* cell, std::size_t size, void* self) {
        static_cast<Reading*>(self)->rows.back().push_back(plainCell({static_cast<const char*>(cell), size}));
    }
    static void endRow(int ending, void* self) {
        auto& [rows, afterReturn] = *static_cast<Reading*>(self);
        if (!std::exchange(afterReturn, ending == '\r') || ending != '\n' || !rows.back().empty())
            rows.emplace_back();
    }
};

/// The digits and marks of a number, without what is written round it.
std::optional<std::string> figureIn(std::string_view cell) {
    constexpr std::size_t longest = 40;
    static const std::regex figure(R"([^-0-9(.,]*([0-9.,]+(?:[ '][0-9]{3}[0-9.,]*)*(?:[eE][-+]?[0-9]+)?)[^-0-9%]*)");
    const std::string text = boost::replace_all_copy(std::string(cell), "’", "'");
    std::smatch match;
    const bool isFormulaError = text.starts_with('#') || text.starts_with("Err:"); // "#DIV/0!" holds a digit.
    if (text.size() > longest || isFormulaError || text.find("−") != std::string::npos ||
        !std::regex_match(text, match, figure))
        return std::nullopt;
    return boost::erase_all_copy(boost::erase_all_copy(match.str(1), " "), "'");
}

DecimalMark markOfFigure(const std::string& figure) {
    const std::size_t last = figure.find_last_of(".,");
    if (last == std::string::npos)
        return DecimalMark::Unknown;
    const bool isPoint = figure[last] == '.';
    if (figure.find(figure[last]) != last)
        return isPoint ? DecimalMark::Comma : DecimalMark::Point;
    const bool couldGroup = figure.size() - last == 4 && last >= 1 && last <= 3 && figure.front() != '0' &&
                            figure.find_first_not_of("0123456789") == last &&
                            figure.find_last_not_of("0123456789") == last;
    if (couldGroup)
        return DecimalMark::Unknown;
    return isPoint ? DecimalMark::Point : DecimalMark::Comma;
}

} // namespace

Table tableOf(std::string_view text, char separator) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL | CSV_STRICT_FINI);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char letter) -> int { return letter == ' ' ? 1 : 0; });
    csv_set_blk_size(&parser, 1U << 16U);
    Reading reading;
    csv_parse(&parser, text.data(), text.size(), Reading::takeCell, Reading::endRow, &reading);
    const bool unclosed = parser.quoted != 0 && !boost::trim_right_copy(std::string(text)).ends_with('"');
    csv_fini(&parser, Reading::takeCell, Reading::endRow, &reading);
    csv_free(&parser);
    return {std::move(reading.rows), unclosed};
}

std::string textCell(std::string_view words) {
    // A spreadsheet that parts cells at semicolons starts one after each, quoted or not.
    std::string cell;
    bool starting = true;
    for (const char letter : words) {
        if (starting && formulaSigns.find(letter) != std::string_view::npos)
            cell += '\'';
        const bool blank = static_cast<unsigned char>(letter) <= ' ';
        starting = letter == ';' || letter == ',' || (starting && (blank || letter == '"'));
        cell += blank ? ' ' : letter;
    }
    const bool needsQuotes = cell.find_first_of(",;\"") != std::string::npos;
    return needsQuotes ? '"' + boost::replace_all_copy(cell, "\"", "\"\"") + '"' : cell;
}

std::string decimalCell(double number) {
    const std::string fine = fmt::format("{:.4f}", number + 0.0);
    return fine.ends_with("00") ? fine.substr(0, fine.size() - 2) : fine;
}

std::string lineOf(std::span<const std::string> cells) {
    return fmt::format("{}\n", fmt::join(cells, ","));
}

DecimalMark decimalMarkOf(std::string_view cell) {
    const std::optional<std::string> figure = figureIn(cell);
    return figure ? markOfFigure(*figure) : DecimalMark::Unknown;
}

std::optional<double> numberIn(std::string_view cell, DecimalMark mark) {
    std::optional<std::string> figure = figureIn(cell);
    if (!figure)
        return std::nullopt;
    if (const DecimalMark own = markOfFigure(*figure); own != DecimalMark::Unknown)
        mark = own;
    if (mark == DecimalMark::Unknown && figure->find_first_of(".,") != std::string::npos)
        return std::nullopt;
    boost::erase_all(*figure, mark == DecimalMark::Comma ? "." : ",");
    boost::replace_all(*figure, ",", ".");
    return parseNumber<double>(*figure);
}

} // namespace trunnion::csv
