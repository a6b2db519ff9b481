#include "core/lots/stock_reader.h"

#include "core/catalog/ldraw_parts.h"
#include "core/lots/bricklink.h"
#include "core/lots/csv.h"
#include "core/lots/lots.h"
#include "core/lots/part_names.h"

namespace trunnion {
namespace {

using Columns = std::vector<std::size_t>;

/// The columns that have these headings, in their order.
Columns columnsHeaded(const csv::Row& squashedRow, std::initializer_list<std::string_view> headings) {
    Columns columns;
    for (const std::string_view heading : headings)
        for (std::size_t column = 0; column < squashedRow.size(); ++column)
            if (squashedRow[column] == heading)
                columns.push_back(column);
    return columns;
}

struct Headings {
    explicit Headings(csv::Row row) {
        for (std::string& cell : row)
            cell = squashed(cell.substr(0, cell.find_first_of("([")));
        part = columnsHeaded(row, {"type", "ldrawid", "partid", "partnumber", "partnum", "partno", "number", "no",
                                   "itemno", "itemnumber", "itemid", "blitemno", "designid", "sku", "part", "item",
                                   "name", "partname", "description"});
        quantity = columnsHeaded(
            row, {"owned", "have", "instock", "stock", "quantity", "qty", "count", "amount", "pieces", "pcs"});
        colour = columnsHeaded(row, {"ldrawcolorid", "colorcode", "colourcode", "colour", "color", "colorid",
                                     "colourid", "colourname", "colorname"});
        brickLinkColour = columnsHeaded(row, {"blcolorid", "bricklinkcolor", "bricklinkcolour", "bricklinkcolorid"});
        length = columnsHeaded(row, {"lengthmm"});
        price = columnsHeaded(row, {"price", "unitprice", "priceeach"});
        otherNumbers = columnsHeaded(row, {"massg", "cost", "weight"});
    }

    Columns part;
    Columns quantity;
    Columns colour;
    Columns brickLinkColour;
    Columns length;
    Columns price;
    Columns otherNumbers; ///< They only help to tell the decimal mark.
};

/// The cells of these columns that hold something.
std::vector<std::string_view> cellsIn(const csv::Row& row, const Columns& columns) {
    std::vector<std::string_view> cells;
    for (const std::size_t column : columns)
        if (column < row.size() && !row[column].empty() && row[column] != "-")
            cells.emplace_back(row[column]);
    return cells;
}

struct PartsTable {
    std::vector<csv::Row> rows;
    std::size_t headingRow = 0;
};

Result<PartsTable> tableIn(std::string_view text) {
    constexpr std::size_t mostTitleRows = 50;
    const auto isHeadings = [](const csv::Row& row) {
        const Headings headings(row);
        return !headings.part.empty() && !headings.quantity.empty();
    };
    for (const char separator : {',', ';', '\t', '|'}) {
        auto [rows, unclosed] = csv::tableOf(text, separator);
        const auto top = std::span(rows).first(std::min(rows.size(), mostTitleRows));
        const std::size_t headingRow = std::ranges::find_if(top, isHeadings) - top.begin();
        if (headingRow == top.size())
            continue;
        if (unclosed)
            return refuse(Text::tr("A quotation mark in it is never closed. Save it again from the spreadsheet."));
        return PartsTable{std::move(rows), headingRow};
    }
    return refuse(Text::tr("It needs a row of headings, with “quantity” and one of “type”, “number” or “name”."));
}

class RowReader {
public:
    RowReader(const PartsTable& table, const Catalog& catalog, PartNaming naming)
        : catalog_(catalog), names_(catalog), naming_(naming), headings_(table.rows[table.headingRow]) {
        for (const csv::Row& row : std::span(table.rows).subspan(table.headingRow + 1))
            for (const Columns* columns : {&headings_.quantity, &headings_.price, &headings_.otherNumbers})
                for (const std::string_view cell : cellsIn(row, *columns))
                    if (mark_ == csv::DecimalMark::Unknown)
                        mark_ = csv::decimalMarkOf(cell);
    }

    /// Not a blank row, a note, the headings again, or a total.
    [[nodiscard]] bool listsPart(const csv::Row& row) const {
        if (cellsIn(row, headings_.quantity).empty() && cellsIn(row, headings_.price).empty())
            return false;
        if (naming_ == PartNaming::Types)
            return true;
        const auto isTotal = [](const std::string& cell) {
            const std::string word = squashed(cell);
            return word == "total" || word == "totals" || word == "subtotal" || word == "grandtotal" || word == "sum";
        };
        // Elsewhere in the row, a word such as "pcs" is only a unit or a note.
        const Columns headed = Headings(row).quantity;
        return std::ranges::find_first_of(headed, headings_.quantity) == headed.end() &&
               std::ranges::none_of(row, isTotal);
    }

