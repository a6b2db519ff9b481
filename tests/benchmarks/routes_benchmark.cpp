#include "core/assembly/routes.h"
#include "core/operations/nodes.h"
#include "core/playback/live_run.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/measure.h"

namespace trunnion::test {

class RoutesBenchmark : public QObject {
    Q_OBJECT

    /// Recorded as the simulation panel records it.
    static Milliseconds timeToRun(const std::string& example, Seconds time, const SimulationSettings& settings = {}) {
        const TestModel model(loaded(sourcePath("resources/examples/" + example + ".trunnion")));
        LiveRun run(std::make_shared<const Mechanism>(model.layout(), settings, std::nullopt));
        return cpuTime([&] { run.moveTo(time, LiveRun::Clock::time_point::max(), {}); });
    }

private Q_SLOTS:
    void examples() {
        report("Crane hoisting, a simulated second", timeToRun("crane", Seconds(10)) / 10, 100);
        report("Robot lift rising, a simulated second", timeToRun("robot-lift", Seconds(2)) / 2, 100);
    }

    void anEditAmongRoutes() {
        std::string file = latticeFile(2000);
        std::string springs;
        for (int i = 0; i < 100; ++i)
            springs += QString(R"(, {"command": "create", "type": "spring", "route": ["s%1", "s%2"]})")
                           .arg(i)
                           .arg(i + 500)
                           .toStdString();
        TestModel model(readModel(file.insert(file.rfind(']'), springs), catalog()).value());
        QCOMPARE(routesIn(model.layout()).size(), 100U);
        const auto nudge = [&] {
            VERIFY_OK(model.perform(moveNodes(model.bench(), idsOf({"s0"}), {xAxis})));
            QVERIFY(model.layout().size() > 2000);
        };
        report("Moving one of 2,000 parts, with 100 springs", cpuTime(nudge, 9), 16);
    }
};

TRUNNION_SUITE(RoutesBenchmark);

} // namespace trunnion::test

#include "routes_benchmark.moc"
