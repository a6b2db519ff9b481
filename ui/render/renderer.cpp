#include "ui/render/renderer.h"

#include "ui/render/batches.h"

#include <QMatrix4x4>

namespace trunnion {

using namespace render;

namespace {

Allowance allowanceFor(Quality quality) {
    constexpr std::array<Allowance, 3> allowances{{{0.15F, 66'000}, {0.05F, 120'000}, {0.04F, 4'000'000}}};
    return allowances[slot(quality)];
}

QVector3D toVector(const Vec3& vector) {
    const glm::vec3 single = vector;
    return {single.x, single.y, single.z};
}

QMatrix4x4 worldToClipOf(const Camera& camera) {
    const auto aspect = static_cast<float>(camera.picture.x / camera.picture.y);
    const auto distance = static_cast<float>(camera.distance);
    QMatrix4x4 matrix;
    if (camera.orthographic) {
        const auto half = static_cast<float>(camera.pixelSizeAt(camera.target) * camera.picture.y / 2);
        const auto depth = static_cast<float>(std::min(Camera::orthographicDepth, 1e4 + 20 * camera.distance));
        matrix.ortho(-half * aspect, half * aspect, -half, half, -depth, depth);
    } else {
        matrix.perspective(Camera::fieldOfView.value, aspect, distance / 50, distance * 5000);
        matrix.translate(0, 0, -distance);
    }
    matrix.lookAt({}, toVector(camera.forward()), toVector(camera.up()));
    matrix.translate(-toVector(camera.target));
    return matrix;
}

void aim(FrameGraph& graph, const Camera& camera) {
    graph.setUniform("worldToClip", worldToClipOf(camera));
    graph.setUniform("eye", toVector(camera.eye()));
    graph.setUniform("keyLight",
                     toVector(glm::normalize(0.4 * camera.up() - 0.5 * camera.right() - 0.75 * camera.forward())));
    graph.setUniform("sweep", toVector(1.25 * camera.right() + 0.5 * camera.up()));
    const double pixel = camera.pixelSizeAt(camera.target);
    graph.setUniform("pixelScale", static_cast<float>(camera.orthographic ? pixel : pixel / camera.distance));
}

QSize imageSizeOf(const Shot& shot) {
    const QSize size =
        QSizeF(shot.camera.picture.x * shot.pixelRatio, shot.camera.picture.y * shot.pixelRatio).toSize();
    return size.expandedTo({1, 1}).boundedTo({Renderer::largestSide, Renderer::largestSide});
}

/// The pixels that the figures may cover.
QRect regionOf(std::span<const Figure> figures, const Shot& shot) {
    const QRect whole({}, imageSizeOf(shot));
    constexpr std::size_t worthMeasuring = 500;
    if (figures.size() > worthMeasuring)
        return whole;
    QRect region;
    for (const Figure& figure : figures)
        for (const Vec3& corner : cornersOf(figure.definition->bounds)) {
            const std::optional<Pixel> pixel = shot.camera.project(figure.pose.point(corner));
            if (!pixel)
                return whole;
            const glm::ivec2 at = glm::clamp(*pixel * shot.pixelRatio, -1e5, 1e5);
            region |= QRect(at.x - 2, at.y - 2, 5, 5);
        }
    return region & whole;
}

} // namespace

struct Renderer::State {
    Item itemFor(const Figure& figure) {
        if (!figure.definition)
            return {};
        return itemOf(figure, shapes.try_emplace(figure.definition, *figure.definition).first->second);
    }

    void prepareScene(const Shot& shot, Quality quality) {
        if (image.size() != imageSizeOf(shot))
            graph.resize(imageSizeOf(shot));
        if (!shadow)
            shadow = shadowOf(items);
        aim(graph, shot.camera);
        listItems(items, shot, allowanceFor(quality), lists);
        batches.showParts(Pass::Solid, lists.solid);
        batches.showParts(Pass::Glass, lists.glass);
        batches.showSurroundings(shot, *shadow);
        drawn = {shot, quality};
    }

    void prepareLive(const Shot& shot, std::span<const Figure> figures) {
        std::vector<Item> live;
        for (const Figure& figure : figures)
            live.push_back(itemFor(figure));
        listItems(live, shot, {allowanceFor(Quality::Fine).tolerance, allowanceFor(Quality::Draft).budget}, lists);
        batches.showParts(Pass::LiveSolid, lists.solid);
        batches.showParts(Pass::LiveGlass, lists.glass);
    }

    std::unordered_map<const PartDefinition*, Shape> shapes;
    FrameGraph graph;
    Batches batches{graph};
    std::vector<Item> items;
    DrawLists lists;
    std::optional<GroundShadow> shadow;
    std::optional<std::pair<Shot, Quality>> drawn;
    QImage image;
    QRect liveRegion;
};

Renderer::Renderer() : state_(std::make_unique<State>()) {
    aim(state_->graph, {});
    state_->graph.start();
}

Renderer::~Renderer() = default;

Result<std::unique_ptr<Renderer>> Renderer::create() {
    if (!canDraw())
        return refuse(Text::tr("Drawing needs a display with OpenGL 3.3. Without a screen, xvfb-run provides one."));
    return std::unique_ptr<Renderer>(new Renderer);
}

void Renderer::place(std::size_t slot, const Figure& figure) {
    if (slot >= state_->items.size())
        state_->items.resize(slot + 1);
    const Item item = state_->itemFor(figure);
    const Item previous = std::exchange(state_->items[slot], item);
    const bool moved = previous.shape != item.shape || previous.instance.position != item.instance.position ||
                       previous.instance.rotation != item.instance.rotation;
    if (moved)
        state_->shadow.reset();
    if (moved || previous.instance.colour != item.instance.colour || previous.instance.trim != item.instance.trim)
        state_->drawn.reset();
}

void Renderer::clear() {
    state_->items.clear();
    state_->shadow.reset();
    state_->drawn.reset();
}

bool Renderer::hasScene(const Shot& shot, Quality quality) const {
    return state_->drawn && state_->drawn->first == shot && state_->drawn->second >= quality;
}

const QImage& Renderer::draw(const Shot& shot, Quality quality, std::span<const Figure> live) {
    State& state = *state_;
    const QRect covered = regionOf(live, shot);
    const QRect stale = covered | std::exchange(state.liveRegion, covered);
    if (!hasScene(shot, quality)) {
        state.prepareScene(shot, quality);
        state.prepareLive(shot, live);
        state.image = state.graph.capture(quality == Quality::Draft ? SceneWork::Draw : SceneWork::DrawSmooth,
                                          {{}, imageSizeOf(shot)});
    } else if (!stale.isEmpty()) {
        state.prepareLive(shot, live);
        QPainter painter(&state.image);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(stale.topLeft(), state.graph.capture(SceneWork::Keep, stale));
    }
    return state.image;
}

} // namespace trunnion
