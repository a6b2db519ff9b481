#include "core/assembly/overlap.h"
#include "core/kinematics/kinematics.h"
#include "tests/ghost/hand.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

/// Whether a joint makes a whole turn with no two parts ever meeting.
bool turnsFreely(const TestModel& model, JointIndex joint) {
    Poser poser(model.layout(), model.structure(), model.part("ground"));
    for (int step = 0; step < 120; ++step) {
        if (poser.turn(joint, Degrees(3)) < Degrees(2.99))
            return false;
        Layout posed = model.layout();
        for (const auto& [index, pose] : poser.poses()) {
            PlacedPart part = posed[index];
            part.moveTo(pose);
            posed.replace(index, part);
        }
        posed.reindex();
        if (std::ranges::any_of(posed.all(),
                                [&](PartIndex part) { return firstOverlap(posed, posed[part]).has_value(); }))
            return false;
    }
    return true;
}

} // namespace

class LinkageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFourBarSnappedWithTheDefaultsReallyTurns_data() {
        QTest::addColumn<QList<int>>("links");
        QTest::addColumn<bool>("asAChain");
        // Ground, crank, coupler and rocker. In the last three the crank would hit a rocker on its own layer.
        for (const QList<int>& links :
             {QList{6, 2, 7, 5}, {10, 2, 10, 4}, {8, 3, 6, 7}, {4, 2, 5, 5}, {5, 3, 6, 7}, {4, 2, 4, 5}})
            for (const bool asAChain : {false, true})
                QTest::addRow("%d %d %d %d %d", links[0], links[1], links[2], links[3], asAChain) << links << asAChain;
    }

    void aFourBarSnappedWithTheDefaultsReallyTurns() {
        QFETCH(QList<int>, links);
        QFETCH(bool, asAChain);
        const auto strip = [&](int link) { return "strip." + std::to_string(links[link] + 1); };
        TestModel model(
            QString(
                R"({"command": "create", "id": "ground", "position": [0, 0, 3], "grounded": true, "type": "strip.%1"})")
                .arg(links[0] + 1)
                .toStdString());
        Hand hand(model);
        hand.camera.pitch = Degrees(89);
        const PartIndex ground = model.part("ground");
        const PartIndex crank = hand.place(strip(1).c_str(), hand.rimOf(ground, 0));
        const PartIndex coupler = hand.place(strip(2).c_str(), hand.rimOf(crank, links[1]));
        const PartIndex rocker =
            hand.place(strip(3).c_str(), asAChain ? hand.rimOf(coupler, links[2]) : hand.rimOf(ground, links[0]));
        const PartIndex dragged = asAChain ? rocker : coupler;
        hand.grab(dragged, hand.rimOf(dragged, links[asAChain ? 3 : 2]));
        const Vec3 target = asAChain ? hand.rimOf(ground, links[0]) : hand.rimOf(rocker, links[3]);
        const Overlay overlay = hand.moveTo(target);
        QCOMPARE(overlay.labels.at(0).text.english(), "Closes the linkage");
        hand.release(target);

        QCOMPARE(model.layout().size(), 8U);
        QCOMPARE(countFreedoms(model.layout(), model.structure()), 1);
        QCOMPARE(model["ground"].pose, (Pose{{0, 0, 3}}));
        QVERIFY(turnsFreely(model, JointIndex(0)));
    }

    void closingALinkageLeavesALooseChassisWhereItIs() {
        TestModel model(R"({"command": "create", "id": "chassis", "type": "strip.9", "position": [0, 0, 3]})");
        Hand hand(model);
        const PartIndex left = hand.place("strip.4", hand.rimOf(model.part("chassis"), 0));
        const PartIndex right = hand.place("strip.5", hand.rimOf(model.part("chassis"), 5));
        model.editor.setTool(boltingTool(model.editor));
        hand.release(hand.rimOf(left, 3));
        hand.moveTo(hand.rimOf(right, 4));
        hand.release(hand.rimOf(right, 4));
        QCOMPARE(model.layout().size(), 6U);
        QCOMPARE(model["chassis"].pose, (Pose{{0, 0, 3}}));
    }

    void aLongSearchWaitsForTheClick() {
        // Thirty hinged links of two pitches: a chain that can curl round to its anchor.
        std::string commands =
            R"({"command": "create", "id": "0", "type": "strip.9", "position": [0, 0, 3], "grounded": true})";
        for (int i = 1; i <= 30; ++i)
            commands += QString(R"(, {"command": "create", "id": "%2", "type": "strip.3", "position": [0, 99, %2]},
                {"command": "bolt", "holes": ["%1:%3", "%2:0"], "joint": "hinge"})")
                            .arg(i - 1)
                            .arg(i)
                            .arg(i == 1 ? 8 : 2)
                            .toStdString();
        TestModel model(commands);
        int warnings = 0;
        const Subscription busy = model.editor.busy.connect([&] { ++warnings; });
        Hand hand(model);
        model.editor.setTool(boltingTool(model.editor));
        hand.release(hand.rimOf(model.part("0"), 1));
        QCOMPARE(hand.moveTo(hand.rimOf(model.part("30"), 2)).labels.at(0).tone, Tone::Accent);
        QCOMPARE(warnings, 0);
        hand.release(hand.rimOf(model.part("30"), 2));
        QCOMPARE(warnings, 1);
        QVERIFY(!model.editor.tool());
        COMPARE_NEAR(
            model.layout().axisOf(model.hole("0:1")).distanceTo(model.layout().axisOf(model.hole("30:2")).origin), 0,
            1e-6);
    }

    void theBoltToolClosesATriangleOrSaysWhyNot() {
        TestModel model(
            R"({"command": "create", "id": "ground", "type": "strip.9", "position": [0, 0, 3], "grounded": true})");
        Hand hand(model);
        const PartIndex left = hand.place("strip.4", hand.rimOf(model.part("ground"), 0));
        const PartIndex right = hand.place("strip.5", hand.rimOf(model.part("ground"), 5));
        model.editor.setTool(boltingTool(model.editor));
        hand.release(hand.rimOf(left, 1));
        QVERIFY(
            hand.moveTo(hand.rimOf(right, 2)).labels.at(0).text.english().starts_with("Those holes miss by 25.4 mm"));
        QVERIFY(model.editor.tool()->cancel());
        hand.release(hand.rimOf(left, 3));
        hand.release(hand.rimOf(right, 4));
        QCOMPARE(countFreedoms(model.layout(), model.structure()), 0);
        COMPARE_NEAR(glm::dot(model.layout()[left].pose.direction(xAxis), model.layout()[right].pose.direction(xAxis)),
                     0, 1e-6);
        for (const PartIndex part : model.layout().all())
            QVERIFY(!firstOverlap(model.layout(), model.layout()[part]));
    }

    void draggingACrankPosesTheLinkageInOneStep() {
        TestModel model(R"({"command": "create", "id": "ground", "type": "strip.7", "grounded": true},
            {"command": "create", "id": "crank", "type": "strip.3"}, {"command": "create", "id": "coupler", "type": "strip.8"},
            {"command": "create", "id": "rocker", "type": "strip.6"},
            {"command": "bolt", "holes": ["ground:0", "crank:0"], "joint": "hinge", "angle": 90},
            {"command": "bolt", "holes": ["ground:6", "rocker:0"], "joint": "hinge", "angle": 90},
            {"command": "bolt", "holes": ["crank:2", "coupler:0"], "joint": "hinge", "angle": -70},
            {"command": "bolt", "holes": ["rocker:5", "coupler:7"], "joint": "hinge"})");
        Hand hand(model);
        const Vec3 grab = hand.rimOf(model.part("crank"), 1);
        hand.grab(model.part("crank"), grab);
        hand.moveTo({12.7, 0, grab.z});
        hand.release({-40, 0, grab.z});
        hand.grab(model.part("crank"), hand.rimOf(model.part("crank"), 1));
        hand.release({0, -40, grab.z});
        QCOMPARE(model.history.done.size(), 2U);
        COMPARE_NEAR(glm::distance(model["crank"].pose.direction(xAxis), -yAxis), 0, 1e-4);
        QVERIFY(model["rocker"].pose.direction(xAxis).y > 0);
        QCOMPARE(model.structure().joints.size(), 4U);
    }
};

TRUNNION_SUITE(LinkageTest);
#include "linkage_test.moc"
