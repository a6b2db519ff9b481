#pragma once

#include "ui/render/frame_graph.h"

namespace Qt3DCore {
class QBuffer;
class QGeometry;
class QGeometryView;
} // namespace Qt3DCore
namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace trunnion::render {

using Buffer = Qt3DCore::QBuffer;

/// A member of a vertex or an instance, under the name that shaders know it by. Members follow each other closely.
struct Field {
    const char* name;
    uint count;
    bool bytes = false;
};

enum class Primitive { Lines, Triangles };

void uploadBytes(Buffer& buffer, std::span<const std::byte> bytes);

template <class T>
void upload(Buffer& buffer, const std::vector<T>& values) {
    uploadBytes(buffer, std::as_bytes(std::span(values)));
}

/// One draw call.
class Drawing {
public:
    Drawing(FrameGraph& graph, Pass pass, Qt3DRender::QMaterial* material, Primitive primitive = Primitive::Triangles);
    ~Drawing();
    Drawing(const Drawing&) = delete;
    Drawing& operator=(const Drawing&) = delete;

    // These feed the shaders from `buffer`, or from a new one.
    template <class Vertex>
    Buffer* readVertices(std::span<const Field> fields, Buffer* buffer = nullptr) {
        return read(fields, sizeof(Vertex), 0, buffer);
    }
    Buffer* readInstances(Buffer* buffer = nullptr);
    Buffer* readSurfaceInstances();
    Buffer* readIndices();

    /// Its place in the order of Pass::Panes.
    void setRank(std::size_t rank);
    void draw(std::size_t vertices, std::size_t instances = 1);

private:
    Buffer* read(std::span<const Field> fields, uint stride, uint divisor, Buffer* buffer);

    FrameGraph& graph_;
    Pass pass_;
    const Qt3DRender::QEffect* effect_;
    Qt3DCore::QEntity* entity_;
    Qt3DCore::QGeometryView* call_;
    Qt3DCore::QGeometry* geometry_;
    Qt3DRender::QGeometryRenderer* renderer_;
};

} // namespace trunnion::render