    [[nodiscard]] Result<Holding> read(const csv::Row& row) const {
        const Result<PartType> type = partIn(row);
        if (!type)
            return refuse(type.error());
        const auto colour = isLdrawType(*type) ? colourIn(row) : std::optional<Colour>();
        if (!colour)
            return refuse(colour.error());
        const Result<double> quantity = quantityIn(row, *type);
        if (!quantity)
            return refuse(quantity.error());
        Holding holding{*type, *colour, *quantity};
        const auto prices = cellsIn(row, headings_.price);
        if (prices.empty())
            return holding;
        return amountIn(prices.front(), mark_).map([&](double price) {
            holding.price = price;
            return holding;
        });
    }

private:
    [[nodiscard]] Result<PartType> partIn(const csv::Row& row) const {
        const auto cells = cellsIn(row, headings_.part);
        if (cells.empty())
            return refuse(Text::tr("It names no part. Write its type or its number."));
        if (naming_ == PartNaming::Types)
            return PartType(cells.front());
        for (const std::string_view cell : cells)
            if (Result<PartType> type = names_.partCalled(cell))
                return type;
        return names_.partCalled(cells.front());
    }

    [[nodiscard]] Result<std::optional<Colour>> colourIn(const csv::Row& row) const {
        const auto cells = cellsIn(row, headings_.colour);
        for (const std::string_view cell : cells)
            if (const std::optional<Colour> colour = names_.colourCalled(cell))
                return colour;
        const auto ids = cellsIn(row, headings_.brickLinkColour);
        for (const std::string_view cell : ids)
            if (const auto code = colourOfBrickLink(static_cast<int>(amountIn(cell, mark_).value_or(0))))
                return catalog_.library()->colours()[*code];
        if (cells.empty() ? ids.empty() : squashed(cells.front()) == "any")
            return std::nullopt;
        return refuse(Text::tr("No colour is called “%1”. Write a code such as #c0392b.")
                          .arg(std::string((cells.empty() ? ids : cells).front())));
    }

    [[nodiscard]] Result<double> quantityIn(const csv::Row& row, const PartType& type) const {
        const auto cells = cellsIn(row, headings_.quantity);
        if (cells.empty())
            return 0;
        if (naming_ == PartNaming::Types)
            return amountIn(cells.front(), mark_);
        const auto part = isLdrawType(type) ? nullptr : catalog_.find(type).value_or(nullptr);
        if (part == nullptr || !isSoldByLength(*part))
            return countIn(cells.front());
        const auto lengths = cellsIn(row, headings_.length);
        if (lengths.empty())
            return amountIn(cells.front(), mark_);
        return amountIn(lengths.front(), mark_).map([](Millimetres length) { return length / 1000; });
    }

    /// "1,234" can only be a count if the comma parts thousands, but "1,000" is one either way.
    [[nodiscard]] Result<double> countIn(std::string_view cell) const {
        const auto isWhole = [](const Result<double>& amount) { return amount && *amount == std::floor(*amount); };
        const Result<double> byPoint = amountIn(cell, csv::DecimalMark::Point);
        const Result<double> byComma = amountIn(cell, csv::DecimalMark::Comma);
        if (isWhole(byPoint) != isWhole(byComma))
            return isWhole(byPoint) ? byPoint : byComma;
        if (byPoint && !isWhole(byPoint))
            return refuse(Text::tr("“%1” is not a whole number.").arg(std::string(cell)));
        return amountIn(cell, mark_);
    }

    static Result<double> amountIn(std::string_view cell, csv::DecimalMark mark) {
        if (const std::optional<double> number = csv::numberIn(cell, mark); number && *number <= mostOwned)
            return *number;
        const bool ambiguous = mark == csv::DecimalMark::Unknown && csv::numberIn(cell, csv::DecimalMark::Point) &&
                               !csv::numberIn(cell, mark);
        return refuse((ambiguous ? Text::tr("“%1” could have thousands or decimals. Write it without thousands, and "
                                            "with two decimals or four.")
                                 : Text::tr("“%1” is not a number from 0 to a thousand million."))
                          .arg(std::string(cell.substr(0, 100))));
    }

    const Catalog& catalog_;
    PartNames names_;
    PartNaming naming_;
    Headings headings_;
    csv::DecimalMark mark_ = csv::DecimalMark::Unknown;
};

} // namespace

Result<> checkStockSize(std::int64_t bytes) {
    constexpr std::int64_t mostMegabytes = 8;
    if (bytes > mostMegabytes * 1'000'000)
        return refuse(Text::tr("It is larger than %1 MB. Choose a smaller file.").arg(mostMegabytes));
    return {};
}

Result<StockReading> readStock(std::string_view text, const Catalog& catalog, PartNaming naming) {
    if (text.starts_with("PK\3\4"))
        return refuse(Text::tr("It is a workbook. Save it from the spreadsheet as CSV."));
    const Result<PartsTable> table = tableIn(text);
    if (!table)
        return refuse(table.error());
    const RowReader reader(*table, catalog, naming);
    StockReading reading;
    for (std::size_t row = table->headingRow + 1; row < table->rows.size(); ++row) {
        if (!reader.listsPart(table->rows[row]))
            continue;
        if (const Result<Holding> holding = reader.read(table->rows[row]))
            reading.stock.add(*holding);
        else
            reading.skipped.push_back(Text::tr("Row %1: %2").arg(row + 1).arg(holding.error()));
    }
    return reading;
}

} // namespace trunnion
