#include "core/kinematics/kinematics.h"
#include "tests/simulation/rigs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace trunnion::test {
namespace {

std::filesystem::path mechanismFile(const QString& name) {
    return sourcePath("tests/simulation/mechanisms") / name.toStdString();
}

std::string textOf(const QJsonValue& value) {
    return value.toString().toStdString();
}

double columnOf(const Run& run, const std::string& column) {
    const std::string track = column.substr(0, column.rfind('.'));
    const std::string quantity = column.substr(track.size() + 1);
    if (quantity == "z")
        return run.point(track).z;
    const PartReading reading = run[track];
    return quantity == "angle" ? reading.angle.value
           : quantity == "rpm" ? reading.rpm.value
                               : reading.driveTorque.value;
}

/// How far a check of one instant is from its closed form.
double missOf(const Run& run, const QJsonValue& check) {
    const QJsonValue is = check["is"];
    if (check["point"].isString())
        return glm::distance(run.point(textOf(check["point"])),
                             Vec3(is[0].toDouble(), is[1].toDouble(), is[2].toDouble()));
    return std::abs(columnOf(run, textOf(check["column"])) - is.toDouble());
}

} // namespace

/// Mechanisms whose motion is known in closed form, by the quick paths and by the general one.
class ReferenceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesTheClosedForm_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("shortcuts");
        for (const char* name :
             {"bolted-truss", "coupled-cranks", "four-bar", "gear-train", "heavy-chain", "jansen-12", "jansen-2",
              "lazy-tongs", "lifting-arm", "motor-under-load", "peaucellier", "pendulum", "pinned-truss", "planet"}) {
            QTest::addRow("%s", name) << name << true;
            QTest::addRow("%s, general", name) << name << false;
        }
    }

    void matchesTheClosedForm() {
        QFETCH(QString, name);
        QFETCH(bool, shortcuts);
        QFile file(mechanismFile(name + ".expected.json"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonDocument expected = QJsonDocument::fromJson(file.readAll());
        Run run(mechanismFile(name + ".trunnion"), shortcuts);
        QCOMPARE(countFreedoms(run.model.layout(), run.structure), expected["info"]["dof"].toInt());

        const QJsonArray checks = expected["checks"].toArray();
        std::vector<double> highest(checks.size(), -infinity);
        for (int row = 0; row <= expected["seconds"].toInt() * 100; ++row) {
            run.to(row / 100.0);
            if (row % 10 == 0)
                COMPARE_NEAR(run.widestGap(), 0, 1e-4);
            for (int i = 0; i < checks.size(); ++i)
                if (const QJsonValue check = checks[i]; qRound(check["at"].toDouble(-1) * 100) == row)
                    COMPARE_NEAR(missOf(run, check), 0, check["within"].toDouble());
                else if (check["highest"].isString() && row >= check["from"].toDouble() * 100)
                    highest[i] = std::max(highest[i], columnOf(run, textOf(check["highest"])));
        }
        for (int i = 0; i < checks.size(); ++i)
            if (checks[i]["highest"].isString())
                COMPARE_NEAR(highest[i], checks[i]["is"].toDouble(), checks[i]["within"].toDouble());
    }

    void quickPathsFindTheSameForces() {
        for (const char* name : {"four-bar.trunnion", "jansen-2.trunnion", "planet.trunnion"}) {
            Run quick(mechanismFile(name));
            Run general(mechanismFile(name), false);
            for (const double time : {0.31, 0.77, 1.43}) {
                quick.to(time);
                general.to(time);
                for (std::size_t joint = 0; joint < quick.structure.joints.size(); ++joint) {
                    const JointReading wanted = general.simulation.read(JointIndex(joint));
                    const JointReading found = quick.simulation.read(JointIndex(joint));
                    COMPARE_NEAR(found.force.value, wanted.force.value, 0.02 * wanted.force.value + 2e-3);
                    COMPARE_NEAR(found.rpm.value, wanted.rpm.value, 0.1);
                }
            }
        }
    }

    void aPendulumKeepsTimeForAMinute() {
        for (const bool shortcuts : {true, false}) {
            Run run(mechanismFile("pendulum.trunnion"), shortcuts);
            MassProperties mass;
            for (const PartIndex part : run.structure[run.structure.bodyOf(run.model.part("arm"))].parts)
                mass += run.model.layout()[part].mass();
            const Vec2 arm(mass.centre.x, 900 - mass.centre.z);
            const double square = 9810 * glm::length(arm) / (mass.inertia[1][1] / mass.mass.value + glm::dot(arm, arm));
            const double start = std::atan2(arm.x, arm.y);

            // Its equation, in steps so short that they are exact.
            constexpr int stepsASecond = 200'000;
            constexpr double step = 1.0 / stepsASecond;
            double angle = start;
            double speed = square * std::sin(angle) * step / 2;
            for (int second = 1; second <= 60; ++second) {
                for (int i = 0; i < stepsASecond; ++i) {
                    speed -= square * std::sin(angle) * step;
                    angle += speed * step;
                }
                COMPARE_NEAR((start + toRadians(run.to(second)["arm"].angle) - angle) * 304.8, 0, 8e-3);
            }
        }
    }

    void aHeavyChainKeepsItsEnergy() {
        Run run(mechanismFile("heavy-chain.trunnion"));
        const double swing = 0.6 * 9.81 * 0.508 * (1 - std::cos(toRadians(Degrees(27))));
        for (int tenth = 1; tenth <= 600; ++tenth)
            COMPARE_NEAR(run.to(tenth / 10.0).energy() / swing, 0, 1e-3);
    }

    void samplingNeverChangesTheMotion() {
        for (const auto& file : {mechanismFile("heavy-chain.trunnion"), mechanismFile("jansen-2.trunnion"),
                                 sourcePath("resources/examples/walker.trunnion")}) {
            Run watched(file);
            Run unwatched(file);
            for (int i = 0; i < 70; ++i)
                QVERIFY(std::isfinite(watched.to(i * 0.0137).energy()));
            QVERIFY(std::ranges::equal(watched.to(1).simulation.poses(), unwatched.to(1).simulation.poses(), {},
                                       &PartPose::pose, &PartPose::pose));
        }
    }

    void stopsWhenAsked() {
        Run run(mechanismFile("heavy-chain.trunnion"));
        std::stop_source source;
        source.request_stop();
        run.simulation.advanceTo(Seconds(1e9), source.get_token());
        QVERIFY(run.simulation.time() < Seconds(1));
    }
};

TRUNNION_SUITE(ReferenceTest);

} // namespace trunnion::test

#include "reference_test.moc"
