#include "core/model/node_properties.h"
#include "core/operations/filling.h"
#include "tests/building/workshop.h"

#include <random>

namespace trunnion::test {

class FillingTest : public QObject {
    Q_OBJECT

    static Result<> fill(Workshop& model, const NodeIds& ids = {}, FillPattern pattern = FillPattern::Every) {
        return model.perform(fillHoles(model.bench(), ids, pattern));
    }

private Q_SLOTS:
    void eachStackGetsOneBoltOfItsLength() {
        Workshop model;
        model.lay("a", "strip.7", {0, 0, 0});
        model.lay("b", "strip.7", {2, 0, 1});
        model.lay("c", "strip.3", {4, 0, 2}, 90);
        const std::string before = model.saved();
        VERIFY_OK(fill(model));
        QCOMPARE(model.bolts().size(), 5U);
        for (const PartIndex index : model.bolts()) {
            const PlacedPart& bolt = model.layout()[index];
            const bool underC = std::abs(bolt.pose.position.x - 4 * halfInch) < 0.01;
            COMPARE_NEAR(bolt.node->get(property::grip), (underC ? 3 : 2) * sheet, 1e-6);
            COMPARE_NEAR(bolt.pose.direction(zAxis).z, -1, 1e-9); // Heads on top.
        }
        QCOMPARE(model.problems(), "");
        QVERIFY(refusalOf(fill(model)).contains("No free holes"));
        model.undo();
        QCOMPARE(model.saved(), before);
    }

    void outermostKeepsTheEndsOfEachRun() {
        Workshop model;
        model.lay("a", "strip.11", {0, 0, 0});
        model.lay("b", "strip.11", {4, 0, 1});
        VERIFY_OK(fill(model, {}, FillPattern::Outermost));
        std::set<long> holes;
        for (const PartIndex bolt : model.bolts())
            holes.insert(std::lround(model.layout()[bolt].pose.position.x / halfInch));
        QCOMPARE(holes, (std::set<long>{4, 10}));
        QVERIFY(!fill(model, {}, FillPattern::Outermost));
    }

    void aSelectionIsBoltedToWhatItLiesOn() {
        Workshop model;
        model.lay("a", "strip.11", {0, 0, 0});
        model.lay("b", "strip.3", {0, 0, 1});
        model.lay("c", "strip.3", {6, 0, 1});
        VERIFY_OK(fill(model, idsOf({"c"})));
        QCOMPARE(model.bolts().size(), 3U);
        QVERIFY(model.structure().bodyOf(model.part("b")) != model.structure().bodyOf(model.part("a")));
    }

    void aBoltTakesInWhatIsLaidAgainstIt() {
        Workshop model;
        model.lay("a", "strip.5", {0, 0, 0});
        model.lay("b", "strip.5", {0, 0, 1}, 90);
        model.bolt("bolt", {0, 0, 0});
        model.lay("c", "strip.5", {0, 0, -1}, 180);
        VERIFY_OK(fill(model));
        QCOMPARE(model.bolts(), PartIndices{model.part("bolt")});
        COMPARE_NEAR(model["bolt"].pose.position.z, -sheet, 1e-9);
        QCOMPARE(model.problems(), "");
    }

    void holesThatAreCoveredOrTakenAreLeft() {
        Workshop model;
        model.lay("a", "strip.3", {0, 0, 0});
        model.lay("b", "strip.3", {0, 0, 1});
        model.lay("rod", "rod.30", {0, 0, -10});
        model.lay("cover", "strip.3", {2, -0.5, 3}, 90);
        VERIFY_OK(fill(model));
        QCOMPARE(model.bolts().size(), 1U);
        QVERIFY(refusalOf(fill(model)).contains("no room"));
    }

    void worksInsideASubmodelAndCanBeCancelled() {
        Workshop model;
        model.lay("a", "strip.5", {0, 0, 0});
        model.lay("b", "strip.5", {2, 0, 1});
        model.enterSubmodel();
        QVERIFY(!fillHoles(model.bench(), {}, FillPattern::Every, [](double) { return false; }));
        QVERIFY(!fillHoles({model.document, *model.ids, {}}, {}));
        VERIFY_OK(fill(model));
        QCOMPARE(model.everything().size(), 5U);
        QCOMPARE(model.problems(), "");
    }

    void randomLayersNeverGainAClashOrAShortBolt() {
        std::mt19937 random(4);
        for (int round = 0; round < 30; ++round) {
            Workshop model;
            for (int layer = 0; layer < 12; ++layer) {
                const Vec3 grid(random() % 8 * 0.5, random() % 3, layer);
                model.lay(std::to_string(layer).c_str(), "strip.5", grid, random() % 4 * 90.0);
            }
            std::ignore = fill(model, {}, round % 2 == 0 ? FillPattern::Every : FillPattern::Outermost);
            QCOMPARE(model.problems().remove("loose_part").trimmed(), "");
        }
    }
};

TRUNNION_SUITE(FillingTest);

} // namespace trunnion::test

#include "filling_test.moc"
