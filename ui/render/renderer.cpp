#include "ui/render/renderer.h"

#include "ui/render/batches.h"

#include <QMatrix4x4>

namespace trunnion {

using namespace render;

namespace {

/// The primitives that can be drawn without a noticeable wait.
constexpr std::size_t largestPortion = 200'000;
constexpr std::size_t largestMiniaturePortion = 1'500'000;

Allowance allowanceFor(Quality quality) {
    constexpr std::array<Allowance, 3> allowances{
        {{0.15F, 66'000, 0.25F, 0.05F, 80}, {0.05F, 120'000, 0.04F, 0.004F}, {0.04F, 4'000'000, 0.3F, 0.1F}}};
    return allowances[slot(quality)];
}

QVector3D toVector(const Vec3& vector) {
    const glm::vec3 single = vector;
    return {single.x, single.y, single.z};
}

/// Where the shot's tile lies in the whole picture, from 0 to 1.
QRectF tileShareOf(const Shot& shot) {
    const Pixel whole = shot.size() * shot.pixelRatio;
    return shot.tile ? QTransform::fromScale(1 / whole.x, 1 / whole.y).mapRect(QRectF(*shot.tile)) : QRectF(0, 0, 1, 1);
}

/// The shot, with the stretch of its sky that lies behind its tile.
Shot withSkyOfTile(Shot shot) {
    const auto skyAt = [sky = shot.backdrop](double down) {
        const auto mix = [down](int top, int bottom) {
            return static_cast<std::uint8_t>(std::lround(std::lerp(top, bottom, down)));
        };
        return Colour{mix(sky.top.red, sky.bottom.red), mix(sky.top.green, sky.bottom.green),
                      mix(sky.top.blue, sky.bottom.blue), mix(sky.top.alpha, sky.bottom.alpha)};
    };
    shot.backdrop.top = skyAt(tileShareOf(shot).top());
    shot.backdrop.bottom = skyAt(tileShareOf(shot).bottom());
    return shot;
}

QMatrix4x4 worldToClipOf(const Shot& shot) {
    const Camera& camera = shot.camera;
    const auto distance = static_cast<float>(camera.distance);
    const glm::vec2 half = camera.pixelSizeAt(camera.target) * shot.size() / 2.0;
    const float reach = shot.staged ? 3e6F : 0;
    QMatrix4x4 matrix;
    if (const QRectF tile = tileShareOf(shot); shot.tile)
        matrix.ortho(tile.left() * 2 - 1, tile.right() * 2 - 1, 1 - tile.bottom() * 2, 1 - tile.top() * 2, 1, -1);
    if (camera.orthographic) {
        const auto depth = static_cast<float>(std::min(Camera::orthographicDepth, 1e4 + 20 * camera.distance + reach));
        matrix.ortho(-half.x, half.x, -half.y, half.y, -depth, depth);
    } else {
        constexpr float nearShare = 0.02F;
        const glm::vec2 window = half * nearShare;
        matrix.frustum(-window.x, window.x, -window.y, window.y, distance * nearShare,
                       std::max(distance * 5000, reach));
        matrix.translate(0, 0, -distance);
    }
    matrix.lookAt({}, toVector(camera.forward()), toVector(camera.up()));
    matrix.translate(-toVector(camera.target));
    return matrix;
}

void light(FrameGraph& graph, std::span<const Lamp> lamps) {
    if (lamps.empty())
        return;
    QVariantList places;
    QVariantList powers;
    for (const Lamp& lamp : lamps) {
        const QVector3D place = toVector(lamp.place);
        places.append(lamp.directional ? QVector4D(place, 0) : QVector4D(place, 1) / 1000);
        powers.append(toVector(lamp.power));
    }
    graph.setUniform("lampPlace[0]", places);
    graph.setUniform("lampPower[0]", powers);
}

void aim(FrameGraph& graph, const Shot& shot) {
    const Camera& camera = shot.camera;
    light(graph, shot.lamps);
    graph.setUniform("worldToClip", worldToClipOf(shot));
    graph.setUniform("eye", toVector(camera.eye()));
    graph.setUniform("keyLight",
                     toVector(glm::normalize(0.4 * camera.up() - 0.5 * camera.right() - 0.75 * camera.forward())));
    graph.setUniform("sweep", toVector(1.25 * camera.right() + 0.5 * camera.up()));
    const double pixel = camera.pixelSizeAt(camera.target);
    graph.setUniform("pixelScale", static_cast<float>(camera.orthographic ? pixel : pixel / camera.distance));
}

QSize imageSizeOf(const Shot& shot) {
    const QSize size =
        shot.tile ? shot.tile->size() : (QSizeF(shot.size().x, shot.size().y) * shot.pixelRatio).toSize();
    return size.expandedTo({1, 1}).boundedTo({Renderer::largestSide, Renderer::largestSide});
}

/// The pixels that the figures may cover.
QRect regionOf(std::span<const Figure> figures, const Shot& shot) {
    const QRect whole({}, imageSizeOf(shot));
    constexpr std::size_t worthMeasuring = 500;
    if (figures.size() > worthMeasuring || shot.tile)
        return whole;
    QRect region;
    for (const Figure& figure : figures)
        for (const Vec3& corner : cornersOf(figure.bounds())) {
            const std::optional<Pixel> pixel = shot.camera.project(figure.pose.point(corner));
            if (!pixel)
                return whole;
            const glm::ivec2 at = glm::clamp((*pixel + shot.margin) * shot.pixelRatio, -1e5, 1e5);
            region |= QRect(at.x - 2, at.y - 2, 5, 5);
        }
    return region & whole;
}

/// A frame of the scene that is yet to be finished.
struct Plan {
    Plan(std::span<const Item> items, const Shot& of, Quality quality)
        : shot(of), listing(items, shot, allowanceFor(quality)), heavy(listing.cost() > largestPortion) {}

