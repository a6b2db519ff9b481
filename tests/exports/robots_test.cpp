#include "tests/exports/exporting.h"

#include "core/meshes/plain_names.h"
#include "core/simulation/simulation.h"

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

/// The farthest that a corner of any part lies in MuJoCo from where it does here.
Millimetres straying(const TestModel& model, const QJsonObject& report, double seconds) {
    const Layout& layout = model.layout();
    Simulation simulation(layout, model.structure(), SimulationSettings::from(model.document.environment().settings()));
    simulation.advanceTo(Seconds(seconds));
    Millimetres worst = 0;
    for (const PartIndex part : layout.all()) {
        if (!layout[part].definition->tangible)
            continue;
        const QJsonValue figures = report["motions"][QString::fromStdString(PlainNames().take(layout[part].path()))];
        const auto at = [&](int i) { return figures[i].toDouble(infinity); };
        const Pose motion{Vec3(at(0), at(1), at(2)) * 1000.0, Quat(at(3), at(4), at(5), at(6))};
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
            QTest::newRow(name) << QString(sourcePath("resources/examples").c_str()) + '/' + name << seconds
                                << tolerance;
        };
        const auto shared = [](const char* name, double seconds, Millimetres tolerance) {
            QTest::addRow("shared %s", name)
                << QString(sharedPath("mechanisms").c_str()) + '/' + name << seconds << tolerance;
        };
        example("four-bar", 3.3, 1);
        example("gear-train", 3.3, 1);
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
        QVERIFY(fourBar.remarks.contains("cannot close loops, so 1 joint"));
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
