#pragma once

#include "core/catalog/item_facts.h"
#include "core/editor/editor.h"
#include "ui/palette/tile_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace trunnion {

class TileView;

/// The parts box: shelves of tiles, and a search over all of them. Picking a tile starts its ghost.
class PartsPalette : public QWidget {
    Q_OBJECT

public:
    explicit PartsPalette(Editor& editor);

    /// Puts the cursor in the search field.
    void startSearch(const QString& query = {});
    /// Shows the user's own parts, with this one current.
    void showOwnPart(const PartType& type);
    /// Turns to a system for now, without making it the one to start with.
    void showSystem(PartSystem system);
    /// Shows the scene items.
    void showItems();
    /// Counts down on the tiles of these types.
    void showLeft(PartsLeft left) { tiles_.setLeft(std::move(left)); }
    /// Adds a button beside the colour scheme.
    void addButton(QAction* action);
    /// Whether it would show LDraw parts, if they were listed.
    [[nodiscard]] bool wantsLibrary() const;

Q_SIGNALS:
    void libraryWanted();
    /// The user wants a part of their own, like this one.
    void variantWanted(const trunnion::PartType& type);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Shelves after the last are the categories of parts, and then those of scene items.
    enum class Shelf { Essentials, All, Recent, Favourites, Own, Submodels, Scene, FirstCategory };

    void fillChoices();
    void arrange();
    void refresh();
    [[nodiscard]] std::vector<PaletteTile> shelfTiles() const;
    [[nodiscard]] std::vector<PaletteTile> tilesOf(const std::vector<PartType>& types) const;
    /// With no category, all of them.
    [[nodiscard]] std::vector<PaletteTile> itemTiles(std::optional<ItemCategory> category = {}) const;
    [[nodiscard]] std::vector<PaletteTile> submodelTiles() const;
    [[nodiscard]] QString emptyShelfAdvice() const;
    [[nodiscard]] Shelf shelf() const;
    void pick(const QModelIndex& index);
    void showMenu(const QPoint& at);

    Editor& editor_;
    Thumbnails thumbnails_;
    TileModel tiles_;
    QLineEdit* search_;
    QComboBox* shelves_;
    QComboBox* systems_;
    QComboBox* schemes_;
    QLabel* note_;
    TileView* view_;
    QLayout* footer_ = nullptr;
    std::weak_ptr<Tool> started_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
