#pragma once

#include "ui/render/frame_graph.h"

namespace Qt3DRender {
class QAbstractTexture;
class QMaterial;
} // namespace Qt3DRender

namespace trunnion::render {

/// A pair of shaders in resources/shaders.
enum class Program {
    Part,
    Plastic,
    Sheet,
    Edge,
    Contour,
    Card,
    Relief,
    Pane,
    Surface,
    Unlit,
    Faceted,
    Sky,
    Grid,
    SmoothGrid,
    Shadow
};

/// Every way of drawing: a program, with the depth and blending rules of a pass.
class Materials {
public:
    explicit Materials(Qt3DCore::QEntity* root);

    [[nodiscard]] Qt3DRender::QMaterial* plain(Program program, Pass pass) const { return plain_.at({program, pass}); }
    /// A new material, with no owner yet, whose shaders read `texture`.
    [[nodiscard]] Qt3DRender::QMaterial* textured(Program program, Pass pass,
                                                  Qt3DRender::QAbstractTexture* texture) const;
    /// Shaders are built for a number of lamps, so that none pays for more. Returns whether they had to change.
    bool setLampCount(std::size_t count);

private:
    std::map<std::pair<Program, Pass>, Qt3DRender::QMaterial*> plain_;
    std::vector<std::function<void()>> litLoaders_;
    std::size_t lampCount_ = 0;
};

/// A new texture, with no owner yet, filtered as the program needs.
Qt3DRender::QAbstractTexture* textureOf(Program program, const QImage& image);
void replaceImage(Qt3DRender::QAbstractTexture& texture, const QImage& image);

} // namespace trunnion::render
