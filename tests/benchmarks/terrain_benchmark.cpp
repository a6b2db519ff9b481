#include "app/cli/commands.h"
#include "app/workspace/workspace.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/measure.h"
#include "ui/terrain/site_panel.h"
#include "ui/viewport/viewport.h"

#include <QTemporaryDir>

#include <sstream>

using namespace trunnion;
using namespace trunnion::test;

/// A map of 1024 by 1024 tiles; its frames are those of the real window with a 1280 by 800 viewport.
class TerrainBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void generating() {
        if (ranApart(*this))
            return;
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("map.trunnion").toStdString();
        std::ostringstream out;
        report("generating and saving", cpuTime([&] {
                   VERIFY_OK(writeTerrain(catalog(), {file, 7, 1024}, {}, out));
               }),
               2000);
        report("peak memory", peakMegabytes(), 300, "MB");
    }

    void shapingAndOrbiting() {
        if (!Renderer::create())
            QSKIP("There is no display to draw on.");
        Workspace app(catalog());
        const std::string file = mapFile(1024);
        report("opening", cpuTime([&] { app.editor.open(readModel(file, catalog())->document->environment(), {}); }),
               1000);
        Viewport& view = *app.window.findChild<Viewport*>();
        World& world = app.window.findChild<SitePanel*>()->world();
        view.setFixedSize(1280, 800);
        app.window.show();
        for (const Millimetres across : {1e6, 1e5, 1e4}) {
            const QString where = QString(", %1 m in view").arg(across / 1000);
            app.editor.reveal(Box{world.land()->arrival, world.land()->arrival}.grown(across / 5));
            QTest::qWait(700);
            report("orbit frame" + where,
                   cpuTime(
                       [&] {
                           view.navigator().setCamera(orbited(view.camera(), view.camera().target, Degrees(1.5), {}));
                           view.repaint();
                       },
                       15),
                   60);

            const Brush brush{.radius = 16};
            const std::shared_ptr<Tool> tool = brushTool(app.editor, world, brush);
            const Pointer pointer{view.camera(), {640, 400}, true};
            report("a brush dab with its new meshes" + where,
                   cpuTime(
                       [&] {
                           tool->press(pointer);
                           QVERIFY(!view.scenery().propsFor(view.shot()).empty());
                       },
                       9),
                   8);
            report("committing a stroke" + where, cpuTime([&] { tool->release(pointer); }), 100);
        }
    }
};

TRUNNION_SUITE(TerrainBenchmark);
#include "terrain_benchmark.moc"