    /// Null if there are none.
    Miniatures* miniatures(Quality quality) {
        if (!std::exchange(sorted, true))
            if (std::vector<Sighting> taken = listing.takeMiniatures(); !taken.empty())
                small.emplace(std::move(taken), shot, quality != Quality::Draft);
        return small ? &*small : nullptr;
    }

    Shot shot;
    Listing listing;
    bool heavy;
    bool sorted = false;
    bool begun = false;
    std::optional<Miniatures> small;
};

} // namespace

struct Renderer::State {
    Item itemFor(const Figure& figure) {
        if (!figure.definition)
            return {};
        const PartDefinition* drawnAs = figure.definition->prototype ? figure.definition->prototype : figure.definition;
        const bool mirrored = glm::determinant(figure.definition->fitting.distortion) < 0;
        return itemOf(figure, shapes.at(mirrored ? 1 : 0).try_emplace(drawnAs, *drawnAs, mirrored).first->second);
    }

    void forgetScene() {
        drawn.reset();
        fine.reset();
    }

    Plan& finePlanFor(const Shot& shot) {
        return fine && fine->shot == shot ? *fine : fine.emplace(items, shot, Quality::Fine);
    }

    /// Hands `lists` over as the scene.
    void showScene(const Shot& shot, bool smoothGrid = false) {
        if (image.size() != imageSizeOf(shot))
            graph.resize(imageSizeOf(shot));
        if (!shadow)
            shadow = shadowOf(items);
        aim(graph, shot);
        batches.setLampCount(shot.lamps.size());
        batches.showParts(Pass::Solid, lists.solid);
        batches.showParts(Pass::Glass, lists.glass);
        batches.showSurroundings(withSkyOfTile(shot), props.empty() ? *shadow : GroundShadow(), smoothGrid);
    }

    SceneWork prepareScene(const Shot& shot, Quality quality) {
        Plan plan = quality == Quality::Fine ? std::move(finePlanFor(shot)) : Plan(items, shot, quality);
        fine.reset();
        Miniatures* miniatures = plan.miniatures(quality);
        batches.showRelief(miniatures != nullptr ? miniatures->finish() : Relief());
        plan.listing.listRest(lists);
        listProps(props, shot, lists);
        // A relief is smooth already.
        const bool reliefAlone = miniatures != nullptr && plan.listing.cost() == 0 && props.empty();
        showScene(shot, reliefAlone && quality != Quality::Draft);
        panes = std::move(lists.panes);
        drawn = {shot, quality};
        return quality == Quality::Draft || reliefAlone ? SceneWork::Draw
               : plan.begun                             ? SceneWork::FinishSmooth
                                                        : SceneWork::DrawSmooth;
    }

