#include "core/explanation/loosening.h"
#include "core/explanation/ratio.h"
#include "core/kinematics/kinematics.h"
#include "core/model/node_properties.h"
#include "core/operations/nodes.h"
#include "core/operations/toggles.h"
#include "tests/explanation/subject.h"

#include <bit>

namespace trunnion::test {

using namespace explanation;

class LocksTest : public QObject {
    Q_OBJECT

    /// A rectangle of 3 by 4 pitches on a grounded side. Its corners "a" to "d" are pivots unless they are `tight`.
    static GearFrame rectangle(std::string_view tight) {
        GearFrame frame;
        const std::string upright = "'rotation': [0, 0, 0.70710678118654752, 0.70710678118654752]";
        frame.add("sill", "strip.5", {0, 0, 300}, "'grounded': true").add("top", "strip.5", {0, 3 * halfInch, 300});
        frame.add("left", "strip.4", {0, 0, 301}, upright).add("right", "strip.4", {4 * halfInch, 0, 301}, upright);
        for (const char corner : {'a', 'b', 'c', 'd'})
            frame.add({corner}, "bolt.9.5", {(corner - 'a') % 2 * 4 * halfInch, corner < 'c' ? 0 : 3 * halfInch, 300},
                      tight.find(corner) == std::string_view::npos ? "'joint': 'hinge'" : "");
        return frame;
    }
    static GearFrame& braced(GearFrame&& frame) {
        return frame.add("brace", "strip.6", {0, 0, 302},
                         "'rotation': [0, 0, 0.31622776601683794, 0.9486832980505138]");
    }

    /// An input stage, and then two shafts with two pairs between them.
    static GearFrame gearbox(int secondPair, const std::string& drive = {}) {
        GearFrame frame;
        frame.shaft("input", 0, 0, drive).shaft("lay", 2).shaft("main", 4);
        frame.gear("in19", 19, 0, 0).gear("in57", 57, 2, 0).gear("low19", 19, 2, 1).gear("low57", 57, 4, 1);
        return frame.gear("top-a", secondPair, 2, 2).gear("top-b", 76 - secondPair, 4, 2);
    }

private Q_SLOTS:
    void aTightenedPivotIsNamed_data() {
        QTest::addColumn<QString>("bolt");
        QTest::addColumn<bool>("driven");
        for (const char* bolt : {"crank-pivot", "rocker-pivot", "crank-pin", "knee"})
            for (const bool driven : {true, false})
                QTest::addRow("%s, %s", bolt, driven ? "driven" : "by hand") << bolt << driven;
    }
    void aTightenedPivotIsNamed() {
        QFETCH(QString, bolt);
        QFETCH(bool, driven);
        Subject model(Subject::example("lambda-linkage"));
        if (!driven)
            VERIFY_OK(model.perform(setProperties(model.bench(), test::idsOf({"crank"}), {{&property::driveRpm}})));
        model.tighten(bolt.toStdString());
        const Analysis& analysis = model.analysis();
        const std::vector<Lock> locks = findLocks(analysis);
        QCOMPARE(locks.size(), 1U);
        QCOMPARE(model.idsOf(locks[0].fasteners), bolt);
        QCOMPARE(locks[0].driven, driven);
        for (const char* part : {"crank", "coupler", "rocker"}) {
            const Lock lock = lockOn(analysis, model.part(part)).value();
            QCOMPARE(model.idsOf(lock.fasteners), bolt);
            QCOMPARE(model.idsOf(lock.remedy), bolt);
        }
    }

    void everyPivotOfTheWalkerIsFound() {
        Subject model(Subject::example("four-legs"));
        for (const char* bolt :
             {"left-rear-knee", "right-front-hip", "left-front-crank-pin", "right-rear-rocker-pivot"}) {
            model.tighten(bolt);
            QCOMPARE(model.problems(), "lock: " + model.idsOf({model.part(bolt), model.part("rear-axle")}));
            model.undo();
        }
    }

    void anyPartOfAnyExampleGetsAnAnswerThatHolds() {
        std::mt19937 random(21);
        for (const QFileInfo& file : QDir(sourcePath("resources/examples")).entryInfoList({"*.trunnion"})) {
            Subject model(loaded(file.filePath().toStdString()));
            const PartIndices parts = model.layout().all();
            const auto anyPart = [&] { return parts[random() % parts.size()]; };
            for (int round = 0; round < 25; ++round) {
                model.perform(toggleJoints(model.bench(), {model.layout()[anyPart()].node->id}));
                const PartIndex part = anyPart();
                const Analysis& analysis = model.analysis();
                QVERIFY(!describe(model.layout(), ratioBetween(analysis, part, anyPart())).empty());
                for (const Lock& lock : findLocks(analysis))
                    QVERIFY(!describe(model.layout(), lock).empty());
                const std::optional<Lock> lock = lockOn(analysis, part);
                if (!lock || describe(model.layout(), *lock).empty() || lock->remedy.empty())
                    continue;
                const Loosening freed(analysis, lock->remedy);
                QVERIFY2(countFreedoms(freed.layout, freed.structure) >
                             countFreedoms(model.layout(), analysis.structure),
                         qPrintable(file.baseName() + ' ' + model.idsOf(lock->parts())));
            }
        }
    }

