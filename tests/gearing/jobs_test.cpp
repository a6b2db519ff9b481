#include "core/explanation/diagnosis.h"
#include "core/explanation/freedoms.h"
#include "core/explanation/ratio.h"
#include "tests/gearing/rig.h"

#include <fstream>

using namespace trunnion;
using namespace trunnion::test;

namespace {

/// The commands of an example, and then more.
std::string example(const std::string& name, const std::string& more = {}) {
    std::ifstream file(sourcePath("resources/examples/" + name + ".trunnion"));
    const std::string text(std::istreambuf_iterator<char>(file), {});
    const std::size_t first = text.find('[') + 1;
    return text.substr(first, text.rfind(']') - first) + (more.empty() ? "" : "," + more);
}

/// In rpm, right-handed about a direction of the world.
double speedOf(const Simulation& run, PartIndex part, const Vec3& about) {
    return glm::dot(run.read(part).angularVelocity, about) * 30 / pi;
}

// How far the gearbox's selector slides.
constexpr Millimetres firstGear = -11.1;
constexpr Millimetres neutral = -5.5;
constexpr Millimetres secondGear = 0;
constexpr Millimetres thirdGear = 12.7;

void select(Simulation& run, const TestModel& model, Millimetres gear) {
    run.control(PushControl{model.part("selector"), gear});
    run.advanceTo(run.time() + Seconds(2));
}

std::string gearboxIn(Millimetres gear) {
    return example("gearbox", R"({"command": "move", "ids": ["input", "first-pinion", "second-pinion", "third-pinion",
                                  "fork", "fork-front", "fork-rear", "selector", "selector-knob", "selector-front",
                                  "selector-rear"], "by": [)" +
                                  std::to_string(gear) + ", 0, 0]}");
}

QString ratioOf(const TestModel& model, const char* from, const char* to) {
    const Structure structure = model.structure();
    const auto ratio = explanation::ratioBetween({model.layout(), structure}, model.part(from), model.part(to));
    return ratio.gain.exact ? QString::fromStdString(ratio.gain.exact->text()) : QString();
}

} // namespace

class GearJobsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theExamplesCouldBeBuilt() {
        for (const char* name : {"clock", "gearbox"}) {
            const TestModel model(example(name));
            QCOMPARE(problemsOf(model), QString());
            for (const GearMesh& mesh : model.structure().meshes)
                COMPARE_NEAR(mesh.phase, 0, 1e-4);
            QVERIFY(model.layout().bounds().min.z > -1e-3);
        }
    }

    void theClocksHandsMake720And12And1TurnsClockwise_data() {
        QTest::addColumn<bool>("motionOnly");
        QTest::newRow("motion only") << true;
        QTest::newRow("with weight, friction and contacts") << false;
    }

    void theClocksHandsMake720And12And1TurnsClockwise() {
        QFETCH(bool, motionOnly);
        const TestModel model(example("clock"));
        Simulation run(model.layout(), model.structure(), {.motionOnly = motionOnly});
        run.advanceTo(Seconds(12 * 3600));
        for (const SimulationEvent& event : run.takeEvents())
            QFAIL(event.text.english().c_str());
        for (const auto& [hand, turns] : {std::pair("second-hand", 720), {"minute-hand", 12}, {"hour-hand", 1}}) {
            // The dial faces -Y, so clockwise is right-handed about +Y.
            QCOMPARE(model[hand].pose.direction(zAxis).y, 1.0);
            COMPARE_NEAR(run.read(model.part(hand)).angle.value / 360, turns, 1e-6);
        }
    }

    void theRatiosAreExact() {
        const TestModel clock(example("clock"));
        QCOMPARE(ratioOf(clock, "seconds", "minutes"), "1/60");
        QCOMPARE(ratioOf(clock, "minutes", "hour-wheel"), "1/12");
        QCOMPARE(ratioOf(clock, "second-hand", "hour-hand"), "1/720");
        for (const auto& [gear, ratio] : {std::pair(firstGear, "1/6"), {secondGear, "1/4"}, {thirdGear, "1/2"}})
            QCOMPARE(ratioOf(TestModel(gearboxIn(gear)), "input", "differential/cage").remove('-'), ratio);
    }

    void theGearboxHasTwoFreedomsInGearAndThreeInNeutral() {
        constexpr std::size_t selector = 1;
        for (const auto& [gear, freedoms] :
             {std::pair(firstGear, 2), {neutral, 3}, {secondGear, 2}, {-neutral, 3}, {thirdGear, 2}}) {
            const TestModel model(gearboxIn(gear));
            const Structure structure = model.structure();
            QCOMPARE(explanation::findFreedoms({model.layout(), structure}).size(), freedoms + selector);
            QVERIFY(diagnose(model.layout(), structure).empty());
        }
    }

    void twoPairsAtOnceAreALockThatNamesBoth() {
        const TestModel model(
            example("gearbox", R"({"command": "move", "ids": ["third-pinion"], "by": [12.7, 0, 0]})"));
        const std::vector<Problem> problems = diagnose(model.layout(), model.structure());
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(keyOf(problems.front().kind), "lock");
        for (const char* gear : {"second-pinion", "second-wheel", "third-pinion", "third-wheel"})
            QVERIFY2(std::ranges::count(problems.front().parts, model.part(gear)) > 0, gear);
    }

    void aLooseSetScrewStopsAllAfterIt() {
        const TestModel model(example("clock", R"({"command": "set", "ids": ["third-wheel"], "joint": "hinge"})"));
        Simulation run = simulationOf(model);
        run.advanceTo(Seconds(30));
        COMPARE_NEAR(run.read(model.part("third-wheel")).angle.value, 60, 1e-3);
        for (const char* after : {"third", "fourth", "minute-hand", "hour-hand"})
            COMPARE_NEAR(run.read(model.part(after)).angle.value, 0, 0.05);
    }

    void theCageMakes100And150And300Rpm() {
        const TestModel model(example("gearbox"));
        Simulation run = simulationOf(model);
        // Pushed too far, the selector stops at its collars.
        for (const auto& [gear, rpm] :
             {std::pair(secondGear, 150), {firstGear, 100}, {thirdGear, 300}, {-25, 100}, {25, 300}}) {
            select(run, model, gear);
            COMPARE_NEAR(speedOf(run, model.part("input"), xAxis), 600, 1e-3);
            COMPARE_NEAR(std::abs(speedOf(run, model.part("differential/cage"), yAxis)), rpm, 1e-3);
        }
    }

    void theWheelsSpeedsSumToTwiceTheCages() {
        for (const double brake : {0.0, 0.0001, 0.05}) {
            const TestModel model(example("gearbox", R"({"command": "set", "ids": ["left-wheel"], "brake_torque": )" +
                                                         std::to_string(brake) + "}"));
            Simulation run = simulationOf(model);
            const auto speed = [&](const char* part) { return speedOf(run, model.part(part), yAxis); };
            for (int step = 1; step <= 10; ++step) {
                run.advanceTo(Seconds(0.2 * step));
                COMPARE_NEAR(speed("left-wheel") + speed("right-wheel"), 2 * speed("differential/cage"), 1e-3);
            }
            if (brake > 0.01)
                COMPARE_NEAR(std::abs(speed("right-wheel")), 300, 1e-3);
        }
    }

    void reEngagingShiftsAGearByAtMostHalfATooth() {
        const TestModel model(example("gearbox"));
        for (const double input : {7.0, 23.0, 41.0}) {
            // In neutral the input creeps on alone, so that the teeth meet anyhow.
            Simulation run = simulationOf(model);
            const PartIndex wheel = model.part("first-wheel");
            run.control(DriveControl{model.part("input"), Rpm(0)});
            select(run, model, neutral);
            QVERIFY(!run.areEngaged(model.part("second-pinion"), model.part("second-wheel")));
            run.control(DriveControl{model.part("input"), Rpm(input)});
            run.advanceTo(run.time() + Seconds(1));
            run.control(DriveControl{model.part("input"), Rpm(0)});
            run.advanceTo(run.time() + Seconds(2));
            const Degrees before = run.read(wheel).angle;
            select(run, model, firstGear);
            QVERIFY(run.areEngaged(model.part("first-pinion"), wheel));
            QVERIFY(std::abs((run.read(wheel).angle - before).value) <= 180.0 / 57 * 1.01);
            // Both started in phase and point the same way, so teeth in phase have passed a whole number.
            const double teeth =
                (run.read(model.part("first-pinion")).angle.value * 19 + run.read(wheel).angle.value * 57) / 360;
            COMPARE_NEAR(std::remainder(teeth, 1), 0, 0.01);
        }
    }
};

TRUNNION_SUITE(GearJobsTest);
#include "jobs_test.moc"
