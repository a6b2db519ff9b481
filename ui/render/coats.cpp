#include "ui/render/coats.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTextureWrapMode>

namespace trunnion::render {
namespace {

constexpr std::array surfaceFields{Field{"point", 3}, Field{"normal", 3}, Field{"imagePoint", 2},
                                   Field{"own", 4, true}};

QImage blankImage() {
    QImage image(1, 1, QImage::Format_RGB32);
    image.fill(Qt::white);
    return image;
}

/// An image that repeats bleeds into its opposite edge, so it does so only for a mesh that goes beyond it.
bool repeats(const SurfaceMesh& mesh) {
    return std::ranges::any_of(mesh.vertices, [](const SurfaceVertex& vertex) {
        return glm::clamp(vertex.onImage, -0.001F, 1.001F) != vertex.onImage;
    });
}

/// Terrain and its plants fill the picture, so what needs no light or no image gets a much quicker program.
Program programFor(Pass pass, const Coating& coating) {
    if (pass != Pass::Solid)
        return Program::Surface;
    const auto& [mesh, finish] = *coating.surface;
    if (mesh->faceted && finish.image.isNull())
        return Program::Faceted;
    const auto unlit = [](const SurfaceInstance& copy) { return copy.instance.glow == 1; };
    const bool plain = finish.image.format() == QImage::Format_RGB32 && std::ranges::all_of(coating.instances, unlit);
    return plain ? Program::Unlit : Program::Surface;
}

} // namespace

class Coats::Coat {
public:
    Coat(Coats& coats, Program program, Pass pass, const Surface& surface)
        : coats_(coats), program_(program), texture_(coats.textureFor(surface, nullptr)),
          material_(coats.materials_.textured(program, pass, texture_.get())), drawing_(coats.graph_, pass, material_) {
        takeMesh(surface);
    }

    /// Turns to another surface, as for the next frame of a video.
    void become(const Surface& surface) {
        texture_ = coats_.textureFor(surface, std::move(texture_));
        material_->parameters().front()->setValue(QVariant::fromValue(texture_.get()));
        takeMesh(surface);
    }

    void show(const RankedCoating& ranked) {
        owner_ = ranked.coating->owner;
        upload(*instances_, ranked.coating->instances);
        drawing_.setRank(ranked.rank);
        drawing_.draw(mesh_->triangles.size(), ranked.coating->instances.size());
    }

    [[nodiscard]] Program program() const { return program_; }
    void hide() { drawing_.draw(0); }
    [[nodiscard]] bool abandoned() const { return owner_.expired(); }

private:
    void takeMesh(const Surface& surface) {
        if (std::exchange(mesh_, surface.mesh) == surface.mesh)
            return;
        upload(*vertices_, mesh_->vertices);
        upload(*triangles_, mesh_->triangles);
    }

    Coats& coats_;
    Program program_;
    std::weak_ptr<const Appearance> owner_;
    std::shared_ptr<const SurfaceMesh> mesh_;
    Texture texture_;
    Qt3DRender::QMaterial* material_;
    Drawing drawing_;
    Buffer* vertices_ = drawing_.readVertices<SurfaceVertex>(surfaceFields);
    Buffer* instances_ = drawing_.readSurfaceInstances();
    Buffer* triangles_ = drawing_.readIndices();
};

Coats::Coats(FrameGraph& graph, const Materials& materials) : graph_(graph), materials_(materials) {}

Coats::~Coats() = default;

Coats::Texture Coats::textureFor(const Surface& surface, Texture spare) {
    const std::pair key(surface.finish.image.cacheKey(),
                        repeats(*surface.mesh) ? surface.finish.wrap : std::array{ImageWrap::Clamp, ImageWrap::Clamp});
    if (Texture known = textures_[key].lock())
        return known;
    const QImage image = surface.finish.image.isNull() ? blankImage() : surface.finish.image;
    if (spare.use_count() == 1) {
        replaceImage(*spare, image);
    } else {
        spare.reset(textureOf(Program::Surface, image));
        spare->setParent(graph_.root());
    }
    using Wrap = Qt3DRender::QTextureWrapMode;
    constexpr std::array modes{Wrap::Repeat, Wrap::ClampToEdge, Wrap::MirroredRepeat};
    spare->setWrapMode(Wrap(modes.at(static_cast<std::size_t>(key.second[0])),
                            modes.at(static_cast<std::size_t>(key.second[1])), Wrap::Repeat));
    std::erase_if(textures_, [&](const auto& entry) { return entry.second.expired() || entry.second.lock() == spare; });
    textures_[key] = spare;
    return spare;
}

void Coats::show(Pass pass, std::span<const RankedCoating> coatings) {
    Pool& pool = pools_[pass];
    Pool idle = std::exchange(pool, {});
    std::vector<RankedCoating> unmatched;
    for (const RankedCoating& ranked : coatings)
        if (Pool::node_type match = idle.extract(Coating::keyOf(*ranked.coating->surface));
            match && match.mapped()->program() == programFor(pass, *ranked.coating))
            pool.insert(std::move(match))->second->show(ranked);
        else
            unmatched.push_back(ranked);

    std::map<Program, std::vector<std::unique_ptr<Coat>>> spares;
    for (auto& [key, coat] : idle) {
        coat->hide();
        if (coat->abandoned())
            spares[coat->program()].push_back(std::move(coat));
        else
            pool.emplace(key, std::move(coat));
    }
    for (const RankedCoating& ranked : unmatched) {
        const Surface& surface = *ranked.coating->surface;
        const Program program = programFor(pass, *ranked.coating);
        std::vector<std::unique_ptr<Coat>>& abandoned = spares[program];
        if (abandoned.empty())
            abandoned.push_back(std::make_unique<Coat>(*this, program, pass, surface));
        else
            abandoned.back()->become(surface);
        pool.emplace(Coating::keyOf(surface), std::move(abandoned.back()))->second->show(ranked);
        abandoned.pop_back();
    }
}

} // namespace trunnion::render
