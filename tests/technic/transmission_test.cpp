#include "core/assembly/problems.h"
#include "tests/technic/kit.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

/// An upright axle in a beam at `z`, with a gear on it `above` the beam. Three lines.
std::string uprightShaft(const std::string& gear, double z, double above = 20) {
    return put("beam", {0, 0, z + (z > 0 ? 40 : -40)}) + put("rod", {0, -30, z}, xToY) +
           put(gear, {0, -above, z}, zToY);
}

/// An axle along X through a beam, with a gear on it. Three lines.
std::string levelShaft(const std::string& gear, const Vec3& at, const std::string& facing = zToX) {
    return put("beam", at + Vec3(50, 0, 40), yToX) + put("rod", at + Vec3(30, 0, 0)) + put(gear, at, facing);
}

} // namespace

class TransmissionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useKit(); }

    void aPairKeepsTheRatioOfItsTeeth_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("ratio");
        const auto row = [](const char* name, const std::string& text, double ratio) {
            QTest::newRow(name) << QString::fromStdString(text) << ratio;
        };
        row("spur", uprightShaft("3647", 0) + uprightShaft("3648", 40), 3);
        row("a little too far", uprightShaft("3647", 0) + uprightShaft("3648", 42), 3);
        row("abutting", uprightShaft("3647", 0) + uprightShaft("3648", 40, 30), 3);
        row("double bevels side by side", uprightShaft("32270", 0) + uprightShaft("32269", 40), 20.0 / 12);
        row("double bevels at a corner", uprightShaft("32270", 0) + levelShaft("32269", {20, -50, 0}), 20.0 / 12);
        row("crown", uprightShaft("3647", 0) + levelShaft("3650b", {18, -50, 0}), 3);
        row("knobs", uprightShaft("32072", 0) + levelShaft("32072", {20, -40, 0}), 1);
        row("worm", uprightShaft("4716", 0, 50) + levelShaft("3648", {0, -50, 40}), 24);
    }

    void aPairKeepsTheRatioOfItsTeeth() {
        QFETCH(QString, text);
        QFETCH(double, ratio);
        LdrawModel model(text.toStdString());
        model.ground(model.at(0));
        model.ground(model.at(3));
        model.drive(model.at(1), Rpm(60));
        QCOMPARE(model.structure().meshes.size(), 1U);
        const Simulation simulation = model.run(Seconds(1));
        COMPARE_NEAR(simulation.read(model.at(1)).angle.value, 360, 0.1);
        COMPARE_NEAR(std::abs(simulation.read(model.at(5)).angle.value), 360 / ratio, 0.1);
    }

    void gearsAStudOutOfLineDoNotMesh() {
        QVERIFY(LdrawModel(uprightShaft("3647", 0) + uprightShaft("3648", 40, 40)).structure().meshes.empty());
    }

    void aLooseRackSlidesByItsTeeth() {
        LdrawModel model(levelShaft("3647", {0, -14, 0}) + put("3743", Vec3(0), zToX));
        model.ground(model.at(0));
        model.drive(model.at(2), Rpm(15));
        const Vec3 moved =
            model.run(Seconds(1)).read(model.at(3)).pose.position - model.layout()[model.at(3)].pose.position;
        COMPARE_NEAR(std::abs(moved.y), 2 * 3.2, 0.02);
        COMPARE_NEAR(moved.z, 0, 0.01);
    }

    void aSlidingRackWithNoSocketsIsNoAxle() {
        const LdrawModel model("0 FILE main.ldr\n" + levelShaft("3647", {0, -14, 0}) + put("6574", Vec3(0), zToX) +
                               "0 FILE 6574.dat\n0 Rack\n0 !LDRAW_ORG Part\n" +
                               put("block", {0, 1, 0}, "24 0 0 0 7 0 0 0 10"));
        QVERIFY(model.layout()[model.at(3)].definition->sockets.empty());
        QCOMPARE(std::ranges::count(model.jointKinds(), JointKind::Slider), 1);
        for (const Problem& problem : findProblems(model.layout(), model.structure()))
            QVERIFY(problem.kind != ProblemKind::SlidingAxle || problem.parts.front() != model.at(3));
    }

    void aDrivingRingTakesAClutchGearOnlyWhenShifted() {
        for (const auto& [ring, engaged] : {std::pair(50, false), {40, true}}) {
            const LdrawModel model(uprightShaft("6542a", 0) + put("6539", {0, -ring, 0}, zToY));
            QCOMPARE(std::ranges::count(model.structure().meshes, MeshKind::Dog, &GearMesh::kind), engaged ? 1 : 0);
        }
    }
};

TRUNNION_SUITE(TransmissionTest);
#include "transmission_test.moc"
