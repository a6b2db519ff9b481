#pragma once

#include "core/base/ids.h"
#include "core/geometry/pose.h"

namespace trunnion {

enum class SceneType {
    Planet, ///< Shown on the space map.
    Field,  ///< A proving ground, a competition field or a layout.
    Dungeon,
};

struct SceneRules {
    static constexpr Span gravities{0, 100};
    static constexpr Span timeScales{0.05, 20};

    double gravity = 9.81; ///< In m/s².
    double timeScale = 1;
    bool mayShape = true; ///< The terrain.
    bool mayBuild = true; ///< Constructions and furniture.

    friend bool operator==(const SceneRules&, const SceneRules&) = default;
};

/// One place of a document's world.
struct WorldScene {
    NodeId id;
    std::string name;
    SceneType type = SceneType::Planet;
    NodeId map;
    SceneRules rules;
    NodeId exitTo;   ///< The scene that an Exit leads to from here; none ends the walk.
    Vec2 inSpace{0}; ///< A planet's place on the space map, from -1 to 1.

    friend bool operator==(const WorldScene&, const WorldScene&) = default;
};

} // namespace trunnion