    void prepareLive(const Shot& shot, std::span<const Figure> figures) {
        std::vector<Item> live;
        for (const Figure& figure : figures)
            live.push_back(itemFor(figure));
        Allowance allowance = allowanceFor(Quality::Draft);
        allowance.tolerance = allowanceFor(Quality::Fine).tolerance;
        allowance.miniatureShare.reset();
        allowance.cornerLitRadius = 0;
        Listing(live, shot, allowance).listRest(lists);
        listProps(movingProps, shot, lists);
        batches.showParts(Pass::LiveSolid, lists.solid);
        batches.showParts(Pass::LiveGlass, lists.glass);
        std::vector<const Pane*> all;
        for (const std::vector<Pane>* list : {&panes, &lists.panes})
            for (const Pane& pane : *list)
                all.push_back(&pane);
        batches.showPanes(runsOf(std::move(all), shot.camera));
    }

    std::array<std::unordered_map<const PartDefinition*, Shape>, 2> shapes; ///< As they are, and mirrored.
    FrameGraph graph;
    Batches batches{graph};
    std::vector<Item> items;
    std::vector<Item> props;
    std::vector<Item> movingProps;
    DrawLists lists;
    std::vector<Pane> panes; ///< The scene's.
    std::optional<Plan> fine;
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
    if (slot >= state_->items.size()) {
        state_->items.resize(slot + 1);
        state_->fine.reset();
    }
    const Item item = state_->itemFor(figure);
    const Item previous = std::exchange(state_->items[slot], item);
    const bool moved = previous.shape != item.shape || previous.instance.position != item.instance.position ||
                       previous.instance.axes != item.instance.axes;
    const auto casts = [](const Item& each) { return each.shape && !each.shape->isItem; };
    if (moved && (casts(previous) || casts(item)))
        state_->shadow.reset();
    if (previous != item)
        state_->forgetScene();
}

void Renderer::placeProps(std::span<const Prop> props) {
    const std::vector<Item> before = std::exchange(state_->props, {});
    state_->movingProps.clear();
    for (const Prop& prop : props)
        (prop.moving ? state_->movingProps : state_->props).push_back(itemOf(prop));
    if (state_->props != before)
        state_->forgetScene();
}

void Renderer::clear() {
    placeProps({});
    state_->items.clear();
    state_->shadow.reset();
    state_->forgetScene();
}

bool Renderer::hasScene(const Shot& shot, Quality quality) const {
    return state_->drawn && state_->drawn->first == shot && state_->drawn->second >= quality;
}

bool Renderer::isHeavy(const Shot& shot) {
    return state_->finePlanFor(shot).heavy;
}

bool Renderer::advanceFine(const Shot& shot) {
    if (!hasScene(shot, Quality::Draft) || hasScene(shot, Quality::Fine))
        return false;
    Plan& plan = state_->finePlanFor(shot);
    Listing& listing = plan.listing;
    if (Miniatures* miniatures = plan.miniatures(Quality::Fine);
        miniatures && miniatures->drawSome(largestMiniaturePortion))
        return true;
    if (plan.small && listing.costLeft() < largestPortion / 2)
        return false;
    listing.listSome(state_->lists, std::min(largestPortion, listing.cost() * 2 / 3 + 1));
    state_->showScene(shot);
    state_->graph.drawScene(std::exchange(plan.begun, true) ? SceneWork::ContinueSmooth : SceneWork::BeginSmooth);
    return listing.costLeft() > largestPortion / 2;
}

const QImage& Renderer::draw(const Shot& shot, Quality quality, std::span<const Figure> live) {
    State& state = *state_;
    const QRect covered = state.movingProps.empty() ? regionOf(live, shot) : QRect({}, imageSizeOf(shot));
    const QRect stale = covered | std::exchange(state.liveRegion, covered);
    if (!hasScene(shot, quality)) {
        const SceneWork work = state.prepareScene(shot, quality);
        state.prepareLive(shot, live);
        state.image = state.graph.capture(work, {{}, imageSizeOf(shot)});
    } else if (!stale.isEmpty()) {
        state.prepareLive(shot, live);
        QPainter painter(&state.image);
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.drawImage(stale.topLeft(), state.graph.capture(SceneWork::Keep, stale));
    }
    return state.image;
}

} // namespace trunnion
