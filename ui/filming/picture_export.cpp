#include "ui/filming/filming.h"

#include "core/world/world.h"
#include "ui/media/stills.h"
#include "ui/render/pictures.h"
#include "ui/site/site_scenery.h"
#include "ui/terrain/terrain_patches.h"

#include <QBuffer>

namespace trunnion {

Result<> exportPng(ExportJob& job, Output& output) {
    const std::optional<PartIndex> camera = job.document.findPart(job.options.camera);
    const std::optional<Viewpoint> viewpoint = camera ? viewpointOf(job.document.layout()[*camera]) : std::nullopt;
    if (!viewpoint && !job.options.camera.empty())
        return refuse(Text::tr("--camera: the scene has no Camera item with the id “%1”.").arg(job.options.camera));
    Appearances appearances;
    for (const Text& problem : showStills(job.document, job.source.parent_path(), appearances))
        job.remarks.push_back(problem);
    World world(job.document.environment());
    TerrainPatches patches;
    Scenery scenery;
    site::LiveSite live(job.document.environment(), world);
    site::SiteScenery standing(live, scenery);
    ViewState view = job.view;
    if (const TerrainPtr terrain = world.terrain()) {
        scenery.add([&, terrain](const Shot& shot, std::vector<Prop>& props) {
            patches.addProps(*terrain, MapLayer::Landscape, shot, props);
        });
        if (!view.camera && job.document.layout().size() == 0)
            view.camera = framing(Camera{.picture = {job.options.size.width(), job.options.size.height()}},
                                  world.land()->bounds(), 1);
    }
    const PictureOptions picture{.size = job.options.size,
                                 .view = view,
                                 .appearances = &appearances,
                                 .viewpoint = viewpoint,
                                 .scenery = &scenery};
    Result<QImage> image;
    job.onWindowThread([&] { image = Photographer().picture(job.document, picture); });
    return image.and_then([&](const QImage& drawn) {
        QBuffer png;
        drawn.save(&png, "PNG");
        return output.write(png.data().toStdString());
    });
}

} // namespace trunnion
