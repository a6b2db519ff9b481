#include "core/simulation/simulation.h"
#include "tests/benchmarks/measure.h"

namespace trunnion::test {

class SimulationBenchmark : public QObject {
    Q_OBJECT

    /// Read 60 times a simulated second, as the window does.
    static void reportSpeed(const QString& what, const Layout& layout, const SimulationSettings& settings,
                            double timesRealTime) {
        constexpr int seconds = 10;
        Simulation simulation(layout, deriveStructure(layout), settings);
        const Milliseconds spent = cpuTime([&] {
            for (int frame = 1; frame <= 60 * seconds; ++frame) {
                simulation.advanceTo(Seconds(frame / 60.0));
                QVERIFY(!simulation.poses().empty());
            }
        });
        QVERIFY(simulation.takeEvents().empty());
        report(what + ", a simulated second", spent / seconds, 1000 / timesRealTime);
    }

private Q_SLOTS:
    void examples() {
        reportSpeed("Car", TestModel(loaded(sourcePath("resources/examples/car.trunnion"))).layout(), {}, 15);
        reportSpeed("Walker", TestModel(loaded(sourcePath("resources/examples/walker.trunnion"))).layout(), {}, 15);
    }

    void ninetySixLegsOnOneShaft() {
        const TestModel pair(loaded(sourcePath("tests/simulation/mechanisms/jansen-2.trunnion")));
        Layout layout;
        for (std::uint32_t copy = 0; copy < 48; ++copy)
            for (const PartIndex index : pair.layout().all()) {
                PlacedPart part = pair.layout()[index];
                if (copy > 0 && part.path().starts_with("shaft"))
                    continue;
                if (part.path() == "shaft")
                    part.definition = catalog().find(PartType("rod.1500")).value();
                part.order.second = copy;
                part.moveTo(Pose{yAxis * (-30.0 * copy)} * part.pose);
                layout.add(part);
            }
        layout.reindex();
        reportSpeed("96 Jansen legs", layout, {.contacts = false}, 5);
    }
};

TRUNNION_SUITE(SimulationBenchmark);

} // namespace trunnion::test

#include "simulation_benchmark.moc"
