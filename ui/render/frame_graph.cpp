#include "ui/render/frame_graph.h"

#include "ui/widgets/long_work.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlitFramebuffer>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QLayerFilter>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderStateSet>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QScissorTest>
#include <Qt3DRender/QSortPolicy>
#include <Qt3DRender/QSubtreeEnabler>
#include <Qt3DRender/QTexture>

#include <set>

namespace trunnion::render {

using namespace Qt3DRender;

namespace {

/// A framebuffer with colour and depth.
struct Canvas {
    Canvas(Qt3DCore::QNode* owner, bool multisampled) : target(new QRenderTarget(owner)) {
        for (const auto& [point, format] : {std::pair(QRenderTargetOutput::Color0, QAbstractTexture::RGBA8_UNorm),
                                            std::pair(QRenderTargetOutput::Depth, QAbstractTexture::D24)}) {
            auto* texture = multisampled ? static_cast<QAbstractTexture*>(new QTexture2DMultisample) : new QTexture2D;
            texture->setFormat(format);
            texture->setSamples(multisampled ? 4 : 1);
            auto* output = new QRenderTargetOutput;
            output->setAttachmentPoint(point);
            output->setTexture(texture);
            target->addOutput(output);
        }
    }

    void resize(QSize size) const {
        for (QRenderTargetOutput* output : target->outputs())
            output->texture()->setSize(size.width(), size.height());
    }

    QRenderTargetSelector* select(QFrameGraphNode* parent) const {
        auto* selector = new QRenderTargetSelector(parent);
        selector->setTarget(target);
        return selector;
    }

    QBlitFramebuffer* copyFrom(const Canvas& source, QFrameGraphNode* parent) const {
        auto* blit = new QBlitFramebuffer(select(parent));
        blit->setSource(source.target);
        blit->setDestination(target);
        new QNoDraw(blit);
        return blit;
    }

    QRenderTarget* target;
};

void setRegion(QBlitFramebuffer& blit, const QRect& region) {
    blit.setSourceRect(region);
    blit.setDestinationRect(region);
}

QSurfaceFormat coreProfile() {
    QSurfaceFormat format;
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    return format;
}

} // namespace

struct FrameGraph::Nodes {
    Nodes() {
        for (QLayer*& layer : layers)
            layer = new QLayer(root.data());
        opening = new QSubtreeEnabler(sceneTarget);
        auto* clear = new QClearBuffers(opening);
        clear->setBuffers(QClearBuffers::DepthBuffer);
        draw(Pass::Sky, clear);
        draw(Pass::Solid, sceneTarget);
        closing = new QSubtreeEnabler(sceneTarget);
        draw(Pass::Floor, closing);
        draw(Pass::Relief, closing);
        draw(Pass::Glass, closing);
        draw(Pass::LiveSolid, liveTarget);
        draw(Pass::LiveEdges, liveTarget);
        paneBranch = new QSubtreeEnabler(liveTarget);
        auto* paneRules = new QRenderStateSet(paneBranch);
        paneRules->addRenderState(paneRegion);
        auto* order = new QSortPolicy(paneRules);
        order->setSortTypes(QList{QSortPolicy::FrontToBack});
        draw(Pass::Panes, order);
        capture = new QRenderCapture(draw(Pass::LiveGlass, liveTarget));

        // Qt3D waits for ever on a frame in which every branch is off.
        new QNoDraw(surfaceSelector);

        auto* settings = new QRenderSettings;
        settings->setActiveFrameGraph(surfaceSelector);
        root->addComponent(settings);
    }

    QLayerFilter* draw(Pass pass, QFrameGraphNode* parent) const {
        auto* filter = new QLayerFilter(parent);
        filter->addLayer(layers[slot(pass)]);
        return filter;
    }

    void enable(SceneWork sceneWork, bool live) const {
        sceneBranch->setEnabled(sceneWork != SceneWork::Keep);
        // It is the largest by far, so it grows only when it is needed.
        if (sceneWork == SceneWork::DrawSmooth || sceneWork == SceneWork::BeginSmooth)
            smooth.resize(size);
        if (sceneWork != SceneWork::Keep) {
            sceneTarget->setTarget((sceneWork == SceneWork::Draw ? scene : smooth).target);
            opening->setEnabled(sceneWork != SceneWork::ContinueSmooth && sceneWork != SceneWork::FinishSmooth);
            closing->setEnabled(sceneWork != SceneWork::BeginSmooth && sceneWork != SceneWork::ContinueSmooth);
        }
        resolveBranch->setEnabled(sceneWork == SceneWork::DrawSmooth || sceneWork == SceneWork::FinishSmooth);
        liveBranch->setEnabled(live);
    }

    void announceNewShaders(SceneWork sceneWork) {
        const std::size_t known = built.size();
        for (const auto& [effect, pass] : std::exchange(expected, {}))
            built.emplace(effect, pass < Pass::LiveSolid && sceneWork != SceneWork::Draw);
        if (built.size() > known)
            announceLongWork();
    }

    std::set<std::pair<const QEffect*, Pass>> expected;
    std::set<std::pair<const QEffect*, bool>> built; ///< Each apart for a multisampled canvas.

    // The engine must go before the surface that it draws on.
    QOffscreenSurface surface;
    Qt3DCore::QAspectEngine engine;
    Qt3DCore::QEntityPtr root{new Qt3DCore::QEntity};
    std::array<QLayer*, passCount> layers{};
    QSize size;

