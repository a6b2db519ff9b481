#include "tests/exports/exporting.h"

#include "core/meshes/plain_names.h"
#include "core/simulation/simulation.h"
#include "tests/gearing/rig.h"

#include <QRegularExpression>

#define NEEDS_MUJOCO()                                                                                                 \
    do {                                                                                                               \
        if (qEnvironmentVariableIsEmpty("TRUNNION_MUJOCO_PYTHON"))                                                     \
            QSKIP("TRUNNION_MUJOCO_PYTHON does not name a Python that has MuJoCo.");                                   \
    } while (false)

namespace trunnion::test {
namespace {

QJsonObject inMujoco(const QString& file, double seconds) {
    return jsonFrom(qEnvironmentVariable("TRUNNION_MUJOCO_PYTHON"),
                    {sourcePath("tests/exports/mujoco_probe.py").c_str(), file, QString::number(seconds)});
}

double kilogramsOf(const Layout& layout) {
    Grams mass;
    for (const PartIndex part : layout.all())
        mass += layout[part].mass().mass;
    return mass.value / 1000;
}

Pose motionIn(const QJsonObject& report, const std::string& path) {
    const QJsonValue figures = report["motions"][QString::fromStdString(PlainNames().take(path))];
    const auto at = [&](int i) { return figures[i].toDouble(infinity); };
    return {Vec3(at(0), at(1), at(2)) * 1000.0, Quat(at(3), at(4), at(5), at(6))};
}

/// The farthest that a corner of any part lies in MuJoCo from where it does here.
Millimetres straying(const TestModel& model, const QJsonObject& report, double seconds) {
    const Layout& layout = model.layout();
    Simulation simulation(layout, model.structure(), SimulationSettings::from(model.document.environment().settings()));
    simulation.advanceTo(Seconds(seconds));
    Millimetres worst = 0;
    for (const PartIndex part : layout.all()) {
        if (!layout[part].definition->tangible)
            continue;
        const Pose motion = motionIn(report, layout[part].path());
        for (const Vec3& corner : {layout[part].definition->bounds.min, layout[part].definition->bounds.max}) {
            const Millimetres apart =
                glm::distance((motion * layout[part].pose).point(corner), simulation.read(part).pose.point(corner));
            worst = std::max(worst, std::isnan(apart) ? infinity : apart);
        }
    }
    return worst;
}

} // namespace

class RobotsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void movesInMujocoAsItDoesHere_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("seconds");
        QTest::addColumn<Millimetres>("tolerance");
        const auto example = [](const char* name, double seconds, Millimetres tolerance) {
            QTest::addRow("%s for %g s", name, seconds)
                << QString(sourcePath("resources/examples").c_str()) + '/' + name << seconds << tolerance;
        };
        const auto shared = [](const char* name, double seconds, Millimetres tolerance) {
            QTest::addRow("shared %s", name)
                << QString(sharedPath("mechanisms").c_str()) + '/' + name << seconds << tolerance;
        };
        example("four-bar", 3.3, 1);
        example("gear-train", 3.3, 1);
        example("clock", 20, 0.5);
        example("robot-lift", 1, 1);
        example("robot-lift", 3, 1);
        example("car", 1, 2);
        // At 600 rpm, the 2.5 ms that MuJoCo's drive takes to start are 9 degrees.
        example("gearbox", 0.5, 7);
        shared("planet", 2, 1);
        shared("coupled-cranks", 2.6, 1);
        shared("jansen-2", 2, 2);
        shared("pendulum", 2, 1);
        shared("motor-under-load", 1, 1);
    }

    void movesInMujocoAsItDoesHere() {
        NEEDS_MUJOCO();
        QFETCH(QString, file);
        QFETCH(double, seconds);
        QFETCH(Millimetres, tolerance);
        if (!QFile::exists(file + ".trunnion"))
            QSKIP("The shared mechanisms are not beside the checkout.");
        Exporting out(loaded(file.toStdString() + ".trunnion"));
        VERIFY_OK(out.write("a.mjcf"));
        const QJsonObject report = inMujoco(out / "a.mjcf", seconds);
        QCOMPARE(report["warnings"], 0);
        COMPARE_NEAR(report["mass"].toDouble(), kilogramsOf(out.model.layout()), 1e-7);
        COMPARE_NEAR(straying(out.model, report, seconds), 0, tolerance);
    }

    void eachKindOfCouplingMovesAsItDoesHere_data() {
        QTest::addColumn<std::string>("commands");
        const auto row = [](const char* name, const GearRig& rig) {
            QTest::newRow(name) << R"({"command": "settings", "contacts": false, "joint_friction": 0},)" +
                                       rig.commands();
        };
        const char* hinge = R"("joint": "hinge")";
        const Millimetres reach = catalog().find(PartType("universal-coupling")).value()->sockets.back().origin.z;
        const Pose back{zAxis * -reach};
        const Pose bent = turnAbout({Vec3(0), xAxis}, Degrees(30)) * facing(Vec3(0), -zAxis, yAxis) * back;
        const Pose outward = facing(zAxis * 6.0, -zAxis);
        row("universal", GearRig()
                             .add("a", "universal-coupling", back, GearRig::driven)
                             .axle("a", back * outward)
                             .add("b", "universal-coupling", bent)
                             .axle("b", bent * outward));
        row("screw", GearRig()
                         .add("screw", "screwed-rod.76.2", {}, R"("drive": {"rpm": 200})")
                         .add("bearing", "strip.3", {{0, 0, 10}}, GearRig::grounded)
                         .add("below", "collar", {{0, 0, 3.55}})
                         .add("above", "collar", {{0, 0, 10.93}})
                         .add("nut", "threaded-crank", {{0, 0, 50}})
                         .add("guide", "rod.76.2", {{25.4, 0, 0}}, GearRig::grounded));
        row("slot", GearRig()
                        .wheel("crank", "bush-wheel", facing({0, 0, 1.25}, -zAxis), GearRig::driven)
                        .add("lever", "slotted-strip-long", {{-25.4, 0, 8}})
                        .axle("lever", {{-25.4, 0, 8}})
                        .add("pin", "bolt.12.7", {{12.7, 0, 0}}, hinge));
        row("rack", GearRig()
                        .wheel("pinion", "gear.11", {{76.2, 6.35 + 5.5 * 25.4 / 38, -2}}, R"("drive": {"rpm": 10})")
                        .add("rack", "rack.13", {})
                        .add("slide", "slotted-strip-long", {{0, 0, -4}})
                        .add("near", "bolt.9.5", {{0, 0, -4}})
                        .add("far", "bolt.9.5", {{127, 0, -4}})
                        .add("left", "rod.20", {{44.45, 0, -22}}, GearRig::grounded)
                        .add("right", "rod.20", {{95.25, 0, -22}}, GearRig::grounded));
        for (const char* flexible : {"spring", "rubber-band"})
            row(flexible,
                GearRig()
                    .add("post", "strip.3", {{50.8, 200, 0}}, GearRig::grounded)
                    .add("base", "strip.3", {{0, 0, -8}}, GearRig::grounded)
                    .add("arm", "strip.5", {})
                    .add("pivot", "bolt.12.7", {{0, 0, -8}}, hinge)
                    .add("weight", "bolt.6", {{25.4, 0, 0}}, R"("extra_mass": 50000)")
                    .add("pull", flexible, {}, R"("route": [{"part": "arm", "at": [50.8, 0, 0]}, {"part": "post"}])"));
    }

    void eachKindOfCouplingMovesAsItDoesHere() {
        NEEDS_MUJOCO();
        QFETCH(std::string, commands);
        Exporting out(commands);
        VERIFY_OK(out.write("a.mjcf"));
        QCOMPARE(out.remarks, "");
        QVERIFY(straying(out.model, inMujoco(out / "a.mjcf", 0), 0.7) > 1);
        COMPARE_NEAR(straying(out.model, inMujoco(out / "a.mjcf", 0.7), 0.7), 0, 0.5);
    }

    void theCraneLiftsAtItsSpeed() {
        NEEDS_MUJOCO();
        Exporting out(exampleModel("crane"));
        VERIFY_OK(out.write("a.mjcf"));
        QVERIFY(out.remarks.contains("cannot go slack"));
        const QJsonObject report = inMujoco(out / "a.mjcf", 2);
        const Vec3 load = out.model["load"].pose.position;
        COMPARE_NEAR(motionIn(report, "load").point(load).z - load.z, 2 * 6.65, 0.4);
    }

    void theGearTrainKeepsItsRatio() {
        NEEDS_MUJOCO();
        Exporting out(exampleModel("gear-train"));
        VERIFY_OK(out.write("a.mjcf"));
        QCOMPARE(out.remarks, "");
        const QJsonObject report = inMujoco(out / "a.mjcf", 2);
        QCOMPARE(report["bodies"], 4);
        QCOMPARE(report["constraints"], 2);
        COMPARE_NEAR(report["angles"]["Input_shaft_turn"].toDouble(), 6 * pi, 0.04);
        COMPARE_NEAR(report["angles"]["Input_shaft_turn"].toDouble() / report["angles"]["Output_shaft_turn"].toDouble(),
                     9, 1e-4);
    }

    void inertiaAboutAHingeIsTheSameAtAnyOrientation() {
        NEEDS_MUJOCO();
        const std::string arm = R"(
{"command": "create", "id": "base", "type": "strip.5", "grounded": true},
{"command": "create", "id": "arm", "type": "strip.9"},
{"command": "create", "id": "weight", "type": "angle-girder.5", "extra_mass": 250},
{"command": "bolt", "holes": ["base:0", "arm:0"], "joint": "hinge"},
{"command": "bolt", "holes": ["arm:8", "weight:0"], "joint": "fixed", "angle": 40})";
        const TestModel upright(arm);
        const Structure structure = upright.structure();
        MassProperties swung;
        for (const PartIndex part : structure[structure.bodyOf(upright.part("arm"))].parts)
            swung += upright.layout()[part].mass();
        const double expected =
            (swung.inertia[2][2] + swung.mass.value * glm::dot(Vec2(swung.centre), Vec2(swung.centre))) * 1e-9;
        const double ofOverride = 0.25 * 0.1016 * 0.1016;
        QVERIFY(expected > ofOverride && expected < 1.2 * ofOverride);

        std::mt19937 random(5);
        std::uniform_real_distribution<double> any(-1, 1);
        for (int round = 0; round < 3; ++round) {
            QStringList ids;
            for (const PartIndex part : upright.layout().all())
                ids << '"' + QString::fromStdString(upright.layout()[part].path()) + '"';
            const std::string saved = upright.saved();
            const QString turn =
                QString(
                    R"(, {"command": "rotate", "ids": [%1], "axis": [%2, %3, 0.4], "angle": %4, "about": [9, 8, 7]}]})")
                    .arg(ids.join(','))
                    .arg(any(random))
                    .arg(any(random))
                    .arg(round * 77);
            Exporting out(readModel(saved.substr(0, saved.rfind(']')) + turn.toStdString(), catalog()).value());
            for (const char* name : {"a.mjcf", "a.urdf"}) {
                VERIFY_OK(out.write(name));
                const QJsonObject inertia = inMujoco(out / name, 0)["inertia"].toObject();
                QCOMPARE(inertia.size(), 1);
                COMPARE_NEAR(inertia.begin()->toDouble() / expected, 1, 1e-6);
            }
        }
    }

    void urdfHoldsTheTreeAndSaysWhatItLacks() {
        NEEDS_PROGRAM("check_urdf");
        Exporting fourBar(exampleModel("four-bar"));
        VERIFY_OK(fourBar.write("a.urdf"));
        QVERIFY(fourBar.remarks.contains("cannot close loops, so it leaves out 1 joint"));
        const QString report = outputOf("check_urdf", {fourBar / "a.urdf"});
        QVERIFY(report.contains("root Link: base has 2 child"));
        QCOMPARE(report.count("child("), 4);
        double mass = 0;
        for (const auto& match :
             QRegularExpression("<mass value=.([0-9.e-]+)").globalMatch(contentsOf(fourBar / "a.urdf")))
            mass += match.captured(1).toDouble();
        COMPARE_NEAR(mass, kilogramsOf(fourBar.model.layout()), 1e-9);

        Exporting train(exampleModel("gear-train"));
        VERIFY_OK(train.write("a.urdf"));
        outputOf("check_urdf", {train / "a.urdf"});
        QVERIFY(contentsOf(train / "a.urdf").contains("<mimic joint=\"Input_shaft_turn\" multiplier=\"0.1111111111\""));
    }

    void everyExampleLoads() {
        NEEDS_MUJOCO();
        NEEDS_PROGRAM("check_urdf");
        for (const auto& entry : std::filesystem::directory_iterator(sourcePath("resources/examples"))) {
            if (entry.path().extension() != ".trunnion")
                continue;
            Exporting out(loaded(entry.path()));
            VERIFY_OK(out.write("a.urdf"));
            VERIFY_OK(out.write("a.mjcf"));
            QVERIFY2(outputOf("check_urdf", {out / "a.urdf"}).contains("Successfully"), entry.path().c_str());
            QVERIFY2(inMujoco(out / "a.mjcf", 0.1)["warnings"] == 0, entry.path().c_str());
        }
    }
};

TRUNNION_SUITE(RobotsTest);

} // namespace trunnion::test

#include "robots_test.moc"
