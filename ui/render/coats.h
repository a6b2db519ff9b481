#pragma once

#include "ui/render/draw_list.h"
#include "ui/render/drawing.h"
#include "ui/render/materials.h"

namespace trunnion::render {

struct RankedCoating {
    const Coating* coating = nullptr;
    std::size_t rank = 0;
};

/// Draws the surfaces of appearances. Meshes and images stay on the graphics card for as long as their appearances
/// last.
class Coats {
public:
    Coats(FrameGraph& graph, const Materials& materials);
    ~Coats();

    void show(Pass pass, std::span<const RankedCoating> coatings);

private:
    class Coat;
    using Texture = std::shared_ptr<Qt3DRender::QAbstractTexture>;
    using Pool = std::multimap<Coating::Key, std::unique_ptr<Coat>>;

    /// Shared by all that show the image. A new image goes into `spare` if nothing else uses that.
    Texture textureFor(const Surface& surface, Texture spare);

    FrameGraph& graph_;
    const Materials& materials_;
    std::map<std::pair<qint64, std::array<ImageWrap, 2>>, std::weak_ptr<Qt3DRender::QAbstractTexture>> textures_;
    std::map<Pass, Pool> pools_;
};

} // namespace trunnion::render