    Canvas smooth{root.data(), true};
    Canvas scene{root.data(), false};
    Canvas work{root.data(), false};

    // Branches are drawn in the order they are made.
    QRenderSurfaceSelector* surfaceSelector = new QRenderSurfaceSelector;
    QRenderPassFilter* uniforms = new QRenderPassFilter(surfaceSelector);
    QSubtreeEnabler* sceneBranch = new QSubtreeEnabler(uniforms);
    QRenderTargetSelector* sceneTarget = scene.select(sceneBranch);
    QSubtreeEnabler* resolveBranch = new QSubtreeEnabler(uniforms);
    QBlitFramebuffer* resolve = scene.copyFrom(smooth, resolveBranch);
    QSubtreeEnabler* liveBranch = new QSubtreeEnabler(uniforms);
    QSubtreeEnabler* restoreBranch = new QSubtreeEnabler(liveBranch);
    QBlitFramebuffer* restore = work.copyFrom(scene, restoreBranch);
    QRenderTargetSelector* liveTarget = work.select(liveBranch);
    QSubtreeEnabler* opening = nullptr;
    QSubtreeEnabler* closing = nullptr;
    QSubtreeEnabler* paneBranch = nullptr;
    QScissorTest* paneRegion = new QScissorTest;
    QRenderCapture* capture = nullptr;
};

FrameGraph::FrameGraph() {
    qputenv("QT3D_RENDERER", "opengl");
    QSurfaceFormat::setDefaultFormat(coreProfile());
    nodes_ = std::make_unique<Nodes>();
    nodes_->surface.setFormat(coreProfile());
    nodes_->surface.create();
    nodes_->surfaceSelector->setSurface(&nodes_->surface);
}

FrameGraph::~FrameGraph() = default;

Qt3DCore::QEntity* FrameGraph::root() const {
    return nodes_->root.data();
}

QLayer* FrameGraph::layerOf(Pass pass) const {
    return nodes_->layers[slot(pass)];
}

void FrameGraph::start() {
    resize({16, 16});
    nodes_->smooth.resize(nodes_->size);
    nodes_->engine.setRunMode(Qt3DCore::QAspectEngine::Manual);
    nodes_->engine.registerAspect(new QRenderAspect);
    nodes_->engine.setRootEntity(nodes_->root);
    nodes_->enable(SceneWork::Draw, true);
    warmUp();
}

void FrameGraph::warmUp() {
    announceLongWork();
    nodes_->built.clear();
    for (int frame = 0; frame < 3; ++frame)
        nodes_->engine.processFrame();
}

void FrameGraph::resize(QSize size) {
    nodes_->size = size;
    nodes_->surfaceSelector->setExternalRenderTargetSize(size);
    for (const Canvas* canvas : {&nodes_->scene, &nodes_->work})
        canvas->resize(size);
    setRegion(*nodes_->resolve, {{}, size});
}

void FrameGraph::setUniform(const QString& name, const QVariant& value) {
    const QList<QParameter*> known = nodes_->uniforms->parameters();
    if (const auto found = std::ranges::find(known, name, &QParameter::name); found != known.end())
        (*found)->setValue(value);
    else
        nodes_->uniforms->addParameter(new QParameter(name, value));
}

void FrameGraph::enablePanes(bool enabled) {
    nodes_->paneBranch->setEnabled(enabled);
}

void FrameGraph::expect(const QEffect* effect, Pass pass) {
    nodes_->expected.emplace(effect, pass);
}

void FrameGraph::drawScene(SceneWork work) {
    nodes_->announceNewShaders(work);
    nodes_->enable(work, false);
    nodes_->engine.processFrame();
    nodes_->enable(SceneWork::Keep, false);
}

QImage FrameGraph::capture(SceneWork work, const QRect& region) {
    Nodes& nodes = *nodes_;
    // With nothing to draw over it, the scene is read where it is.
    const bool overdrawn =
        std::ranges::any_of(nodes.expected, [](const auto& drawing) { return drawing.second >= Pass::LiveSolid; });
    nodes.restoreBranch->setEnabled(overdrawn);
    nodes.liveTarget->setTarget((overdrawn ? nodes.work : nodes.scene).target);
    nodes.announceNewShaders(work);
    nodes.enable(work, true);
    setRegion(*nodes.restore, region);
    const QRect fromBelow(region.x(), nodes.size.height() - 1 - region.bottom(), region.width(), region.height());
    nodes.paneRegion->setLeft(fromBelow.x());
    nodes.paneRegion->setBottom(fromBelow.y());
    nodes.paneRegion->setWidth(fromBelow.width());
    nodes.paneRegion->setHeight(fromBelow.height());
    const std::unique_ptr<QRenderCaptureReply> reply(nodes.capture->requestCapture(fromBelow));
    nodes.engine.processFrame();
    // The picture is handed over during the next frame, which has nothing to draw.
    nodes.enable(SceneWork::Keep, false);
    for (int frame = 0; frame < 4 && !reply->isComplete(); ++frame)
        nodes.engine.processFrame();
    return reply->image();
}

bool canDraw() {
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance()))
        return false;
    QOpenGLContext context;
    context.setFormat(coreProfile());
    return context.create() && context.format().version() >= coreProfile().version();
}

} // namespace trunnion::render