    void whatCanMoveIsNotLocked() {
        Subject model(Subject::example("lambda-linkage"));
        for (const char* part : {"crank", "coupler", "rocker", "knee"})
            QVERIFY(!lockOn(model.analysis(), model.part(part)));
        QCOMPARE(lockOn(model.analysis(), model.part("stand"))->cause, LockCause::Grounded);
    }

    void framesAreNoAlarm() {
        for (const char* tight : {"", "ab", "ad", "abc", "abcd"})
            QVERIFY2(findLocks(Subject(rectangle(tight).commands).analysis()).empty(), tight);
        for (const char* tight : {"", "b", "c", "bc"})
            QVERIFY2(findLocks(Subject(braced(rectangle(tight)).commands).analysis()).empty(), tight);
    }

    void aFrameOfTightBoltsNeedsThemAllLoosened() {
        Subject model(rectangle("abcd").commands);
        const Lock lock = lockOn(model.analysis(), model.part("top")).value();
        QCOMPARE(lock.fasteners.size(), 1U);
        QCOMPARE(model.idsOf(lock.remedy), "a b c d");
    }

    void aTriangleIsHeldByItsThreePivots() {
        Subject model(braced(rectangle("")).commands);
        const Lock lock = lockOn(model.analysis(), model.part("right")).value();
        QCOMPARE(lock.cause, LockCause::Bracing);
        QCOMPARE(model.idsOf(lock.fasteners), "a b d");
    }

    void twoPairsAtOnceAreBothNamed() {
        QCOMPARE(Subject(gearbox(38, "'drive': {'rpm': 600}").commands).problems(),
                 "lock: input low19 low57 top-a top-b");
        Subject model(gearbox(38).commands);
        const std::vector<Lock> locks = findLocks(model.analysis());
        QCOMPARE(locks.size(), 1U);
        QCOMPARE(describe(model.layout(), locks[0]).english(),
                 "Gear, 19 teeth cannot move. Two pairs are engaged at once: Gear, 19 teeth with Gear, 57 teeth, and "
                 "Gear, 38 teeth with Gear, 38 teeth. Take one out of mesh.");
        QCOMPARE(locks[0].through.size(), 1U);
        QCOMPARE(Subject(gearbox(19).commands).problems(), "");
    }

    void aSetScrewInTheFrameIsFoundThroughTheGears() {
        GearFrame frame = gearbox(19, "'drive': {'rpm': 60}");
        Subject model(frame.add("stuck", "collar", {4 * halfInch, 0, 100}, "'grounded': true").commands);
        const std::vector<Lock> locks = findLocks(model.analysis());
        QCOMPARE(locks.size(), 1U);
        QCOMPARE(locks[0].part, model.part("input"));
        QCOMPARE(model.idsOf(locks[0].fasteners), "stuck");
    }

    void gearsThatJustMissAreAProblem_data() {
        QTest::addColumn<double>("miss");
        QTest::addColumn<bool>("reported");
        for (const double miss : {-1.0, 0.7, 1.3, 1.95, 2.33, 2.5})
            QTest::addRow("%g mm", miss) << miss << (miss < 2.4); // Pairs that fit the grid are up to 0.33 mm wide.
    }
    void gearsThatJustMissAreAProblem() {
        QFETCH(double, miss);
        GearFrame frame;
        frame.shaft("input", 0)
            .gear("pinion", 19, 0, 0)
            .add("wheel", "gear.57", {25.4 + miss, 0, 20}, "'grounded': true");
        QTEST(Subject(frame.commands).problems() == "poor_mesh: pinion wheel", "reported");
    }

    void theSubsetIsTheSmallestThatPasses() {
        std::mt19937 random(3);
        for (int round = 0; round < 200; ++round) {
            std::vector<unsigned> enough(1 + random() % 4);
            std::ranges::generate(enough, [&] { return 1 + random() % 1023; });
            const auto passes = [&](const Subset& subset) {
                unsigned bits = 0;
                for (const std::size_t member : subset)
                    bits |= 1U << member;
                return std::ranges::any_of(enough, [&](unsigned needed) { return (bits & needed) == needed; });
            };
            const Subset found = smallestSubset(10, passes, 2000);
            QVERIFY(passes(found));
            QCOMPARE(found.size(), std::popcount(std::ranges::min(enough, {}, std::popcount<unsigned>)));
        }
    }
};

TRUNNION_SUITE(LocksTest);

} // namespace trunnion::test

#include "locks_test.moc"
