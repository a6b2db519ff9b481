#pragma once

#include "ui/render/frame_graph.h"

namespace Qt3DRender {
class QEffect;
class QMaterial;
} // namespace Qt3DRender

namespace trunnion::render {

/// A pair of shaders in resources/shaders.
enum class Program { Part, Sheet, Edge, Card, Sky, Grid, Shadow };

/// Every way of drawing: a program, with the depth and blending rules of a pass.
class Materials {
public:
    explicit Materials(Qt3DCore::QEntity* root);

    [[nodiscard]] Qt3DRender::QMaterial* plain(Program program, Pass pass) const { return plain_.at({program, pass}); }
    /// A new material, with no owner yet, whose shaders read `image`.
    [[nodiscard]] Qt3DRender::QMaterial* textured(Program program, Pass pass, const QImage& image) const;

private:
    std::map<std::pair<Program, Pass>, Qt3DRender::QMaterial*> plain_;
};

/// Gives a textured material another image.
void replaceImage(Qt3DRender::QMaterial& material, const QImage& image);

} // namespace trunnion::render
