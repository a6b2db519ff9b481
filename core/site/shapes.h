#pragma once

#include "core/site/site.h"
#include "core/world/terrain_land.h"

namespace trunnion::site {

inline constexpr double storeyHeight = 2.4; ///< In a model's metres.

/// How long a model's metre is. On a map whose tiles are smaller than that, everything shrinks with them.
Millimetres metreOn(const Map& map);

/// The middle of a berth, in the world.
Vec3 placeOf(const Terrain& terrain, const Berth& berth);

/// What covers one part of a model.
struct Coat {
    Colour tint;
    const Texture* texture = nullptr;
    double shine = 0;
    friend auto operator<=>(const Coat&, const Coat&) = default;
};

/// An entity's model, as and where it stands.
struct Body {
    const Model* model = nullptr; ///< Null when it has none.
    Pose pose;
    Vec3 scale{1}; ///< From the model's metres to millimetres.
    std::vector<Coat> coats;
};
Body bodyOf(const Site& site, const Entity& entity);

/// With the twins of those that are paired.
std::vector<Piece> piecesOf(const Model& model);
/// A box for each piece, in the world.
std::vector<Solid> solidsOf(const Body& body);
/// Those that keep still are obstacles like any other. Those that wander are met through barriers.h.
enum class Actors { Still, Wandering };
/// All that cannot be walked through.
Obstacles obstaclesOf(const Site& site, Actors actors = Actors::Still);

struct EntityHit {
    NodeId id;
    Millimetres distance = 0;
};
std::optional<EntityHit> pickEntity(const Site& site, const Ray& ray, Millimetres reach = infinity);

enum class Wildlife { Flora, Fauna };
/// The kind of plant or animal that the biome puts on a tile, if any. None lives in a location or on what is built.
const PrototypeId* wildAt(const Site& site, Cell cell, Wildlife wildlife);
/// That plant or animal as it stands there.
std::optional<Entity> wildEntityAt(const Site& site, Cell cell, Wildlife wildlife);
/// The nearest wild plant that a ray meets.
std::optional<Entity> pickWildPlant(const Site& site, const Ray& ray, Millimetres reach);
/// The lowest piece of the wild plant on a tile, unless that can be walked through.
std::optional<Solid> trunkAt(const Site& site, Cell cell);

} // namespace trunnion::site
