#pragma once

#include "core/site/definitions.h"
#include "core/site/locations.h"
#include "core/world/terrain.h"

#include <set>

namespace trunnion::site {

inline constexpr std::string_view entityRecord = "entity";
inline constexpr std::string_view locationRecord = "location";

inline TileAt tileOf(Cell cell) {
    return {cell.x, cell.y};
}

using EntityPtr = std::shared_ptr<const Entity>;

/// All that stands on one map. A plain value: operations and walks work on copies.
class Site {
public:
    /// Reads the map's records; those that `earlier` has read already are not read again.
    Site(const Environment& environment, TerrainPtr terrain, const Site* earlier = nullptr);

    [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
    [[nodiscard]] const Map& map() const { return terrain_->map(); }
    void setTerrain(TerrainPtr terrain) { terrain_ = std::move(terrain); }
    [[nodiscard]] const Definitions& definitions() const { return *definitions_; }
    [[nodiscard]] const std::shared_ptr<const Definitions>& sharedDefinitions() const { return definitions_; }
    [[nodiscard]] const std::map<NodeId, EntityPtr>& entities() const { return entities_; }
    [[nodiscard]] const std::map<NodeId, Location>& locations() const { return locations_; }
    [[nodiscard]] const AnchorMap& anchors() const { return anchors_; }
    /// The records that could not be read. They stay in the document.
    [[nodiscard]] const std::vector<Text>& faults() const { return faults_; }

    // These three give null when there is none.
    [[nodiscard]] const Entity* find(const NodeId& id) const;
    [[nodiscard]] const Recipe* recipeOf(const Entity& entity) const;
    [[nodiscard]] const Recipe* recipeAt(const Berth& berth) const;

    [[nodiscard]] std::vector<Berth> berthsOf(const Entity& entity) const;
    /// Refuses with the first rule that the entity would break. `self` is its id, if it is here already.
    [[nodiscard]] Result<> allows(const Entity& entity, const NodeId& self = {}) const;
    /// Whether it is a construction or furniture that cannot be walked through.
    [[nodiscard]] bool isSolid(const Entity& entity) const;
    /// Who has the room that the entity needs; empty if nobody does.
    [[nodiscard]] NodeId inTheWayOf(const Entity& entity, const NodeId& self = {}) const;
    /// The living actor that holds a tile; empty if none does.
    [[nodiscard]] NodeId actorOn(Cell cell) const { return actors_.occupant({Anchor::of(cell)}); }
    /// Whether a tile's water is too deep to wade.
    [[nodiscard]] bool isDeep(Cell cell) const;
    /// Whether an actor can stand on a tile; and can step from it to the next. Other actors do not count.
    [[nodiscard]] bool passable(Cell cell) const;
    [[nodiscard]] bool canStep(Cell from, Cell by) const;

    void put(const NodeId& id, EntityPtr entity);
    void remove(const NodeId& id);
    /// Takes the wild plant off a tile.
    void uproot(Cell cell) { uprooted_.insert(cell); }
    [[nodiscard]] bool isUprooted(Cell cell) const { return uprooted_.contains(cell); }

private:
    void readRecord(const NodePtr& record, const Site* earlier);
    [[nodiscard]] bool blocked(const Berth& berth) const;
    [[nodiscard]] bool meets(Requirement requirement, const Berth& berth) const;

    TerrainPtr terrain_;
    NodePtr definitionsRecord_;
    std::shared_ptr<const Definitions> definitions_;
    std::map<NodePtr, EntityPtr> read_;
    std::map<NodeId, EntityPtr> entities_;
    std::map<NodeId, Location> locations_;
    AnchorMap anchors_;
    AnchorMap actors_; ///< Apart from the rest, since an actor can stand in a bush.
    std::set<Cell> uprooted_;
    std::vector<Text> faults_;
};

/// A new entity from a recipe, from a prototype, or of an item. An unknown id gives one with no components.
Entity constructionOf(const Definitions& definitions, const RecipeId& recipe, std::span<const ItemId> liked);
Entity entityOf(const Definitions& definitions, const PrototypeId& prototype);
Entity lyingItem(const Definitions& definitions, const Stack& stack);

/// Moves an entity to the anchor nearest to `position`, in tile coordinates. A wall or post turns to get there.
Entity snapped(const Site& site, Entity entity, const Vec2& position);

} // namespace trunnion::site
