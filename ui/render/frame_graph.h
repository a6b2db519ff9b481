#pragma once

#include "ui/render/figure.h"

#include <QImage>
#include <QVariant>

namespace Qt3DCore {
class QEntity;
}
namespace Qt3DRender {
class QEffect;
class QLayer;
} // namespace Qt3DRender

namespace trunnion::render {

/// In the order they are drawn. The scene's passes are kept between frames; the live ones go over a copy of them.
/// Panes are all live, since what moves may pass behind them.
enum class Pass { Sky, Solid, Floor, Relief, Glass, LiveSolid, LiveEdges, Panes, LiveGlass };
inline constexpr std::size_t passCount = 9;

/// What to do about the scene's passes.
enum class SceneWork { Keep, Draw, DrawSmooth, BeginSmooth, ContinueSmooth, FinishSmooth };

/// Runs Qt3D offscreen, a frame at a time.
class FrameGraph {
public:
    FrameGraph();
    ~FrameGraph();

    [[nodiscard]] Qt3DCore::QEntity* root() const;
    [[nodiscard]] Qt3DRender::QLayer* layerOf(Pass pass) const;

    /// Once the materials exist.
    void start();
    /// Qt3D draws nothing in its first frames, and with a shader only after it has seen it.
    void warmUp();
    void resize(QSize size);
    void setUniform(const QString& name, const QVariant& value);
    void enablePanes(bool enabled);
    /// The next frame draws with this. A driver builds the shaders of an effect when it first does, which is slow.
    void expect(const Qt3DRender::QEffect* effect, Pass pass);
    /// Draws into the scene's passes alone.
    void drawScene(SceneWork work);
    /// Draws a frame and returns `region` of it.
    QImage capture(SceneWork work, const QRect& region);

private:
    struct Nodes;
    std::unique_ptr<Nodes> nodes_;
};

/// Whether there is a display with OpenGL 3.3.
bool canDraw();

} // namespace trunnion::render
