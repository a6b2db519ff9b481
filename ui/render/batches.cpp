#include "ui/render/batches.h"

#include "ui/render/materials.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QGeometryView>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>

namespace trunnion::render {
namespace {

using Qt3DCore::QAttribute;
using Qt3DCore::QGeometryView;
using Qt3DRender::QGeometryRenderer;
using Qt3DRender::QMaterial;
using Buffer = Qt3DCore::QBuffer;

/// A member of a vertex or an instance, under the name that shaders know it by. Members follow each other closely.
struct Field {
    const char* name;
    uint count;
    bool bytes = false;
};

constexpr std::array levelFields{Field{"point", 3}, Field{"normal", 3}, Field{"own", 4, true}, Field{"maskPoint", 2}};
constexpr std::array instanceFields{Field{"position", 3}, Field{"rotation", 4}, Field{"colour", 4, true},
                                    Field{"trim", 4, true}, Field{"wash", 4, true}};
constexpr std::array cardFields{Field{"point", 3}, Field{"facing", 4, true}, Field{"colour", 4, true}};
constexpr std::array colouredFields{Field{"point", 3}, Field{"colour", 4, true}};
static_assert(offsetof(glm::quat, w) == 3 * sizeof(float), "the shaders read rotations as x, y, z, w");

template <class T>
void upload(Buffer& buffer, const std::vector<T>& values) {
    buffer.setData(QByteArray(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)));
}

/// One draw call.
class Drawing {
public:
    Drawing(FrameGraph& graph, Pass pass, QMaterial* material, QGeometryView::PrimitiveType primitive)
        : entity_(new Qt3DCore::QEntity(graph.root())) {
        call_->setPrimitiveType(primitive);
        call_->setGeometry(geometry_);
        // Culling is done already. Any stated bounds keep Qt3D from reading every vertex to find them.
        auto* renderer = new QGeometryRenderer;
        renderer->setView(call_);
        renderer->setMinPoint({-1, -1, -1});
        renderer->setMaxPoint({1, 1, 1});
        entity_->addComponent(renderer);
        entity_->addComponent(material);
        entity_->addComponent(graph.layerOf(pass));
        entity_->setEnabled(false);
    }

    /// Feeds the shaders from `buffer`, or from a new one. Its attribute must adopt it: Qt3D overlooks a node that
    /// is constructed with a parent which it has itself only just met.
    template <class T>
    Buffer* read(std::span<const Field> fields, Buffer* buffer = nullptr) {
        buffer = buffer ? buffer : new Buffer;
        uint offset = 0;
        for (const Field& field : fields) {
            auto* attribute =
                new QAttribute(buffer, field.name, field.bytes ? QAttribute::UnsignedByte : QAttribute::Float,
                               field.count, 0, offset, sizeof(T));
            attribute->setDivisor(std::is_same_v<T, Instance> ? 1 : 0);
            geometry_->addAttribute(attribute);
            offset += field.count * (field.bytes ? 1 : sizeof(float));
        }
        return buffer;
    }

    Buffer* readIndices() {
        auto* buffer = new Buffer;
        auto* attribute = new QAttribute(buffer, QAttribute::UnsignedInt, 1, 0);
        attribute->setAttributeType(QAttribute::IndexAttribute);
        geometry_->addAttribute(attribute);
        return buffer;
    }

