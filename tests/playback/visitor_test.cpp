#include "core/scene/shown_scene.h"
#include "core/walking/visitor.h"
#include "tests/support/test_model.h"

#include <QRandomGenerator>

namespace trunnion::test {
namespace {

/// A visitor at the origin, who faces +Y.
struct Visit : TestModel {
    explicit Visit(const std::string& commands)
        : TestModel(R"({"command": "create", "type": "item.entrance", "position": [0, 0, 100]},)" + commands) {}

    [[nodiscard]] ShownScene scene() const { return {layout(), editor.shownPoses(), stage}; }
    void walk(double seconds, const Stride& stride = {.forward = 1}) {
        visitor.walk(stride, Seconds(seconds), scene());
    }

    Stage stage;
    Visitor visitor{layout()};
};

std::string block(const QString& id, const QString& position, const QString& size, const QString& more = {}) {
    return QString(R"({"command": "create", "type": "item.cube", "id": "%1", "position": [%2], "size": [%3] %4})")
        .arg(id, position, size, more)
        .toStdString();
}

} // namespace

class VisitorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void walksAtItsPaceOnAFloorAndOffIt() {
        Visit visit(R"({"command": "create", "type": "item.floor"})");
        visit.walk(2);
        COMPARE_NEAR(visit.visitor.feet().y, 3200, 20);
        COMPARE_NEAR(visit.visitor.feet().z, 50, 6);
        COMPARE_NEAR(visit.visitor.viewpoint().gaze.origin.z, 1650, 6);
        visit.walk(1, {.forward = 1, .hurrying = true, .crouching = true});
        COMPARE_NEAR(visit.visitor.feet().y, 7200, 50);
        COMPARE_NEAR(visit.visitor.viewpoint().gaze.origin.z, 700, 6);
    }

    void slidesAlongAWallUntilItIsHidden() {
        Visit visit(block("wall", "0, 1050, 1000", "20000, 100, 2000"));
        visit.walk(2, {.forward = 1, .right = 1});
        COMPARE_NEAR(visit.visitor.feet().y, 1000 - Character::radius, 25);
        QVERIFY(visit.visitor.feet().x > 1500);
        visit.stage.setLook(visit.part("wall"), {.hidden = true});
        visit.walk(1);
        QVERIFY(visit.visitor.feet().y > 2200);
    }

    void climbsStairsButNotATable() {
        Visit visit(block("low", "0, 3000, 90", "2000, 4000, 180") + "," +
                    block("high", "0, 3200, 270", "2000, 3600, 180") + "," +
                    block("table", "0, 3500, 660", "2000, 1000, 600"));
        // The window's frames are of any length.
        QRandomGenerator random(2);
        for (int frame = 0; frame < 200; ++frame)
            visit.walk(0.015 + random.bounded(0.01));
        COMPARE_NEAR(visit.visitor.feet().z, 360, 10);
        COMPARE_NEAR(visit.visitor.feet().y, 3000 - Character::radius, 25);
    }

    void meetsThingsWhereTheyAreShown() {
        Visit visit(block("crate", "0, 1000, 500", "1000, 1000, 1000"));
        visit.editor.showPoses(std::make_shared<const PartPoses>(PartPoses{{visit.part("crate"), {{0, 3000, 500}}}}));
        visit.walk(3);
        COMPARE_NEAR(visit.visitor.feet().y, 2500 - Character::radius, 25);
    }

    void neverLeavesAClosedRoom() {
        Visit visit(
            block("n", "0, 2005, 1500", "5000, 10, 3000") + "," + block("s", "0, -2005, 1500", "5000, 10, 3000") + "," +
            block("e", "2005, 0, 1500", "10, 5000, 3000") + "," + block("w", "-2005, 0, 1500", "10, 5000, 3000") +
            R"(, {"command": "create", "type": "item.sphere", "position": [1200, 1200, 500]},
                         {"command": "create", "type": "item.cone", "position": [-1200, 1200, 500]})");
        QRandomGenerator random(6);
        for (int leg = 0; leg < 400; ++leg) {
            visit.visitor.turn(Degrees(random.bounded(200.0) - 100), {});
            visit.walk(random.bounded(1.0), {.forward = 1, .hurrying = leg % 3 > 0});
            const Vec3 feet = visit.visitor.feet();
            QVERIFY2(std::abs(feet.x) < 1800 && std::abs(feet.y) < 1800 && feet.z > -20 && feet.z < 1100,
                     qPrintable(QString("Leg %1 ends at %2, %3, %4").arg(leg).arg(feet.x).arg(feet.y).arg(feet.z)));
        }
    }

    void anExitCountsOnceItIsSteppedOnto() {
        Visit visit(R"({"command": "create", "type": "item.exit", "position": [0, 0, 100]},
                       {"command": "create", "type": "item.exit", "id": "shut", "position": [0, 2000, 100]},
                       {"command": "create", "type": "item.exit", "position": [0, 4000, 100]})");
        visit.stage.setLook(visit.part("shut"), {.hidden = true});
        visit.walk(9);
        QVERIFY(visit.visitor.finished());
        COMPARE_NEAR(visit.visitor.feet().y, 3500, 30);
    }

    void carriesAThingToATable() {
        Visit visit(block("box", "0, 1000, 1600", "200, 200, 200", R"(, "grabbable": true)") + "," +
                    block("table", "1500, 0, 400", "2000, 2000, 800"));
        visit.walk(1, {});
        const auto seen = [&] { return visit.visitor.sees(visit.visitor.viewpoint().gaze, visit.scene()); };
        QVERIFY(visit.visitor.canPickUp(seen().value(), visit.scene()));
        visit.walk(2, {.forward = -1});
        QVERIFY(!visit.visitor.canPickUp(seen().value(), visit.scene()));
        visit.walk(2);
        visit.visitor.pickUp(visit.part("box"), visit.scene());
        visit.visitor.turn(Degrees(90), {});
        const Pose put = visit.visitor.putDown(visit.scene()).value().pose;
        COMPARE_NEAR(put.position.z, 900, 1e-6);
        COMPARE_NEAR(put.direction(yAxis).x, 1, 1e-9);
        QVERIFY(!visit.visitor.carried(visit.scene()));
    }
};

TRUNNION_SUITE(VisitorTest);

} // namespace trunnion::test

#include "visitor_test.moc"
