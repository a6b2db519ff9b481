#include "core/explanation/mover.h"
#include "core/explanation/tints.h"
#include "core/ldraw/library.h"
#include "core/solver/compile.h"
#include "core/solver/mobility.h"
#include "core/solver/spatial_space.h"
#include "tests/explanation/subject.h"

namespace trunnion::test {

using namespace explanation;

namespace {

/// Equal triangles in a row, without the first few of every hundredth chord. Each part is up to `slop` out of place.
std::string pinnedTruss(int pins, int missing, Millimetres slop) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> error(-slop, slop);
    const auto pinAt = [](int pin) { return Vec2(pin, pin % 2 * std::sqrt(3)) * 2.0 * halfInch; };
    const auto near = [&](int pin, int layer) {
        return Vec3{pinAt(pin) + Vec2{error(random), error(random)}, 300 + layer};
    };
    GearFrame frame;
    for (int pin = 0; pin < pins; ++pin) {
        frame.add("pin" + std::to_string(pin), "bolt.9.5", near(pin, 0), "'joint': 'hinge'");
        if (pin + 1 < pins)
            frame.add("brace" + std::to_string(pin), "strip.5", near(pin, pin % 2),
                      std::string("'rotation': [0, 0, ") + (pin % 2 == 0 ? "0.5" : "-0.5") + ", 0.8660254037844386]" +
                          (pin == 0 ? ", 'grounded': true" : ""));
        if (pin + 2 < pins && (pin % 100 != 50 || pin / 100 >= missing))
            frame.add("chord" + std::to_string(pin), "strip.5", near(pin, 2 + pin / 2 % 2));
    }
    return frame.commands;
}

/// By another road than the elimination: from the rank of the solver's matrix, which is exact for small models.
int solversFreedoms(const Layout& layout, const Structure& structure) {
    using solver::SpatialSpace;
    const solver::Mechanism whole = solver::compile(layout, structure).mechanism;
    int freedoms = 0;
    for (const solver::Mechanism& island : whole.split(whole.islands()))
        if (!island.bearings.empty())
            freedoms += mobilityOf(island, island.atRest(), SpatialSpace{}).freedoms -
                        (island.isHeldByGround() ? 0 : SpatialSpace::size);
    return freedoms;
}

} // namespace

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
        QCOMPARE(findFreedoms(analysis).size(), solversFreedoms(analysis.layout, analysis.structure));
        for (const Lock& lock : findLocks(analysis))
            QFAIL(describe(model.layout(), lock).english().c_str());
    }

    /// The solver's rank agrees but for the car, whose singular values leap a hundredfold after its 51st freedom.
    void realTechnicModelsHaveTheirFreedoms_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("freedoms");
        for (const auto& [name, freedoms] : {std::pair("worm-gear.ldr", 1),
                                             {"gearbox.ldr", 7},
                                             {"piston-rack.mpd", 1},
                                             {"fll-prototype.mpd", 6},
                                             {"42004-mini-backhoe.mpd", 15},
                                             {"8002-destroyer-droid.mpd", 50},
                                             {"8880-super-car.mpd", 51}})
            QTest::newRow(name) << name << freedoms;
    }
    void realTechnicModelsHaveTheirFreedoms() {
        QFETCH(QString, name);
        if (!std::filesystem::exists(sharedPath("ldraw/library")))
            QSKIP("The shared LDraw library and models are not here.");
        catalog().useLibrary(std::make_shared<ldraw::Library>(
            ldraw::Library::Places{sharedPath("ldraw/library"), sharedPath("ldraw/shadow")}));
        Subject model(loaded(sharedPath("ldraw/models") / name.toStdString()));
        QFETCH(int, freedoms);
        QVERIFY(findLocks(model.analysis()).empty());
        QCOMPARE(findFreedoms(model.analysis()).size(), freedoms);
        QCOMPARE(countFreedoms(model.layout(), model.structure()), freedoms);
    }

    void aLongTrussHasAFreedomForEachMissingChord() {
        for (const Millimetres slop : {0.0, 0.02})
            for (const int missing : {0, 3}) {
                Subject model(pinnedTruss(700, missing, slop));
                QCOMPARE(countFreedoms(model.layout(), model.structure()), missing);
                QCOMPARE(findFreedoms(model.analysis()).size(), missing);
            }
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
                              {Vec2(glm::ivec2(crossing % lines, crossing / lines)) * 2.0 * halfInch, 300},
                              random() % 6 == 0 ? "" : "'joint': 'hinge'");
            Subject model(frame.commands);
            QCOMPARE(findFreedoms(model.analysis()).size(), solversFreedoms(model.layout(), model.structure()));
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
