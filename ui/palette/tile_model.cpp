#include "ui/palette/tile_model.h"

#include "core/catalog/item_facts.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

/// For what has no telling shape until it is given its contents.
QString iconOf(const PaletteTile& tile) {
    using enum ItemKind;
    constexpr std::array blank{Billboard, LiveKitStream, VideoWall, Presentation, Lettering, Custom};
    if (const auto kind = itemKindOf(tile.entry.type); kind && std::ranges::count(blank, *kind) > 0)
        return QString::fromStdString(factsOf(*kind).icon());
    return tile.submodel ? "submodel" : "";
}

} // namespace

TileModel::TileModel(const Document& document, Thumbnails& thumbnails) : document_(document), thumbnails_(thumbnails) {
    connect(&thumbnails, &Thumbnails::taken, this, [this] {
        thumbnails_.forgetRequests();
        if (!tiles_.empty())
            Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
    });
}

void TileModel::setTiles(std::vector<PaletteTile> tiles) {
    beginResetModel();
    tiles_ = std::move(tiles);
    endResetModel();
}

void TileModel::setLeft(PartsLeft left) {
    left_ = std::move(left);
    if (!tiles_.empty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1), {LeftRole});
}

int TileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(tiles_.size());
}

QVariant TileModel::data(const QModelIndex& index, int role) const {
    const PaletteTile& tile = at(index);
    switch (role) {
    case Qt::DisplayRole:
        return translated(tile.entry.name);
    case Qt::DecorationRole:
        if (const QString icon = iconOf(tile); !icon.isEmpty())
            return themedIcon(icon).pixmap(32);
        return thumbnails_.of(tile.entry.type);
    case Qt::ToolTipRole:
        return plainToolTip(describe(tile));
    case TypeRole:
        return QString::fromStdString(tile.submodel ? tile.submodel.text() : tile.entry.type.text());
    case NumberRole:
        return QString::fromStdString(tile.entry.number);
    case FavouriteRole:
        return tile.favourite;
    case LeftRole:
        return left_.contains(tile.entry.type) ? left_.at(tile.entry.type) : QVariant();
    default:
        return {};
    }
}

QString TileModel::describe(const PaletteTile& tile) const {
    const CatalogEntry& entry = tile.entry;
    QStringList lines{translated(entry.name)};
    if (const auto part = document_.definitionOf(entry.type); part && !tile.submodel && !(*part)->item) {
        const QString system = translated(factsOf(entry.system).name);
        lines
            << (entry.number.empty() ? system : tr("%1, No. %2").arg(system, QString::fromStdString(entry.number)))
            << tr("%1, %L2 g").arg(translated(factsOf((*part)->material).name)).arg((*part)->mass.mass.value, 0, 'f', 1)
            << tr("Type: %1").arg(QString::fromStdString(entry.type.text()));
    }
    if (const auto left = left_.find(entry.type); left != left_.end())
        lines << (left->second < 0 ? tr("You are %L1 short.") : tr("You have %L1 left.")).arg(std::abs(left->second));
    if (!entry.note.empty())
        lines << translated(entry.note);
    if (entry.estimated)
        lines << tr("Some dimensions are estimates.");
    return lines.join('\n');
}

} // namespace trunnion