    void draw(std::size_t vertices, std::size_t instances = 1) {
        entity_->setEnabled(vertices > 0 && instances > 0);
        if (!entity_->isEnabled())
            return;
        call_->setVertexCount(static_cast<int>(vertices));
        call_->setInstanceCount(static_cast<int>(instances));
    }

private:
    Qt3DCore::QEntity* entity_;
    QGeometryView* call_ = new QGeometryView(entity_);
    Qt3DCore::QGeometry* geometry_ = new Qt3DCore::QGeometry;
};

/// The copies of one level of detail: their faces and their edges.
class Copies {
public:
    Copies(FrameGraph& graph, const Materials& materials, Pass pass, const Level& level)
        : level_(level), faces_(graph, pass,
                                level.mask.isNull() ? materials.plain(Program::Part, pass)
                                                    : materials.textured(Program::Sheet, pass, level.mask),
                                QGeometryView::Triangles),
          instances_(faces_.read<Instance>(instanceFields)) {
        Buffer* vertices = faces_.read<LevelVertex>(levelFields);
        upload(*vertices, level.vertices);
        upload(*faces_.readIndices(), level.triangles);
        if (level.edges.empty())
            return;
        const Pass edgePass = pass == Pass::LiveSolid ? Pass::LiveEdges : pass;
        edges_.emplace(graph, edgePass, materials.plain(Program::Edge, edgePass), QGeometryView::Lines);
        edges_->read<Instance>(instanceFields, instances_);
        edges_->read<LevelVertex>(levelFields, vertices);
        upload(*edges_->readIndices(), level.edges);
    }

    void show(const std::vector<Instance>& instances) {
        if (!instances.empty())
            upload(*instances_, instances);
        faces_.draw(level_.triangles.size(), instances.size());
        if (edges_)
            edges_->draw(level_.edges.size(), instances.size());
    }

private:
    const Level& level_;
    Drawing faces_;
    std::optional<Drawing> edges_;
    Buffer* instances_;
};

/// Distant parts of every shape in one call, since an instance costs more than its two triangles would.
class Cards {
public:
    Cards(FrameGraph& graph, const Materials& materials, Pass pass)
        : drawing_(graph, pass, materials.plain(Program::Card, pass), QGeometryView::Triangles) {}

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
    Buffer* corners_ = drawing_.read<CardVertex>(cardFields);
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
    Buffer* buffer = drawing.read<ColouredVertex>(colouredFields);
};

QImage noShadow() {
    QImage image(1, 1, QImage::Format_Grayscale8);
    image.fill(0);
    return image;
}

} // namespace

struct Batches::Entities {
    FrameGraph& graph;
    Materials materials{graph.root()};
    QMaterial* shadowMaterial = materials.textured(Program::Shadow, Pass::Floor, noShadow());
    qint64 shadowKey = 0;
    ColouredDrawing sky{{graph, Pass::Sky, materials.plain(Program::Sky, Pass::Sky), QGeometryView::Triangles}};
    ColouredDrawing shadow{{graph, Pass::Floor, shadowMaterial, QGeometryView::Triangles}};
    ColouredDrawing grid{{graph, Pass::Floor, materials.plain(Program::Grid, Pass::Floor), QGeometryView::Lines}};
    std::map<Pass, std::map<const Level*, Copies>> copies;
    std::map<Pass, Cards> cards;
};

Batches::Batches(FrameGraph& graph) : entities_(new Entities{graph}) {}

Batches::~Batches() = default;

void Batches::showParts(Pass pass, const DrawList& list) {
    Entities& all = *entities_;
    std::map<const Level*, Copies>& copies = all.copies[pass];
    for (auto& [level, unused] : copies)
        if (!list.instances.contains(level))
            unused.show({});
    for (const auto& [level, instances] : list.instances)
        copies.try_emplace(level, all.graph, all.materials, pass, *level).first->second.show(instances);
    all.cards.try_emplace(pass, all.graph, all.materials, pass).first->second.show(list.cards);
}

void Batches::showSurroundings(const Shot& shot, const GroundShadow& shadow) {
    Entities& all = *entities_;
    all.sky.show(skyOf(shot.backdrop));
    all.grid.show(gridOf(shot));
    all.shadow.show(shadow.patch(shot));
    if (!shadow.darkness.isNull() && std::exchange(all.shadowKey, shadow.darkness.cacheKey()) != all.shadowKey)
        replaceImage(*all.shadowMaterial, shadow.darkness);
}

} // namespace trunnion::render
