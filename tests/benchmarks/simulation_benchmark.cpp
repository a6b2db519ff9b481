#include "core/simulation/simulation.h"
#include "tests/benchmarks/measure.h"

namespace trunnion::test {

class SimulationBenchmark : public QObject {
    Q_OBJECT

    static TestModel example(const std::string& name) {
        return TestModel(loaded(sourcePath("resources/examples/" + name + ".trunnion")));
    }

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
        reportSpeed("Car", example("car").layout(), {}, 15);
        reportSpeed("Walker", example("walker").layout(), {}, 15);
    }

    void jobs() {
        reportSpeed("Crane", example("crane").layout(), {}, 10);
        reportSpeed("Gearbox", example("gearbox").layout(), {}, 10);
        const TestModel clock = example("clock");
        for (const bool motionOnly : {true, false}) {
            Simulation simulation(clock.layout(), clock.structure(), {.motionOnly = motionOnly});
            report(QString("Twelve hours of the clock, %1").arg(motionOnly ? "motion only" : "with forces"),
                   cpuTime([&] { simulation.advanceTo(Seconds(43200)); }), 2000);
            COMPARE_NEAR(std::abs(simulation.read(clock.part("hour-hand")).angle.value), 360, 1e-6);
        }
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
