#include "core/world/terrain.h"

namespace trunnion {
namespace {

/// As the Z of the ground's normal.
constexpr double steepestPassable = 0.7;
constexpr double steepestClearing = 0.99;

/// The stretch of a ray that lies within a box.
Span crossingOf(const Ray& ray, const Box& box) {
    const Vec3 direction = glm::mix(ray.direction, Vec3(1e-12), glm::equal(ray.direction, Vec3(0)));
    const Vec3 first = (box.min - ray.origin) / direction;
    const Vec3 second = (box.max - ray.origin) / direction;
    const Vec3 entries = glm::min(first, second);
    const Vec3 exits = glm::max(first, second);
    return {std::max({entries.x, entries.y, entries.z, 0.0}), std::min({exits.x, exits.y, exits.z})};
}

} // namespace

Terrain::Terrain(Map map)
    : map_(std::make_shared<const Map>(std::move(map))), chunksAcross_((map_->size + chunkSide - 1) / chunkSide),
      chunks_(slot(chunksAcross_ * chunksAcross_), levelChunk()) {}

const std::shared_ptr<const Chunk>& Terrain::levelChunk() {
    static const auto level = std::make_shared<const Chunk>();
    return level;
}

Tile& Terrain::edit(const TileAt& at) {
    std::shared_ptr<const Chunk>& held = chunks_[slotOf(at / chunkSide)];
    if (held.use_count() > 1)
        held = std::make_shared<Chunk>(*held);
    return const_cast<Tile&>((*held)[placeOf(at)]);
}

void Terrain::setBiome(std::size_t index, Biome biome) {
    const auto changed = std::make_shared<Map>(*map_);
    changed->biomes.at(index) = std::move(biome);
    map_ = changed;
}

HeightLevel Terrain::levelOf(Millimetres height) const {
    return static_cast<HeightLevel>(std::clamp(height / map_->heightStep + seaLevel + 0.5, 0.0, 65535.0));
}

const Biome& Terrain::biome(const TileAt& at) const {
    return map_->biomes[std::min<std::size_t>(tile(at).biome, map_->biomes.size() - 1)];
}

Vec3 Terrain::normal(const TileAt& at) const {
    const auto fall = [&](const TileAt& step) { return altitude(at - step) - altitude(at + step); };
    return glm::normalize(Vec3(fall({1, 0}), fall({0, 1}), 2 * map_->tileSize));
}

bool Terrain::passable(const TileAt& at) const {
    return map_->contains(at) && !tile(at).wet() && normal(at).z >= steepestPassable;
}

TileAt Terrain::clearingNear(const TileAt& at, const std::function<bool(const TileAt&)>& free) const {
    const auto isClearing = [&](const TileAt& middle) {
        bool clear = true;
        forEachIn(middle - 1, middle + 1,
                  [&](const TileAt& each) { clear = clear && passable(each) && normal(each).z >= steepestClearing; });
        return clear && (!free || free(middle));
    };
    for (int ring = 0; ring < map_->size; ++ring)
        for (int along = -ring; along <= ring; ++along)
            for (const TileAt& offset : {TileAt(along, -ring), {along, ring}, {-ring, along}, {ring, along}})
                if (isClearing(at + offset))
                    return at + offset;
    return at;
}

Footing Terrain::footingAt(const Vec2& point) const {
    const Vec2 tiles = glm::clamp(map_->toTiles(point), -1.0, static_cast<double>(map_->size));
    const TileAt corner = glm::floor(tiles);
    const Vec2 within = tiles - Vec2(corner);
    const Millimetres first = altitude(corner);
    const Millimetres last = altitude(corner + 1);
    const bool southern = within.x > within.y;
    const Millimetres side = altitude(corner + (southern ? TileAt(1, 0) : TileAt(0, 1)));
    const Vec2 rise = southern ? Vec2(side - first, last - side) : Vec2(last - side, side - first);
    return {first + glm::dot(rise, within), glm::normalize(Vec3(-rise, map_->tileSize)),
            biome(map_->tileAt(point)).grip};
}

std::optional<Vec3> Terrain::hit(const Ray& ray) const {
    const Vec2 half(map_->width() / 2);
    const Span crossing = crossingOf(ray, {{-half, heightOf(0) - 1}, {half, heightOf(65535) + 1}});
    const auto isAbove = [&](Millimetres distance) {
        const Vec3 point = ray.at(distance);
        return point.z > footingAt(point).height;
    };
    const Millimetres stride = map_->tileSize / 2;
    for (int step = 0; step * stride < crossing.length(); ++step) {
        Span span{crossing.from + step * stride, std::min(crossing.from + (step + 1) * stride, crossing.to)};
        if (isAbove(span.to))
            continue;
        while (span.length() > 1e-3)
            (isAbove(span.middle()) ? span.from : span.to) = span.middle();
        return ray.at(span.to);
    }
    return std::nullopt;
}

Span Terrain::altitudes() const {
    HeightLevel lowest = 65535;
    HeightLevel highest = 0;
    forEachInSquare(map_->size, [&](const TileAt& at) {
        lowest = std::min(lowest, tile(at).ground);
        highest = std::max(highest, tile(at).ground);
    });
    return {heightOf(lowest), heightOf(highest)};
}

} // namespace trunnion
