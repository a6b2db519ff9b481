#include "ui/render/batches.h"

#include "ui/render/coats.h"

#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

#include <deque>

namespace trunnion::render {
namespace {

using Qt3DRender::QAbstractTexture;

constexpr std::array levelFields{Field{"point", 3}, Field{"normal", 3}, Field{"own", 4, true}, Field{"maskPoint", 2}};
constexpr std::array contourFields{Field{"point", 3}, Field{"otherEnd", 3}, Field{"left", 3}, Field{"right", 3}};
constexpr std::array cardFields{Field{"point", 3}, Field{"facing", 4, true}, Field{"colour", 4, true}};
constexpr std::array reliefFields{Field{"clip", 2}, Field{"texel", 2}, Field{"nearest", 3}, Field{"farthest", 3}};
constexpr std::array paneFields{Field{"point", 3}, Field{"normal", 3}, Field{"colour", 4, true}};
constexpr std::array colouredFields{Field{"point", 3}, Field{"colour", 4, true}};

enum class Drawn { Whole, LitAtCorners, EdgesOnly };

/// The copies of one level of detail: their faces and their edges.
class Copies {
public:
    Copies(FrameGraph& graph, const Materials& materials, Pass pass, const Level& level, Drawn drawn) : level_(level) {
        const Program solid = level.moulded || drawn == Drawn::LitAtCorners ? Program::Plastic : Program::Part;
        if (drawn != Drawn::EdgesOnly && !level.triangles.empty())
            feed(faces_.emplace(graph, pass,
                                level.mask.isNull()
                                    ? materials.plain(solid, pass)
                                    : materials.textured(Program::Sheet, pass, textureOf(Program::Sheet, level.mask))),
                 level.triangles);
        const Pass edgePass = pass == Pass::LiveSolid ? Pass::LiveEdges : pass;
        if (!level.edges.empty())
            feed(edges_.emplace(graph, edgePass, materials.plain(Program::Edge, edgePass), Primitive::Lines),
                 level.edges);
        if (vertices_)
            upload(*vertices_, level.vertices);
        if (!level.contours.empty()) {
            contours_.emplace(graph, edgePass, materials.plain(Program::Contour, edgePass), Primitive::Lines);
            instances_ = contours_->readInstances(instances_);
            upload(*contours_->readVertices<ContourVertex>(contourFields), level.contours);
        }
    }

    void show(const std::vector<Instance>& instances) {
        if (instances_ && !instances.empty())
            upload(*instances_, instances);
        if (faces_)
            faces_->draw(level_.triangles.size(), instances.size());
        if (edges_)
            edges_->draw(level_.edges.size(), instances.size());
        if (contours_)
            contours_->draw(level_.contours.size(), instances.size());
    }

private:
    void feed(Drawing& drawing, const std::vector<std::uint32_t>& indices) {
        instances_ = drawing.readInstances(instances_);
        vertices_ = drawing.readVertices<LevelVertex>(levelFields, vertices_);
        upload(*drawing.readIndices(), indices);
    }

    const Level& level_;
    std::optional<Drawing> faces_;
    std::optional<Drawing> edges_;
    std::optional<Drawing> contours_;
    Buffer* vertices_ = nullptr;
    Buffer* instances_ = nullptr;
};

/// Distant parts of every shape in one call, since an instance costs more than its two triangles would.
class Cards {
public:
    Cards(FrameGraph& graph, const Materials& materials, Pass pass)
        : drawing_(graph, pass, materials.plain(Program::Card, pass)) {}

    void show(const std::vector<CardVertex>& corners) {
        if (corners.size() > indexed_) {
            indexed_ = std::bit_ceil(corners.size());
            std::vector<std::uint32_t> indices;
            for (std::uint32_t first = 0; first < indexed_; first += 4)
                indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
            upload(*indices_, indices);
        }
        if (!corners.empty())
            upload(*corners_, corners);
        drawing_.draw(corners.size() / 4 * 6);
    }

private:
    Drawing drawing_;
    Buffer* corners_ = drawing_.readVertices<CardVertex>(cardFields);
    Buffer* indices_ = drawing_.readIndices();
    std::size_t indexed_ = 0;
};

struct ColouredDrawing {
    void show(const ColouredVertices& vertices) {
        if (!vertices.empty())
            upload(*buffer, vertices);
        drawing.draw(vertices.size());
    }

    Drawing drawing;
    Buffer* buffer = drawing.readVertices<ColouredVertex>(colouredFields);
};

struct PaneDrawing {
    PaneDrawing(FrameGraph& graph, const Materials& materials)
        : drawing(graph, Pass::Panes, materials.plain(Program::Pane, Pass::Panes)) {}

    void show(const PaneMesh& mesh, std::size_t rank) {
        upload(*vertices, mesh.vertices);
        upload(*triangles, mesh.triangles);
        drawing.setRank(rank);
        drawing.draw(mesh.triangles.size());
    }

    Drawing drawing;
    Buffer* vertices = drawing.readVertices<PaneVertex>(paneFields);
    Buffer* triangles = drawing.readIndices();
};

QImage blackDot() {
    QImage image(1, 1, QImage::Format_Grayscale8);
    image.fill(0);
    return image;
}

class ReliefDrawing {
public:
    ReliefDrawing(FrameGraph& graph, const Materials& materials)
        : drawing_(graph, Pass::Relief, materialFrom(materials)) {}

