#include "core/explanation/mover.h"
#include "core/explanation/tints.h"
#include "core/ldraw/library.h"
#include "tests/explanation/subject.h"

namespace trunnion::test {

using namespace explanation;

class FreedomsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyShippedModelHasTheSolversFreedomsAndNoLock_data() {
        QTest::addColumn<QString>("file");
        for (const char* folder : {"tests/simulation/mechanisms", "resources/examples"})
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.trunnion"}))
                QTest::newRow(qPrintable(file.dir().dirName() + '/' + file.baseName())) << file.filePath();
    }
    void everyShippedModelHasTheSolversFreedomsAndNoLock() {
        QFETCH(QString, file);
        Subject model(loaded(file.toStdString()));
        const Analysis& analysis = model.analysis();
        QCOMPARE(findFreedoms(analysis).size(), countFreedoms(analysis.layout, analysis.structure));
        for (const Lock& lock : findLocks(analysis))
            QFAIL(describe(model.layout(), lock).english().c_str());
    }

    void realTechnicModelsHaveTheSolversFreedoms_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("leeway");
        for (const char* name : {"worm-gear.ldr", "gearbox.ldr", "piston-rack.mpd", "fll-prototype.mpd",
                                 "42004-mini-backhoe.mpd", "8002-destroyer-droid.mpd"})
            QTest::newRow(name) << name << 0;
        // Its loops are placed so roughly that a few of them only nearly bind.
        QTest::newRow("8880-super-car.mpd") << "8880-super-car.mpd" << 3;
    }
    void realTechnicModelsHaveTheSolversFreedoms() {
        QFETCH(QString, name);
        if (!std::filesystem::exists(sharedPath("ldraw/library")))
            QSKIP("The shared LDraw library and models are not here.");
        catalog().useLibrary(std::make_shared<ldraw::Library>(
            ldraw::Library::Places{sharedPath("ldraw/library"), sharedPath("ldraw/shadow")}));
        Subject model(loaded(sharedPath("ldraw/models") / name.toStdString()));
        QFETCH(int, leeway);
        QVERIFY(findLocks(model.analysis()).empty());
        COMPARE_NEAR(findFreedoms(model.analysis()).size(), countFreedoms(model.layout(), model.structure()), leeway);
    }

    void randomLinkagesHaveTheSolversFreedoms() {
        std::mt19937 random(8);
        for (int round = 0; round < 60; ++round) {
            // Strips along the lines of a grid, each in a layer of its own, pivoted where some of them cross.
            GearFrame frame;
            const int lines = 2 + static_cast<int>(random() % 3);
            for (int line = 0; line < lines; ++line) {
                frame.add("x" + std::to_string(line), "strip.9", {0, 2 * line * halfInch, 300},
                          line == 0 && round % 2 == 0 ? "'grounded': true" : "");
                frame.add("y" + std::to_string(line), "strip.9", {2 * line * halfInch, 0, 301},
                          "'rotation': [0, 0, 0.70710678118654752, 0.70710678118654752]");
            }
            for (int crossing = 0; crossing < lines * lines; ++crossing)
                if (random() % 4 != 0)
                    frame.add("b" + std::to_string(crossing), "bolt.9.5",
                              {Vec2(crossing % lines, crossing / lines) * 2.0 * halfInch, 300},
                              random() % 6 == 0 ? "" : "'joint': 'hinge'");
            Subject model(frame.commands);
            QCOMPARE(findFreedoms(model.analysis()).size(), countFreedoms(model.layout(), model.structure()));
        }
    }

    void areToldInABuildersWords() {
        Subject lambda(Subject::example("lambda-linkage"));
        const std::vector<Freedom> freedoms = findFreedoms(lambda.analysis());
        QCOMPARE(freedoms.at(0).description.english(), "Crank turns on Stand, and moves Rocker and Coupler");
        QCOMPARE(freedoms[0].drive, lambda.part("crank"));

        Subject rod(GearFrame().add("rod", "rod.200", {0, 0, 0}, "'name': 'Spindle'").commands);
        QCOMPARE(findFreedoms(rod.analysis()).at(1).description.english(),
                 "Spindle slides endways in Flat plate, 25 × 5 holes");
    }

    void aForkDoesNotFollowTheShaftThatTurnsInIt() {
        Subject model(Subject::example("gearbox"));
        const Analysis& analysis = model.analysis();
        const std::vector<Freedom> freedoms = findFreedoms(analysis);
        QCOMPARE(freedoms.at(0).drive, model.part("input"));
        Mover mover(analysis, freedoms[0], freedoms);
        QVERIFY(mover.moveTo(40));
        std::set<BodyIndex> moved;
        for (const auto& [part, pose] : mover.poses())
            if (glm::angle(pose.rotation * glm::conjugate(model.layout()[part].pose.rotation)) > 1e-3)
                moved.insert(analysis.structure.bodyOf(part));
        const std::vector<BodyIndex> told = bodiesMovedBy(analysis, freedoms[0]);
        QVERIFY(moved == std::set(told.begin(), told.end()));
    }

    void oneMovesWhileTheOthersStay() {
        Subject model(loaded(sourcePath("tests/simulation/mechanisms/heavy-chain.trunnion")));
        const Analysis& analysis = model.analysis();
        const std::vector<Freedom> freedoms = findFreedoms(analysis);
        Mover mover(analysis, freedoms.front(), freedoms);
        QVERIFY(mover.moveTo(30));
        const Pose swing = turnAbout(freedoms.front().coordinate.axis, Degrees(30));
        QVERIFY(mover.poses().size() > freedoms.size());
        for (const auto& [part, pose] : mover.poses())
            COMPARE_NEAR(glm::distance(pose.position, swing.point(model.layout()[part].pose.position)), 0, 0.01);
    }

    void jointedBodiesDifferInColour() {
        Subject model(Subject::example("walker"));
        const Analysis& analysis = model.analysis();
        const Tints tints = tintsOfBodies(analysis);
        for (const Joint& joint : analysis.structure.joints)
            QVERIFY(tints[slot(joint.firstPart)] != tints[slot(joint.secondPart)]);
        for (const Body& body : analysis.structure.bodies)
            QCOMPARE(tints[slot(body.parts.front())], tints[slot(body.parts.back())]);
    }
};

TRUNNION_SUITE(FreedomsTest);

} // namespace trunnion::test

#include "freedoms_test.moc"
