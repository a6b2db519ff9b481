#include "app/cli/commands.h"

#include "core/io/xrwise.h"
#include "core/scene/media_files.h"
#include "core/scene/optics.h"
#include "core/world/world.h"
#include "ui/files/storage.h"
#include "ui/media/stills.h"
#include "ui/render/pictures.h"
#include "ui/site/site_scenery.h"
#include "ui/terrain/terrain_patches.h"
#include "ui/viewport/view_actions.h"

#include <QRegularExpression>

namespace trunnion {
namespace {

std::string extensionOf(const std::filesystem::path& file) {
    return folded(file.extension().string());
}

QString outputOf(const ConvertOptions& options) {
    return QString::fromStdU16String(options.out.u16string());
}

void rebaseMedia(Document& document, const ConvertOptions& options) {
    document.apply(anchorMedia(document.environment(), options.in.parent_path()));
    document.apply(relateMedia(document.environment(), options.out.parent_path()));
}

Result<> writeTrunnion(const LoadedModel& model, const ConvertOptions& options) {
    rebaseMedia(*model.document, options);
    return writeAtomically(outputOf(options), {writeModel(model.document->environment(), model.view)});
}

Result<> writePng(const LoadedModel& model, const ConvertOptions& options) {
    const auto size = QRegularExpression(R"(^(\d{1,9})[xX](\d{1,9})$)").match(QString::fromStdString(options.size));
    if (!size.hasMatch())
        return refuse(Text::tr("--size must be WIDTHxHEIGHT in pixels, such as 1280x800."));
    const std::optional<PartIndex> camera = model.document->findPart(options.camera);
    const std::optional<Viewpoint> viewpoint = camera ? viewpointOf(model.document->layout()[*camera]) : std::nullopt;
    if (!viewpoint && !options.camera.empty())
        return refuse(Text::tr("--camera: the scene has no Camera item with the id “%1”.").arg(options.camera));
    model.document->apply(anchorMedia(model.document->environment(), options.in.parent_path()));
    Appearances appearances;
    for (const Text& problem : showStills(*model.document, options.in.parent_path(), appearances))
        remark(problem);
    World world(model.document->environment());
    TerrainPatches patches;
    Scenery scenery;
    site::LiveSite live(model.document->environment(), world);
    site::SiteScenery standing(live, scenery);
    ViewState view = model.view;
    if (const TerrainPtr terrain = world.terrain()) {
        scenery.add([&, terrain](const Shot& shot, std::vector<Prop>& props) {
            patches.addProps(*terrain, MapLayer::Landscape, shot, props);
        });
        if (!view.camera && model.document->layout().size() == 0)
            view.camera = framing(Camera{.picture = {size.captured(1).toInt(), size.captured(2).toInt()}},
                                  world.land()->bounds(), 1);
    }
    const PictureOptions picture{.size = {size.captured(1).toInt(), size.captured(2).toInt()},
                                 .view = view,
                                 .appearances = &appearances,
                                 .viewpoint = viewpoint,
                                 .scenery = &scenery};
    return Photographer().picture(*model.document, picture).and_then([&](const QImage& image) {
        return savePicture(image, outputOf(options));
    });
}

Result<> writeScene(const LoadedModel& model, const ConvertOptions& options) {
    rebaseMedia(*model.document, options);
    return writeAtomically(outputOf(options), {writeXrwise(*model.document, model.view)}).map([&] {
        remark(remarkOnExport(*model.document));
    });
}

struct Exporter {
    std::string_view extension;
    Result<> (*write)(const LoadedModel&, const ConvertOptions&);
    bool draws = false;
};

constexpr std::array exporters{Exporter{".trunnion", writeTrunnion}, Exporter{".png", writePng, true},
                               Exporter{".json", writeScene}};

const Exporter* exporterFor(const ConvertOptions& options) {
    const auto* found = std::ranges::find(exporters, extensionOf(options.out), &Exporter::extension);
    return found == exporters.end() ? nullptr : found;
}

} // namespace

bool needsDisplay(const ConvertOptions& options) {
    return exporterFor(options) != nullptr && exporterFor(options)->draws;
}

Result<> convertModel(const Catalog& catalog, const ConvertOptions& options) {
    const Exporter* exporter = exporterFor(options);
    if (exporter == nullptr) {
        std::string known;
        for (const Exporter& other : exporters)
            known.append(known.empty() ? "" : ", ").append(other.extension);
        return refuse(Text::tr("%1: Trunnion can write only these: %2.").arg(options.out.string()).arg(known));
    }
    return loadModel(options.in, catalog).and_then([&](const LoadedModel& model) {
        return exporter->write(model, options).map_error([&](const Text& cause) {
            return Text::tr("%1: %2").arg(options.out.string()).arg(cause);
        });
    });
}

} // namespace trunnion
