#include "ui/palette/tile_model.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {

TileModel::TileModel(const Document& document, Thumbnails& thumbnails) : document_(document), thumbnails_(thumbnails) {
    connect(&thumbnails, &Thumbnails::taken, this, [this] {
        thumbnails_.forgetRequests();
        if (!tiles_.empty())
            Q_EMIT dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
    });
}

void TileModel::setTiles(std::vector<Tile> tiles) {
    beginResetModel();
    tiles_ = std::move(tiles);
    endResetModel();
}

int TileModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(tiles_.size());
}

QVariant TileModel::data(const QModelIndex& index, int role) const {
    const Tile& tile = at(index);
    switch (role) {
    case Qt::DisplayRole:
        return translated(tile.entry.name);
    case Qt::DecorationRole:
        return tile.submodel ? themedIcon("submodel").pixmap(32) : thumbnails_.of(tile.entry.type);
    case Qt::ToolTipRole:
        return plainToolTip(describe(tile));
    case TypeRole:
        return QString::fromStdString(tile.submodel ? tile.submodel.text() : tile.entry.type.text());
    case NumberRole:
        return QString::fromStdString(tile.entry.number);
    case FavouriteRole:
        return tile.favourite;
    default:
        return {};
    }
}

QString TileModel::describe(const Tile& tile) const {
    const CatalogEntry& entry = tile.entry;
    QStringList lines{translated(entry.name)};
    if (const auto part = document_.definitionOf(entry.type); part && !tile.submodel) {
        const QString system = translated(factsOf(entry.system).name);
        lines
            << (entry.number.empty() ? system : tr("%1, No. %2").arg(system, QString::fromStdString(entry.number)))
            << tr("%1, %L2 g").arg(translated(factsOf((*part)->material).name)).arg((*part)->mass.mass.value, 0, 'f', 1)
            << tr("Type: %1").arg(QString::fromStdString(entry.type.text()));
    }
    if (!entry.note.empty())
        lines << translated(entry.note);
    if (entry.estimated)
        lines << tr("Some dimensions are estimates.");
    return lines.join('\n');
}

} // namespace trunnion