    void show(const Relief& relief) {
        drawing_.draw(relief.corners.size());
        if (relief.corners.empty())
            return;
        upload(*corners_, relief.corners);
        replaceImage(*colours_, relief.colours);
        replaceImage(*normals_, relief.normals);
        replaceImage(*depths_, relief.depths);
    }

private:
    [[nodiscard]] Qt3DRender::QMaterial* materialFrom(const Materials& materials) const {
        Qt3DRender::QMaterial* material = materials.textured(Program::Relief, Pass::Relief, colours_);
        material->addParameter(new Qt3DRender::QParameter("normals", normals_));
        material->addParameter(new Qt3DRender::QParameter("depths", depths_));
        return material;
    }

    QAbstractTexture* colours_ = textureOf(Program::Relief, blackDot());
    QAbstractTexture* normals_ = textureOf(Program::Relief, blackDot());
    QAbstractTexture* depths_ = textureOf(Program::Relief, blackDot());
    Drawing drawing_;
    Buffer* corners_ = drawing_.readVertices<ReliefVertex>(reliefFields);
};

} // namespace

struct Batches::Entities {
    void showCopies(Pass pass, Drawn drawn, const Instances& wanted) {
        std::map<const Level*, Copies>& known = copies[{pass, drawn}];
        for (auto& [level, unused] : known)
            if (!wanted.contains(level))
                unused.show({});
        for (const auto& [level, instances] : wanted)
            known.try_emplace(level, graph, materials, pass, *level, drawn).first->second.show(instances);
    }

    FrameGraph& graph;
    Materials materials{graph.root()};
    QAbstractTexture* shadowTexture = textureOf(Program::Shadow, blackDot());
    qint64 shadowKey = 0;
    ColouredDrawing sky{{graph, Pass::Sky, materials.plain(Program::Sky, Pass::Sky)}};
    ColouredDrawing shadow{{graph, Pass::Floor, materials.textured(Program::Shadow, Pass::Floor, shadowTexture)}};
    ColouredDrawing grid{{graph, Pass::Floor, materials.plain(Program::Grid, Pass::Floor), Primitive::Lines}};
    ColouredDrawing smoothGrid{
        {graph, Pass::Floor, materials.plain(Program::SmoothGrid, Pass::Floor), Primitive::Lines}};
    std::map<std::pair<Pass, Drawn>, std::map<const Level*, Copies>> copies;
    std::map<Pass, Cards> cards;
    ReliefDrawing relief{graph, materials};
    Coats coats{graph, materials};
    std::deque<PaneDrawing> panes;
};

Batches::Batches(FrameGraph& graph) : entities_(new Entities{graph}) {}

Batches::~Batches() = default;

void Batches::setLampCount(std::size_t count) {
    if (entities_->materials.setLampCount(count))
        entities_->graph.warmUp();
}

void Batches::showParts(Pass pass, const DrawList& list) {
    Entities& all = *entities_;
    all.showCopies(pass, Drawn::Whole, list.instances);
    all.showCopies(pass, Drawn::LitAtCorners, list.litAtCorners);
    all.showCopies(pass, Drawn::EdgesOnly, list.outlines);
    all.cards.try_emplace(pass, all.graph, all.materials, pass).first->second.show(list.cards);
    std::vector<RankedCoating> coatings;
    coatings.reserve(list.coatings.size());
    for (const auto& [key, coating] : list.coatings)
        coatings.push_back({&coating});
    all.coats.show(pass, coatings);
}

void Batches::showRelief(const Relief& relief) {
    entities_->relief.show(relief);
}

void Batches::showPanes(std::span<const PaneRun> runs) {
    Entities& all = *entities_;
    all.graph.enablePanes(!runs.empty());
    std::vector<RankedCoating> coatings;
    std::size_t used = 0;
    for (std::size_t rank = 0; rank < runs.size(); ++rank)
        if (const auto* coating = std::get_if<Coating>(&runs[rank])) {
            coatings.push_back({coating, rank});
        } else {
            if (used == all.panes.size())
                all.panes.emplace_back(all.graph, all.materials);
            all.panes[used++].show(std::get<PaneMesh>(runs[rank]), rank);
        }
    for (; used < all.panes.size(); ++used)
        all.panes[used].drawing.draw(0);
    all.coats.show(Pass::Panes, coatings);
}

void Batches::showSurroundings(const Shot& shot, const GroundShadow& shadow, bool smoothGrid) {
    Entities& all = *entities_;
    all.sky.show(skyOf(shot.backdrop));
    (smoothGrid ? all.smoothGrid : all.grid).show(gridOf(shot));
    (smoothGrid ? all.grid : all.smoothGrid).show({});
    all.shadow.show(shadow.patch(shot));
    if (!shadow.darkness.isNull() && std::exchange(all.shadowKey, shadow.darkness.cacheKey()) != all.shadowKey)
        replaceImage(*all.shadowTexture, shadow.darkness);
}

} // namespace trunnion::render
