#include "ui/render/materials.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QLineWidth>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QMultiSampleAntiAliasing>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QShaderProgram>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>

namespace trunnion::render {

using namespace Qt3DRender;

namespace {

class StillImage final : public QPaintedTextureImage {
public:
    void show(const QImage& image) {
        image_ = image;
        setSize(image.size());
        update();
    }

private:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(QRect({}, size()), image_);
    }

    QImage image_;
};

QByteArray shaderText(const QString& name, std::size_t lamps) {
    QByteArray text = "#version 330 core\n#define LAMPS " + QByteArray::number(qulonglong{lamps}) + "\n";
    const auto sourceOf = [](const QString& file) { return QShaderProgram::loadSource(QUrl("qrc:/shaders/" + file)); };
    const QByteArray own = sourceOf(name);
    text += sourceOf("common.glsl") + (own.contains("placed(") ? sourceOf("instance.glsl") : QByteArray()) + own;
    return text;
}

void addRules(QRenderPass& rules, Program program, Pass pass) {
    const bool grid = program == Program::Grid || program == Program::SmoothGrid;
    const bool lines = program == Program::Edge || program == Program::Contour || grid;
    const bool opaque = pass == Pass::Sky || pass == Pass::Solid || pass == Pass::LiveSolid;
    rules.addRenderState(new QMultiSampleAntiAliasing);

    // The outlines of ghosts and of what is pointed at show through the model.
    const bool onTop = pass == Pass::Sky || (lines && pass == Pass::LiveGlass);
    auto* depth = new QDepthTest;
    depth->setDepthFunction(onTop ? QDepthTest::Always : QDepthTest::LessOrEqual);
    rules.addRenderState(depth);
    if ((!opaque && pass != Pass::Relief) || pass == Pass::Sky)
        rules.addRenderState(new QNoDepthMask);

    auto* culling = new QCullFace;
    const bool twoSided = program == Program::Surface || program == Program::Unlit;
    culling->setMode(twoSided ? QCullFace::NoCulling : QCullFace::Back);
    rules.addRenderState(culling);

    if (!lines) {
        // Faces step back from their own edges, and the shadow from what lies on the floor.
        auto* offset = new QPolygonOffset;
        const float back = pass == Pass::LiveGlass ? -1 : pass == Pass::Floor ? 3 : pass == Pass::Panes ? 0 : 1;
        offset->setScaleFactor(back);
        offset->setDepthSteps(2 * back);
        rules.addRenderState(offset);
    }
    // The live passes are never multisampled, nor is a relief's frame: smooth lines hide their steps.
    const bool smooth = lines && (pass == Pass::LiveEdges || pass == Pass::LiveGlass || program == Program::SmoothGrid);
    if (lines) {
        auto* width = new QLineWidth;
        width->setSmooth(smooth);
        rules.addRenderState(width);
    }
    if (!opaque) {
        auto* blending = new QBlendEquationArguments;
        blending->setSourceRgb(smooth || grid ? QBlendEquationArguments::SourceAlpha : QBlendEquationArguments::One);
        blending->setSourceAlpha(QBlendEquationArguments::One);
        blending->setDestinationRgba(QBlendEquationArguments::OneMinusSourceAlpha);
        rules.addRenderState(blending);
        rules.addRenderState(new QBlendEquation);
    }
}

QMaterial* materialOf(QShaderProgram* shaders, Program program, Pass pass, Qt3DCore::QNode* owner) {
    auto* rules = new QRenderPass;
    rules->setShaderProgram(shaders);
    addRules(*rules, program, pass);
    auto* technique = new QTechnique;
    technique->graphicsApiFilter()->setApi(QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    technique->addRenderPass(rules);
    auto* effect = new QEffect;
    effect->addTechnique(technique);
    auto* material = new QMaterial(owner);
    material->setEffect(effect);
    return material;
}

} // namespace

Materials::Materials(Qt3DCore::QEntity* root) {
    const auto add = [&](Program program, const char* vertex, const char* fragment, const std::vector<Pass>& passes) {
        auto* shaders = new QShaderProgram(root);
        const auto load = [=, this] {
            shaders->setVertexShaderCode(shaderText(QString(vertex) + ".vert", lampCount_));
            shaders->setFragmentShaderCode(shaderText(QString(fragment) + ".frag", lampCount_));
        };
        load();
        if (program != Program::Edge && program != Program::Contour && passes.front() != Pass::Sky &&
            passes.front() != Pass::Floor)
            litLoaders_.emplace_back(load);
        for (const Pass pass : passes)
            plain_[{program, pass}] = materialOf(shaders, program, pass, root);
    };
    const std::vector partPasses{Pass::Solid, Pass::Glass, Pass::LiveSolid, Pass::LiveGlass};
    add(Program::Part, "part", "part", partPasses);
    add(Program::Sheet, "sheet", "sheet", partPasses);
    add(Program::Plastic, "plastic", "smooth", partPasses);
    const std::vector edgePasses{Pass::Solid, Pass::Glass, Pass::LiveEdges, Pass::LiveGlass};
    add(Program::Edge, "edge", "flat", edgePasses);
    add(Program::Contour, "contour", "flat", edgePasses);
    add(Program::Card, "card", "flat", partPasses);
    add(Program::Relief, "relief", "relief", {Pass::Relief});
    add(Program::Pane, "pane", "part", {Pass::Panes});
    add(Program::Surface, "surface", "surface", {Pass::Solid, Pass::LiveSolid, Pass::Panes});
    add(Program::Unlit, "surface", "unlit", {Pass::Solid});
    add(Program::Faceted, "faceted", "smooth", {Pass::Solid});
    add(Program::Sky, "sky", "smooth", {Pass::Sky});
    add(Program::Grid, "grid", "smooth", {Pass::Floor});
    add(Program::SmoothGrid, "grid", "smooth", {Pass::Floor});
    add(Program::Shadow, "shadow", "shadow", {Pass::Floor});
}

QMaterial* Materials::textured(Program program, Pass pass, QAbstractTexture* texture) const {
    auto* material = new QMaterial;
    material->setEffect(plain(program, pass)->effect());
    material->addParameter(new QParameter("image", texture));
    return material;
}

bool Materials::setLampCount(std::size_t count) {
    if (std::exchange(lampCount_, count) == count)
        return false;
    for (const auto& load : litLoaders_)
        load();
    return true;
}

QAbstractTexture* textureOf(Program program, const QImage& image) {
    auto* texture = new QTexture2D;
    const bool shrinks = program != Program::Shadow && program != Program::Relief;
    texture->setGenerateMipMaps(shrinks);
    texture->setMinificationFilter(shrinks ? QTexture2D::LinearMipMapNearest : QTexture2D::Linear);
    texture->setMagnificationFilter(QTexture2D::Linear);
    texture->addTextureImage(new StillImage);
    replaceImage(*texture, image);
    return texture;
}

void replaceImage(QAbstractTexture& texture, const QImage& image) {
    static_cast<StillImage*>(texture.textureImages().front())->show(image);
}

} // namespace trunnion::render
