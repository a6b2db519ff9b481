#include "ui/lots/lot_model.h"

#include "core/catalog/ldraw_parts.h"
#include "core/lots/colour_names.h"
#include "core/lots/stock_reader.h"
#include "core/properties/amounts.h"
#include "ui/lots/lot_words.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

QPixmap swatchOf(Colour colour) {
    const qreal ratio = qGuiApp->devicePixelRatio();
    QPixmap swatch(QSize(14, 14) * ratio);
    swatch.setDevicePixelRatio(ratio);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(Qt::gray));
    painter.setBrush(toQt(colour));
    painter.drawRoundedRect(QRectF(0.5, 0.5, 13, 13), 3, 3);
    return swatch;
}

/// Nothing for an empty field.
Result<std::optional<double>> typedAmount(const QString& typed, bool whole) {
    if (typed.trimmed().isEmpty())
        return std::nullopt;
    return parseAmount(typed.toStdString(), Unit::None).and_then([&](double amount) -> Result<std::optional<double>> {
        if (amount < 0 || amount > mostOwned)
            return refuse(Text::tr("Type a number from 0 to a thousand million."));
        if (whole && amount != std::floor(amount))
            return refuse(Text::tr("Type a whole number of parts."));
        return std::round(amount * 1e4) / 1e4;
    });
}

} // namespace

LotModel::LotModel(const Document& document, MyParts& myParts)
    : document_(document), myParts_(myParts), thumbnails_(document) {
    connect(&thumbnails_, &Thumbnails::taken, this, [this] {
        thumbnails_.forgetRequests();
        if (!rows_.empty())
            Q_EMIT dataChanged(index(0, Part), index(rowCount() - 1, Number), {Qt::DecorationRole});
    });
}

void LotModel::showBill(const Bill& bill) {
    std::vector<Row> rows;
    for (const BillLine& line : bill)
        rows.push_back({{line.lot.type(), line.lot.colour}, holdingFor(myParts_.stock(), line.lot), line});
    setRows(std::move(rows));
}

void LotModel::showStock() {
    std::vector<Row> rows;
    for (const Holding& holding : myParts_.stock().holdings())
        rows.push_back({{holding.type, holding.colour}, holding});
    setRows(std::move(rows));
}

void LotModel::setRows(std::vector<Row> rows) {
    if (!rows.empty() && std::ranges::equal(rows, rows_, {}, &Row::kind, &Row::kind)) {
        rows_ = std::move(rows);
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

const BillLine& LotModel::lineAt(int row) const {
    const auto& [kind, holding, line] = rows_[row];
    if (!line) {
        const PartDefinition& part =
            *document_.placed(std::make_shared<const Node>(Node{.type = holding.type}), {}).definition;
        const Catalog& catalog = document_.catalog();
        Lot lot{&part, holding.colour.value_or(part.colour), catalog.entryFor(part).number};
        lot.colourName = holding.colour ? nameOfColour(catalog, part, *holding.colour) : Text::tr("Any colour");
        line = {.lot = lot, .price = holding.price, .owned = holding.quantity};
    }
    return *line;
}

int LotModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int LotModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LotModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role == Qt::TextAlignmentRole)
        return (Qt::AlignVCenter | (section >= Needed ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Part"),   tr("No."),  tr("Colour"), tr("Quantity"), tr("Owned"),
                       tr("To buy"), tr("Mass"), tr("Price"),  tr("Cost")}
        .value(section);
}

Qt::ItemFlags LotModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                     index.column() == Owned || index.column() == Price);
}

