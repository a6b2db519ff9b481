#pragma once

#include "core/assembly/document.h"
#include "ui/palette/thumbnails.h"

#include <QAbstractListModel>

namespace trunnion {

/// Something to place: a part, or an instance of a submodel.
struct Tile {
    CatalogEntry entry;
    NodeId submodel;
    bool favourite = false;
};

/// The tiles that the palette shows at the moment.
class TileModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { TypeRole = Qt::UserRole, NumberRole, FavouriteRole };

    TileModel(const Document& document, Thumbnails& thumbnails);

    void setTiles(std::vector<Tile> tiles);
    [[nodiscard]] const Tile& at(const QModelIndex& index) const { return tiles_[index.row()]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QString describe(const Tile& tile) const;

    const Document& document_;
    Thumbnails& thumbnails_;
    std::vector<Tile> tiles_;
};

} // namespace trunnion
