#include "core/world/space.h"

#include "core/world/records.h"

namespace trunnion::space {
namespace {

std::vector<WorldScene> scenesOf(const Environment& environment) {
    std::vector<WorldScene> scenes;
    for (const NodePtr& record : recordsOf(environment, record_type::scene))
        if (const Result<WorldScene> scene = readScene(*record))
            scenes.push_back(*scene);
    return scenes;
}

} // namespace

TileAt tileAt(const Vec2& place) {
    return {glm::round(glm::clamp(place, -1.0, 1.0) * double{reach})};
}

Vec2 placeOf(const TileAt& tile) {
    return glm::round(Vec2(tile) * (100.0 / reach)) / 100.0;
}

Result<> checkFree(const Environment& environment, const TileAt& tile, const NodeId& planet) {
    if (tile == TileAt(0))
        return refuse(Text::tr("The sun is there. Choose a free tile."));
    for (const WorldScene& other : scenesOf(environment))
        if (other.type == SceneType::Planet && other.id != planet && tileAt(other.inSpace) == tile)
            return refuse(Text::tr("%1 is there. Choose a free tile.").arg(other.name));
    return {};
}

std::optional<TileAt> vacancyIn(const Environment& environment) {
    // With this much room, the names of planets keep clear of each other.
    constexpr double enoughRoom = 4;
    // Any scene may be made a planet later.
    const std::vector<WorldScene> scenes = scenesOf(environment);
    std::optional<TileAt> best;
    std::pair<double, double> bestRank{0, 0};
    forEachIn(TileAt(-reach), TileAt(reach), [&](const TileAt& tile) {
        const double orbit = glm::length(Vec2(tile));
        double room = std::min(enoughRoom, 1.5 * orbit);
        for (const WorldScene& scene : scenes)
            room = std::min(room, glm::length(Vec2(tileAt(scene.inSpace) - tile)));
        if (const std::pair rank(room, -orbit); room > 0 && rank >= bestRank) {
            bestRank = rank;
            best = tile;
        }
    });
    return best;
}

} // namespace trunnion::space
