#include "core/operations/arrays.h"
#include "core/operations/copies.h"
#include "core/operations/mirroring.h"
#include "core/operations/nodes.h"
#include "core/operations/submodels.h"
#include "tests/routes/rigs.h"
#include "tests/support/random_edits.h"

namespace trunnion::test {
namespace {

NodeIds topLevel(const TestModel& model) {
    NodeIds ids;
    for (const auto& [sequence, node] : model.document.environment().childrenOf({}))
        if (node->isPlaced())
            ids.push_back(node->id);
    return ids;
}

TestModel reopened(const TestModel& model) {
    return TestModel(readModel(model.saved(), catalog()).value());
}

const Ray asidePlane{{0, -40, 0}, yAxis};

} // namespace

/// Routes stay with their parts through every edit.
class RouteKeepingTest : public QObject {
    Q_OBJECT

    double length_ = 0;

    [[nodiscard]] std::vector<double> hoists(std::size_t count) const {
        std::vector<double> lengths(count, length_);
        return lengths;
    }

private Q_SLOTS:
    void initTestCase() {
        length_ = routeLengths(TestModel(hoist())).front();
        QVERIFY(length_ > 150);
    }

    void savingAndReopening() {
        const TestModel model(hoist());
        QCOMPARE(reopened(model).saved(), model.saved());
        QCOMPARE(routeLengths(reopened(model)), hoists(1));
    }

    void aCopyIsRoutedOverItsOwnParts() {
        TestModel model(hoist());
        const NodeIds originals = topLevel(model);
        VERIFY_OK(
            model.perform(duplicateNodes(model.bench(), originals, turnAbout({{0, -99, 0}, xAxis}, Degrees(70)))));
        VERIFY_OK(model.perform(deleteNodes(model.bench(), originals)));
        QCOMPARE(routeLengths(model), hoists(1));

        TestModel other;
        const Pose inPlace;
        VERIFY_OK(
            other.perform(insertCopies(other.bench(), *extractNodes(model.bench(), topLevel(model)), {&inPlace, 1})));
        QCOMPARE(routeLengths(other), hoists(1));
    }

    void arrays() {
        TestModel model(hoist());
        VERIFY_OK(model.perform(circularArray(model.bench(), topLevel(model), 3, {{-300, 0, 0}, zAxis}, Degrees(360))));
        QCOMPARE(routeLengths(model), hoists(3));
    }

    void copiesShareAWheelThatIsNotRepeated() {
        TestModel model(twoWheels("pulley.25.4", "pulley.25.4", 6) +
                        flexible("belt", clockwise("a") + ',' + clockwise("b")));
        const double length = routeLengths(model).front();
        VERIFY_OK(model.perform(circularArray(model.bench(), idsOf({"a", "b", "belt"}), 3, {}, Degrees(360))));
        QCOMPARE(routeLengths(model), std::vector(3, length));
    }

    void mirroring() {
        TestModel model(hoist());
        const std::string before = model.saved();
        VERIFY_OK(model.perform(mirrorNodes(model.bench(), topLevel(model), asidePlane, Originals::Kept)));
        QCOMPARE(routeLengths(model), hoists(2));
        model.undo();
        NodeIds solid = topLevel(model);
        solid.pop_back();
        for (int round = 0; round < 2; ++round) {
            VERIFY_OK(model.perform(mirrorNodes(model.bench(), solid, asidePlane, Originals::Replaced)));
            QCOMPARE(routeLengths(model), hoists(1));
        }
        QCOMPARE(model.saved(), before);
    }

    void aSubmodelCarriesItsRoute() {
        TestModel model(hoist());
        VERIFY_OK(model.perform(makeSubmodel(model.bench(), topLevel(model), "Hoist")));
        const NodeIds first = topLevel(model);
        VERIFY_OK(model.perform(duplicateNodes(model.bench(), first, {zAxis * 100.0})));
        VERIFY_OK(model.perform(mirrorNodes(model.bench(), first, asidePlane, Originals::Kept)));
        QCOMPARE(routeLengths(reopened(model)), hoists(3));
        VERIFY_OK(model.perform(unpackInstances(model.bench(), topLevel(model))));
        QCOMPARE(routeLengths(model), hoists(3));
    }

    void aRouteReachesIntoASubmodel() {
        for (const NodeIds& members : {idsOf({"b", "b-rod"}), idsOf({"b", "b-rod", "cord"})}) {
            TestModel model(hoist());
            VERIFY_OK(model.perform(makeSubmodel(model.bench(), members, "Pulley")));
            const NodeIds instance = model.editor.selection().ids();
            QCOMPARE(routeLengths(reopened(model)), hoists(1));
            VERIFY_OK(model.perform(mirrorNodes(model.bench(), topLevel(model), asidePlane, Originals::Kept)));
            QCOMPARE(routeLengths(model), hoists(2));
            VERIFY_OK(model.perform(unpackInstances(model.bench(), instance)));
            QCOMPARE(routeLengths(model), hoists(2));
        }
    }

    void deletingStops() {
        TestModel model(hoist());
        VERIFY_OK(model.perform(deleteNodes(model.bench(), idsOf({"b"}))));
        QCOMPARE(routeNamed(model, "cord").stops.size(), 2U);
        VERIFY_OK(model.perform(deleteNodes(model.bench(), idsOf({"a"}))));
        QVERIFY(!model.document.findPart("cord"));
        model.undo();
        model.undo();
        QCOMPARE(routeLengths(model), hoists(1));
    }

    void randomEditsUndoAndSave() {
        for (unsigned seed = 0; seed < 6; ++seed) {
            TestModel model(hoist());
            const std::string start = model.saved();
            std::mt19937 random(seed);
            for (int step = 0; step < 40; ++step) {
                std::ignore = model.perform(randomEdit(model.bench(), random));
                QCOMPARE(routeLengths(reopened(model)), routeLengths(model));
                QCOMPARE(model.structure().bodyOfSlot.size(), model.layout().slotCount());
            }
            while (!model.history.done.empty())
                model.undo();
            QCOMPARE(model.saved(), start);
        }
    }
};

TRUNNION_SUITE(RouteKeepingTest);

} // namespace trunnion::test

#include "keeping_test.moc"
