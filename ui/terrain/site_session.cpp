#include "ui/terrain/site_session.h"

#include "core/assembly/part_bounds.h"
#include "core/geometry/camera_moves.h"
#include "ui/actions/patient_edit.h"
#include "ui/terrain/biome_files.h"
#include "ui/widgets/qt_types.h"

#include <QRandomGenerator>

namespace trunnion {

void SiteSession::changeMode(const std::function<void(EditingMode&)>& how) {
    EditingMode mode = editor.mode();
    how(mode);
    editor.setMode(mode);
}

void SiteSession::generate(const WorldScene& scene, Map map, QWidget* parent) {
    const auto operation = [&](const Bench& bench, const Progress& progress) {
        return loadBiomes()
            .and_then([&](Biomes biomes) {
                if (!map.generator)
                    std::ranges::stable_partition(biomes, [](const Biome& each) { return each.id == "paving"; });
                map.biomes = std::move(biomes);
                return generateTerrain(map, progress);
            })
            .and_then([&](const Terrain& terrain) { return placeScene(bench, scene, terrain, populate); });
    };
    if (!performPatiently(editor, parent, translated(Text::tr("Generating the map")), operation))
        return;
    world.show(scene.id);
    rescueModel();
    frameMap();
}

void SiteSession::addScene(SceneType type, QWidget* parent) {
    const bool planet = type == SceneType::Planet;
    const Text name = (planet ? Text::tr("Planet %1") : Text::tr("Field %1")).arg(world.scenes().size() + 1);
    const WorldScene scene = newScene(editor.bench(), type, translated(name).toStdString());
    Map map{.id = scene.map, .size = planet ? 256 : 64};
    if (planet)
        map.generator = MapGenerator{.seed = QRandomGenerator::global()->bounded(1, 100'000)};
    generate(scene, std::move(map), parent);
}

void SiteSession::rescueModel() {
    const TerrainPtr terrain = world.terrain();
    const Box model = boundsOf(editor.layout(), travellingParts(editor.document()));
    if (!terrain || model.empty() ||
        std::abs(model.centre().z - terrain->footingAt(model.centre()).height) < glm::length(model.size()))
        return;
    const Vec3 place = world.land()->clearingNear(model.centre());
    if (editor.perform(putModelOn(editor.bench(), *terrain, place)))
        editor.reveal(Box{place, place}.grown(glm::length(model.size()) / 2));
}

void SiteSession::frameMap() {
    if (!world.land())
        return;
    ViewState view = editor.view();
    Camera camera = view.camera.value_or(Camera());
    camera.pitch = Camera().pitch;
    view.camera = framing(camera, world.land()->bounds(), 1);
    editor.setView(view);
}

} // namespace trunnion
