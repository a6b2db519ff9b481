#include "core/assembly/problems.h"
#include "tests/job/user.h"

#include <QTableView>

using namespace trunnion;
using namespace trunnion::test;

namespace {

/// The direction of a four-bar's rocker, from where two circles cross. Lengths are in holes.
Degrees rockerAngle(Degrees crankAngle, bool leftOfTheDiagonal) {
    constexpr double ground = 6;
    constexpr double crank = 2;
    constexpr double coupler = 7;
    constexpr double rocker = 5;
    const Vec2 diagonal =
        Vec2(std::cos(toRadians(crankAngle)), std::sin(toRadians(crankAngle))) * crank - Vec2(ground, 0);
    const double length = glm::length(diagonal);
    const double opening = std::acos((rocker * rocker + length * length - coupler * coupler) / (2 * rocker * length));
    return fromRadians(std::atan2(diagonal.y, diagonal.x) + (leftOfTheDiagonal ? opening : -opening));
}

double apart(Degrees a, Degrees b) {
    return std::remainder((a - b).value, 360);
}

} // namespace

class FirstMechanismTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void buildsAFourBarAndAGearPairAndRunsThem() {
        User user;
        user.editor.setView(
            {.camera = Camera{.target = {60, 20, 0}, .distance = 380, .yaw = Degrees(0), .pitch = Degrees(55)}});
        const Layout& layout = user.layout();

        const PartIndex ground = user.bring("strip.15", {-25.4, 0, 3});
        user.tick("grounded");
        const PartIndex crank = user.bring("strip.3", user.hole(ground, 0));
        const PartIndex rocker = user.bring("strip.6", user.hole(ground, 6));
        const PartIndex coupler = user.bring("strip.8", user.hole(crank, 2));
        user.drag(user.spot(user.hole(coupler, 7)), user.spot(user.hole(rocker, 5)));
        QCOMPARE(user.textOf("edit.undo"), "Undo Close Linkage");
        user.drive(user.hole(crank, 1), "30");
        QCOMPARE(user.editor.selectedParts(), PartIndices{crank});

        user.choose("simulate.run");
        QTRY_VERIFY_WITH_TIMEOUT(user.player().time() > Seconds(0.1), 30000);
        user.choose("simulate.reset");
        const auto direction = [&](PartIndex part) {
            return angleAbout(zAxis, xAxis, layout[part].pose.direction(xAxis));
        };
        const bool left = std::abs(apart(rockerAngle(direction(crank), true), direction(rocker))) < 1e-6;
        for (const QString seconds : {"0.3", "0.8", "1.25", "1.7", "2.4"}) {
            const auto turns = user.turnsAt(seconds);
            const Degrees turned(180 * seconds.toDouble());
            COMPARE_NEAR(apart(turns.at(crank), turned), 0, 1e-3);
            COMPARE_NEAR(apart(direction(rocker) + turns.at(rocker), rockerAngle(direction(crank) + turned, left)), 0,
                         1e-3);
        }
        user.choose("simulate.reset");

        const std::string fourBar = user.saved();
        const PartIndex input = user.bring("rod.50.8", user.hole(ground, 11));
        const PartIndex output = user.bring("rod.50.8", user.hole(ground, 13));
        const PartIndex pinion = user.bring("gear.19", layout[input].pose.point({0, 0, 10}));
        const PartIndex wheel = user.bring("gear.57", layout[output].pose.point({0, 0, 35}));
        user.drive(layout[input].pose.point({0, 0, 40}), "60");
        const auto turns = user.turnsAt("0.4");
        COMPARE_NEAR(turns.at(pinion).value, 144, 1e-3);
        COMPARE_NEAR(turns.at(pinion) / turns.at(wheel), -3, 1e-6);
        QTRY_COMPARE(user.child<QTableView>("joints")
                         ->model()
                         ->match(user.child<QTableView>("joints")->model()->index(0, 0), Qt::DisplayRole, "Gears 3:1")
                         .size(),
                     1);
        user.choose("simulate.reset");

        const std::string finished = user.saved();
        int steps = 0;
        for (; user.saved() != fourBar && steps < 10; ++steps)
            user.choose("edit.undo");
        QCOMPARE(user.layout().size(), 8U);
        for (; steps > 0; --steps)
            user.choose("edit.redo");
        QCOMPARE(user.saved(), finished);

        VERIFY_OK(user.file().save(user.path));
        QVERIFY(user.window.close());
        User later;
        VERIFY_OK(later.file().open(user.path));
        QCOMPARE(later.saved(), finished);
        const Structure structure = deriveStructure(later.layout());
        QCOMPARE(structure.joints.size(), 6U);
        QCOMPARE(structure.meshes.size(), 1U);
        for (const Problem& problem : findProblems(later.layout(), structure))
            QVERIFY2(problem.kind != ProblemKind::Overlap, problem.message.english().c_str());
    }

    void theCameraFollowsACarAndComesBackOnReset() {
        User user;
        VERIFY_OK(user.file().open(QString::fromStdString(sourcePath("resources/examples/car.trunnion"))));
        QTRY_VERIFY(user.editor.view().camera);
        const Vec3 start = user.editor.view().camera->target;
        QVERIFY(!user.turnsAt("10").empty());
        const Vec3 car = user.editor.shownPoses()->front().pose.position;
        QVERIFY(glm::distance(car, start) > 1000);
        QVERIFY(user.viewport().geometry().contains(user.spot(car)));
        user.choose("simulate.reset");
        QTRY_VERIFY(glm::distance(user.editor.view().camera->target, start) < 1e-6);
    }

    void tightOrPivotIsAKeyOnTheGhostAndAFieldInTheInspector() {
        User user;
        user.editor.setView({.camera = Camera{.distance = 300}});
        const PartIndex base = user.bring("strip.5", {0, 0, 3});
        const auto* tiles = user.child<QListView>("palette.tiles");
        const auto takeAnother = [&] {
            QTest::mouseClick(tiles->viewport(), Qt::LeftButton, {},
                              tiles->visualRect(tiles->model()->index(0, 0)).center());
            QTest::mouseMove(user.window.windowHandle(), user.spot(user.hole(base, 2)));
        };
        takeAnother();
        user.press(Qt::Key_Escape);
        QVERIFY(!user.editor.tool());
        takeAnother();
        user.press(Qt::Key_T);
        user.click(user.hole(base, 2));
        QCOMPARE(user.layout().size(), 3U);
        QCOMPARE(deriveStructure(user.layout()).bodies.size(), 1U);

        user.click(user.hole(base, 2) + zAxis * 3.0);
        QWidget* joint = user.child<QWidget>("joint");
        QTRY_VERIFY(joint->isVisible());
        joint->setFocus();
        user.press(Qt::Key_Down);
        QCOMPARE(deriveStructure(user.layout()).joints.size(), 1U);
    }
};

TRUNNION_SUITE(FirstMechanismTest);
#include "first_mechanism_test.moc"
