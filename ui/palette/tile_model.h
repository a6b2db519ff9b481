#pragma once

#include "core/assembly/document.h"
#include "ui/palette/thumbnails.h"

#include <QAbstractListModel>

namespace trunnion {

/// Something to place: a part, or an instance of a submodel.
struct PaletteTile {
    CatalogEntry entry;
    NodeId submodel;
    bool favourite = false;
};

/// How many of each type the user has left to build with; negative when short.
using PartsLeft = std::unordered_map<PartType, int>;

/// The tiles that the palette shows at the moment.
class TileModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role { TypeRole = Qt::UserRole, NumberRole, FavouriteRole, LeftRole };

    TileModel(const Document& document, Thumbnails& thumbnails);

    void setTiles(std::vector<PaletteTile> tiles);
    void setLeft(PartsLeft left);
    [[nodiscard]] const PaletteTile& at(const QModelIndex& index) const { return tiles_[index.row()]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QString describe(const PaletteTile& tile) const;

    const Document& document_;
    Thumbnails& thumbnails_;
    std::vector<PaletteTile> tiles_;
    PartsLeft left_;
};

} // namespace trunnion
