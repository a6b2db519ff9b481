#pragma once

#include "ui/render/figure.h"

#include <QImage>
#include <QVariant>

namespace Qt3DCore {
class QEntity;
}
namespace Qt3DRender {
class QLayer;
}

namespace trunnion::render {

/// In the order they are drawn. The scene's passes are kept between frames; the live ones go over a copy of them.
enum class Pass { Sky, Solid, Floor, Glass, LiveSolid, LiveEdges, LiveGlass };
inline constexpr std::size_t passCount = 7;

/// What to do about the scene's passes.
enum class SceneWork { Keep, Draw, DrawSmooth };

/// Runs Qt3D offscreen, a frame at a time.
class FrameGraph {
public:
    FrameGraph();
    ~FrameGraph();

    [[nodiscard]] Qt3DCore::QEntity* root() const;
    [[nodiscard]] Qt3DRender::QLayer* layerOf(Pass pass) const;

    /// Once the materials exist: Qt3D draws nothing in its first frames, and a shader only after it has seen it.
    void start();
    void resize(QSize size);
    void setUniform(const QString& name, const QVariant& value);
    /// Draws a frame and returns `region` of it.
    QImage capture(SceneWork work, const QRect& region);

private:
    struct Nodes;
    std::unique_ptr<Nodes> nodes_;
};

/// Whether there is a display with OpenGL 3.3.
bool canDraw();

} // namespace trunnion::render
