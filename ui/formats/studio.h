#pragma once

#include "core/world/world.h"
#include "ui/exporting/exporter.h"
#include "ui/render/pictures.h"
#include "ui/site/site_scenery.h"
#include "ui/terrain/terrain_patches.h"

namespace trunnion {

/// Draws an export's document with its media and its land. It lives on the export's thread.
class Studio {
public:
    explicit Studio(ExportJob& job);
    ~Studio();

    /// The document's parts where `layout` has them, through the job's Camera item or else through `camera`.
    Result<QImage> draw(const Layout& layout, const std::optional<QRect>& tile = {});

    QSize size;
    std::optional<Camera> camera; ///< When unset, the parts are framed.
    Appearances appearances;

private:
    ExportJob& job_;
    World world_;
    TerrainPatches patches_;
    Scenery scenery_;
    site::LiveSite site_;
    site::SiteScenery standing_;
    std::optional<Photographer> photographer_{std::in_place};
};

} // namespace trunnion
