#include "ui/formats/studio.h"

#include "ui/media/stills.h"

namespace trunnion {

Studio::Studio(ExportJob& job)
    : size(job.options.size), camera(job.view.camera), job_(job), world_(job.document.environment()),
      site_(job.document.environment(), world_), standing_(site_, scenery_) {
    if (job.document.scene())
        world_.show(job.document.scene());
    std::ranges::move(showStills(job.document, job.source.parent_path(), appearances), std::back_inserter(job.remarks));
    if (const TerrainPtr terrain = world_.terrain()) {
        scenery_.add([this, terrain](const Shot& shot, std::vector<Prop>& props) {
            patches_.addProps(*terrain, MapLayer::Landscape, shot, props);
        });
        if (!camera && job.document.layout().size() == 0)
            camera = framing(Camera{.picture = {size.width(), size.height()}}, world_.land()->bounds(), 1);
    }
}

Studio::~Studio() {
    job_.onWindowThread([this] { photographer_.reset(); });
}

Result<QImage> Studio::draw(const Layout& layout, const std::optional<QRect>& tile) {
    const std::optional<PartIndex> item = job_.document.findPart(job_.options.camera);
    PictureOptions options{.size = size,
                           .view = job_.view,
                           .backdrop = job_.options.transparent ? Backdrop::transparent()
                                                                : backdropOf(job_.document.environment(), {}),
                           .appearances = &appearances,
                           .viewpoint = item ? viewpointOf(layout[*item]) : std::nullopt,
                           .scenery = &scenery_,
                           .tile = tile};
    if (!options.viewpoint && !job_.options.camera.empty())
        return refuse(
            Text::tr("The scene has no Camera item with the id “%1”. Check its spelling.").arg(job_.options.camera));
    options.view.camera = camera;
    Result<QImage> image;
    job_.onWindowThread([&] { image = photographer_->picture(layout, options); });
    return image;
}

} // namespace trunnion
