#include "core/ldraw/library.h"
#include "core/simulation/simulation.h"
#include "tests/benchmarks/measure.h"

using namespace trunnion;
using namespace trunnion::test;

/// The 1,410-part car, which should run in real time.
class TechnicBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void car() {
        if (!std::filesystem::exists(sharedPath("ldraw/library")))
            QSKIP("The shared LDraw library and models are not here.");
        catalog().useLibrary(std::make_shared<ldraw::Library>(
            ldraw::Library::Places{sharedPath("ldraw/library"), sharedPath("ldraw/shadow")}));
        const LoadedModel model = loaded(sharedPath("ldraw/models/8880-super-car.mpd"));
        const Layout& layout = model.document->layout();
        Structure structure;
        report("Derive the car", cpuTime([&] { structure = deriveStructure(layout); }, 5), 100);

        Simulation simulation(layout, structure, {});
        report("Stand it for 1 s", cpuTime([&] { simulation.advanceTo(Seconds(1)); }), 1000);

        const PartIndex chassis = structure.bodies.front().parts.front();
        const Pose start = simulation.read(chassis).pose;
        const Vec3 hitch(0, layout.bounds().min.y, start.position.z);
        const auto tow = [&] {
            for (int step = 1; step <= 50; ++step) {
                simulation.pull(Pull{chassis, start.inverse().point(hitch), hitch - yAxis * (2.0 * step)});
                simulation.advanceTo(Seconds(1 + step / 50.0));
            }
        };
        report("Tow it for 1 s", cpuTime(tow), 1000);
    }
};

TRUNNION_SUITE(TechnicBenchmark);
#include "technic_benchmark.moc"
