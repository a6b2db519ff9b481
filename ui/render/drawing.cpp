#include "ui/render/drawing.h"

#include "ui/render/draw_list.h"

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

/// Those of a SurfaceInstance. An Instance has all but the last.
constexpr std::array instanceFields{Field{"position", 4},   Field{"axisX", 3},        Field{"axisY", 3},
                                    Field{"axisZ", 3},      Field{"colour", 4, true}, Field{"trim", 4, true},
                                    Field{"wash", 4, true}, Field{"keying", 4, true}};

} // namespace

void uploadBytes(Buffer& buffer, std::span<const std::byte> bytes) {
    buffer.setData(QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray());
}

Drawing::Drawing(FrameGraph& graph, Pass pass, Qt3DRender::QMaterial* material, Primitive primitive)
    : graph_(graph), pass_(pass), effect_(material->effect()), entity_(new Qt3DCore::QEntity(graph.root())),
      call_(new QGeometryView(entity_)), geometry_(new Qt3DCore::QGeometry),
      renderer_(new Qt3DRender::QGeometryRenderer) {
    call_->setPrimitiveType(primitive == Primitive::Lines ? QGeometryView::Lines : QGeometryView::Triangles);
    call_->setGeometry(geometry_);
    // Culling is done already. Any stated bounds keep Qt3D from reading every vertex to find them.
    renderer_->setView(call_);
    renderer_->setMinPoint({-1, -1, -1});
    renderer_->setMaxPoint({1, 1, 1});
    entity_->addComponent(renderer_);
    entity_->addComponent(material);
    entity_->addComponent(graph.layerOf(pass));
    entity_->setEnabled(false);
}

Drawing::~Drawing() {
    delete entity_;
}

// A buffer's attribute must adopt it: Qt3D overlooks a node that is constructed with a parent which it has itself only
// just met.
Buffer* Drawing::read(std::span<const Field> fields, uint stride, uint divisor, Buffer* buffer) {
    buffer = buffer ? buffer : new Buffer;
    uint offset = 0;
    for (const Field& field : fields) {
        auto* attribute = new QAttribute(buffer, field.name, field.bytes ? QAttribute::UnsignedByte : QAttribute::Float,
                                         field.count, 0, offset, stride);
        attribute->setDivisor(divisor);
        geometry_->addAttribute(attribute);
        offset += field.count * (field.bytes ? 1 : sizeof(float));
    }
    return buffer;
}

Buffer* Drawing::readInstances(Buffer* buffer) {
    return read(std::span(instanceFields).first(instanceFields.size() - 1), sizeof(Instance), 1, buffer);
}

Buffer* Drawing::readSurfaceInstances() {
    return read(instanceFields, sizeof(SurfaceInstance), 1, nullptr);
}

Buffer* Drawing::readIndices() {
    auto* buffer = new Buffer;
    auto* attribute = new QAttribute(buffer, QAttribute::UnsignedInt, 1, 0);
    attribute->setAttributeType(QAttribute::IndexAttribute);
    geometry_->addAttribute(attribute);
    return buffer;
}

void Drawing::setRank(std::size_t rank) {
    renderer_->setSortIndex(static_cast<float>(rank));
}

void Drawing::draw(std::size_t vertices, std::size_t instances) {
    entity_->setEnabled(vertices > 0 && instances > 0);
    if (!entity_->isEnabled())
        return;
    graph_.expect(effect_, pass_);
    call_->setVertexCount(static_cast<int>(vertices));
    call_->setInstanceCount(static_cast<int>(instances));
}

} // namespace trunnion::render
