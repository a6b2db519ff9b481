#include "ui/terrain/terrain_patches.h"

#include "core/world/noise.h"
#include "ui/widgets/long_work.h"

namespace trunnion {
namespace {

constexpr int cellsAcross = 32;
constexpr int texelsPerCell = 4;
/// A patch is split when its cells would look wider than this many pixels.
constexpr double widestCell = 18;
constexpr std::size_t mostPatchesKept = 400;

Vec3 surfaceAt(const Terrain& terrain, const TileAt& at) {
    const Tile& tile = terrain.tile(at);
    return {terrain.map().toWorld(at), terrain.heightOf(std::max(tile.ground, tile.water))};
}

/// Close up, a tile has several pixels, and a grain by which the eye can tell movement.
QImage textureOf(const HeatMap& colours, const TileAt& corner, int stride, bool grainy) {
    const int step = std::max(stride / texelsPerCell, 1);
    const int side = cellsAcross * stride / step + 1;
    QImage image = imageOf(colours, corner, step, side);
    const int zoom = std::max(texelsPerCell / stride, 1);
    if (zoom == 1 || !grainy)
        return image;
    image = image.scaled(image.size() * zoom, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    const int width = image.width();
    forEachInSquare(width, [&](const glm::ivec2& at) {
        const float grain = 0.93F + 0.14F * static_cast<float>(chanceAt(at, 0));
        QRgb& pixel = pixels[at.y * width + at.x];
        const glm::ivec3 colour = glm::min(glm::vec3(qRed(pixel), qGreen(pixel), qBlue(pixel)) * grain, 255.F);
        pixel = qRgb(colour.r, colour.g, colour.b);
    });
    return image;
}

/// Hangs a curtain from the patch's rim, which hides the cracks beside a coarser one.
void addSkirt(SurfaceMesh& mesh, float drop) {
    constexpr std::uint32_t row = cellsAcross + 1;
    constexpr std::array<std::pair<std::uint32_t, std::uint32_t>, 4> edges{
        {{0, 1}, {0, row}, {cellsAcross, row}, {cellsAcross * row, 1}}};
    for (const auto& [first, step] : edges)
        for (std::uint32_t i = 0; i < row; ++i) {
            const std::uint32_t top = first + i * step;
            const auto hem = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back(mesh.vertices[top]);
            mesh.vertices.back().point.z -= drop;
            if (i > 0)
                mesh.triangles.insert(mesh.triangles.end(), {top - step, hem - 1, hem, top - step, hem, top});
        }
}

Prop buildPatch(const Terrain& terrain, MapLayer layer, const TileAt& corner, int stride) {
    const QImage texture = textureOf(HeatMap(terrain, layer), corner, stride, layer == MapLayer::Landscape);
    const int span = cellsAcross * stride;
    const auto samples = static_cast<float>(std::min(span, cellsAcross * texelsPerCell));
    const auto tileOf = [&](const TileAt& cell) { return glm::min(corner + cell * stride, terrain.map().size - 1); };
    Box bounds;
    forEachInSquare(cellsAcross + 1, [&](const TileAt& cell) { bounds.add(surfaceAt(terrain, tileOf(cell))); });

    SurfaceMesh mesh;
    forEachInSquare(cellsAcross + 1, [&](const TileAt& cell) {
        const glm::vec2 share = (glm::vec2(tileOf(cell) - corner) * (samples / span) + 0.5F) / (samples + 1);
        const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.vertices.push_back({surfaceAt(terrain, tileOf(cell)) - bounds.centre(), zAxis, {share.x, 1 - share.y}});
        if (cell.x > 0 && cell.y > 0) {
            const std::uint32_t south = here - cellsAcross - 1;
            mesh.triangles.insert(mesh.triangles.end(), {south - 1, south, here, south - 1, here, here - 1});
        }
    });
    addSkirt(mesh, static_cast<float>(stride * terrain.map().tileSize));
    const Surface surface{std::make_shared<const SurfaceMesh>(std::move(mesh)), {.image = texture, .lit = false}};
    return {
        std::make_shared<const Appearance>(Appearance{{surface}}), {bounds.centre()}, glm::length(bounds.size()) / 2};
}

} // namespace

QImage imageOf(const HeatMap& colours, const TileAt& corner, int stride, int side) {
    QImage image(side, side, QImage::Format_RGB32);
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    forEachInSquare(side, [&](const TileAt& at) {
        const glm::ivec3 colour = glm::min(colours.colourAt(corner + at * stride), 255.F);
        pixels[(side - 1 - at.y) * side + at.x] = qRgb(colour.r, colour.g, colour.b);
    });
    return image;
}

void TerrainPatches::addProps(const Terrain& terrain, MapLayer layer, const Shot& shot, std::vector<Prop>& props) {
    if (terrain_ && terrain_->map() == terrain.map() && layer_ == layer)
        forgetChanges(terrain);
    else
        patches_.clear();
    terrain_ = terrain;
    layer_ = layer;
    if (patches_.size() > mostPatchesKept)
        std::erase_if(patches_, [this](const auto& entry) { return entry.second.lastFrame != frame_; });
    ++frame_;
    int stride = 1;
    while (stride * cellsAcross < terrain.map().size - 1)
        stride *= 2;
    descend({0, 0}, stride, shot, props);
}

void TerrainPatches::forgetChanges(const Terrain& next) {
    forEachInSquare(next.chunksAcross(), [&](const ChunkAt& chunk) {
        if (patches_.empty() || next.chunk(chunk) == terrain_->chunk(chunk))
            return;
        TileAt first(std::numeric_limits<int>::max());
        TileAt last(-1);
        forEachIn(chunk * chunkSide, chunk * chunkSide + (chunkSide - 1), [&](const TileAt& at) {
            if (next.tile(at) == terrain_->tile(at))
                return;
            // Its neighbours' shading depends on it.
            first = glm::min(first, at - 1);
            last = glm::max(last, at + 1);
        });
        std::erase_if(patches_, [&](const auto& entry) {
            const auto [x, y, stride] = entry.first;
            const int span = cellsAcross * stride;
            return first.x <= x + span && first.y <= y + span && last.x >= x && last.y >= y;
        });
    });
}

void TerrainPatches::descend(const TileAt& corner, int stride, const Shot& shot, std::vector<Prop>& props) {
    const Terrain& terrain = *terrain_;
    const Map& map = terrain.map();
    if (corner.x >= map.size - 1 || corner.y >= map.size - 1)
        return;
    const Camera& camera = shot.camera;
    const int span = cellsAcross * stride;
    const Vec2 nearest = glm::clamp(Vec2(camera.eye()), map.toWorld(corner), map.toWorld(corner + span));
    const Millimetres away = glm::distance(camera.eye(), Vec3(nearest, terrain.footingAt(nearest).height));
    const Millimetres pixel = camera.pixelSizeAt(camera.target) * (camera.orthographic ? 1 : away / camera.distance);
    const bool offPicture =
        camera.orthographic && Ray{camera.target, camera.forward()}.distanceTo(terrain.centreOf(corner + span / 2)) >
                                   2 * span * map.tileSize + pixel * glm::length(shot.size());
    if (stride == 1 || offPicture || stride * map.tileSize <= widestCell * pixel)
        props.push_back(propOf(corner, stride));
    else
        forEachInSquare(
            2, [&](const TileAt& quarter) { descend(corner + quarter * (span / 2), stride / 2, shot, props); });
}

const Prop& TerrainPatches::propOf(const TileAt& corner, int stride) {
    Patch& patch = patches_[{corner.x, corner.y, stride}];
    if (!patch.prop.appearance) {
        announceIfHeld();
        patch.prop = buildPatch(*terrain_, layer_, corner, stride);
    }
    patch.lastFrame = frame_;
    return patch.prop;
}

} // namespace trunnion