QVariant LotModel::data(const QModelIndex& index, int role) const {
    const int row = index.row();
    const auto column = static_cast<Column>(index.column());
    const Holding& holding = holdingAt(row);
    switch (role) {
    case Qt::DisplayRole:
        return textAt(row, column);
    case Qt::EditRole:
        if (const std::optional<double> amount = column == Price ? holding.price : holding.quantity)
            return QString::number(*amount, 'g', 12).replace('.', QLocale().decimalPoint());
        return QString();
    case Qt::DecorationRole:
        if (column == Part)
            return thumbnails_.of(holding.type, lineAt(row).lot.colour);
        return column == Paintwork && kindAt(row).second ? swatchOf(lineAt(row).lot.colour) : QVariant();
    case Qt::TextAlignmentRole:
        return headerData(column, Qt::Horizontal, role);
    case Qt::ForegroundRole:
        return inkAt(row, column);
    case Qt::ToolTipRole:
        if (column == Owned || column == Price)
            return tr("Click, and type it. Cord and chain go by the metre.");
        if (column == Cost && !lineAt(row).price)
            return tr("What its material is worth. Type a price to use that instead.");
        return plainToolTip(textAt(row, Part) + '\n' + tr("Type: %1").arg(QString::fromStdString(holding.type.text())));
    case SortRole:
        return sortKeyAt(row, column);
    case FilterRole:
        return searchTextAt(row);
    default:
        return {};
    }
}

QString LotModel::textAt(int row, Column column) const {
    const auto& [lot, price, cost, owned, toBuy] = lineAt(row);
    const PartDefinition& part = *lot.definition;
    switch (column) {
    case Part:
        if (lot.length > 0 && !isSoldByLength(part))
            return tr("%1, %L2 mm in all").arg(translated(part.name)).arg(lot.length);
        return translated(part.name).simplified();
    case Number:
        return QString::fromStdString(lot.number);
    case Paintwork:
        return translated(lot.colourName);
    case Needed:
        return LotWords::amount(part, lot.amount());
    case Owned:
        return LotWords::amount(part, owned);
    case ToBuy:
        return toBuy > 0 ? LotWords::amount(part, toBuy) : QStringLiteral("✓");
    case Mass:
        return LotWords::mass(lot.mass);
    case Price:
        return price ? LotWords::money(*price) : QStringLiteral("–");
    default:
        return LotWords::money(cost);
    }
}

QVariant LotModel::sortKeyAt(int row, Column column) const {
    if (column == Part)
        return row;
    const auto& [lot, price, cost, owned, toBuy] = lineAt(row);
    if (column >= Needed)
        return std::array{lot.amount(), owned, toBuy, lot.mass.value, price.value_or(-1), cost}[column - Needed];
    return textAt(row, column).rightJustified(column == Number ? 12 : 0);
}

QString LotModel::searchTextAt(int row) const {
    const PartType& type = holdingAt(row).type;
    QString text = QString::fromStdString(type.text());
    if (rows_[row].line || !isLdrawType(type))
        return QStringList{text, textAt(row, Part), textAt(row, Number), textAt(row, Paintwork)}.join('\n');
    const ldraw::File* file = document_.catalog().library()->find(type.text());
    return file == nullptr ? text : text + '\n' + QString::fromStdString(file->title).simplified();
}

QVariant LotModel::inkAt(int row, Column column) const {
    const BillLine& line = lineAt(row);
    if (column == ToBuy && myParts_.stock().ownsAny())
        return QColor(line.toBuy > 0 ? 0xe0564c : 0x3aa55d);
    const bool unset = (column == Owned && line.owned == 0) || (column >= Price && !line.price);
    return unset ? QGuiApplication::palette().color(QPalette::PlaceholderText) : QVariant();
}

bool LotModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    Stock stock = myParts_.stock();
    Holding holding = stock.holdingOf(holdingAt(index.row()).type, holdingAt(index.row()).colour);
    const bool counted = index.column() == Owned && !isSoldByLength(*lineAt(index.row()).lot.definition);
    const Result<std::optional<double>> amount = typedAmount(value.toString(), counted);
    if (!amount) {
        Q_EMIT refused(amount.error());
        return false;
    }
    if (index.column() == Price)
        holding.price = *amount;
    else
        holding.quantity = amount->value_or(0);
    stock.set(holding);
    myParts_.replace(std::move(stock));
    return true;
}

} // namespace trunnion
