#include "core/operations/copies.h"
#include "core/operations/nodes.h"
#include "core/operations/submodels.h"
#include "core/steps/timeline.h"
#include "tests/support/test_model.h"

namespace trunnion::test {
namespace {

constexpr std::string_view threeSteps = R"(
{"command": "create", "id": "a", "type": "strip.5"},
{"command": "create", "id": "b", "type": "strip.5", "position": [0, 50, 0], "step": 2},
{"command": "create", "id": "c", "type": "strip.5", "position": [0, 100, 0], "step": 2},
{"command": "create", "id": "d", "type": "strip.5", "position": [0, 150, 0], "step": 3},
{"command": "create", "id": "lamp", "type": "item.cube"},
{"command": "group", "id": "g", "name": "Pair", "ids": ["c", "d"]})";

/// Such as "1a 2bc". Parts that the program has named show as stars.
QString stepsIn(const TestModel& model, const NodeId& submodel = {}) {
    QStringList steps;
    for (const auto& [step, nodes] : timelineOf(model.document.environment(), submodel)) {
        steps << QString::number(step);
        for (const NodePtr& node : nodes)
            steps.back() += node->id.text().size() == 1 ? node->id.text().front() : '*';
    }
    return steps.join(' ');
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachEditIsOneStepOfHistoryAndSurvivesASave() {
        using Operation = std::function<Result<Edit>(const Bench&)>;
        const std::vector<std::pair<Operation, QString>> cases{
            {[](const Bench& bench) { return insertStep(bench, 1, {}); }, "1a 3bc 4d"},
            {[](const Bench& bench) { return insertStep(bench, 2, idsOf({"b"})); }, "1a 2c 3b 4d"},
            {[](const Bench& bench) { return removeStep(bench, 2); }, "1abc 2d"},
            {[](const Bench& bench) { return removeStep(bench, 1); }, "1abc 2d"},
            {[](const Bench& bench) { return moveStep(bench, 1, 3); }, "1bc 2d 3a"},
            {[](const Bench& bench) { return moveStep(bench, 3, 2); }, "1a 2d 3bc"},
            {[](const Bench& bench) {
                 return moveToStep(bench, idsOf({"g", "lamp"}), 1);
             },
             "1acd 2b"}};
        for (const auto& [operation, expected] : cases) {
            TestModel model(threeSteps);
            const std::string before = model.saved();
            VERIFY_OK(model.perform(operation(model.bench())));
            QCOMPARE(stepsIn(model), expected);
            QCOMPARE(stepsIn(TestModel(*readModel(model.saved(), catalog()))), expected);
            model.undo();
            QCOMPARE(model.saved(), before);
        }
    }

    void countsOnlyStepsThatHoldParts() {
        TestModel model(threeSteps);
        VERIFY_OK(model.perform(insertStep(model.bench(), 0, {})));
        QCOMPARE(countSteps(model.document.environment()), 3U);
        QCOMPARE(countSteps(TestModel().document.environment()), 0U);
        QVERIFY(refusalOf(moveToStep(model.bench(), idsOf({"lamp"}), 2)).startsWith("Select"));
        QVERIFY(!moveToStep(model.bench(), idsOf({"a"}), 2'000'000));
    }

    void copiesKeepTheirStepsWhereverTheCursorIs() {
        TestModel model(threeSteps);
        model.document.setStepCursor({.step = 3});
        VERIFY_OK(model.perform(duplicateNodes(model.bench(), idsOf({"a", "g"}), {{0, 0, 30}})));
        QCOMPARE(stepsIn(model), "1a* 2bc* 3d*");

        const auto clipboard = readModel(writeModel(*extractNodes(model.bench(), idsOf({"a", "g"}))), catalog());
        TestModel other;
        const Pose inPlace;
        VERIFY_OK(other.perform(insertCopies(other.bench(), clipboard->document->environment(), {&inPlace, 1})));
        QCOMPARE(stepsIn(other), "1* 2* 3*");
    }

    void theCursorHidesLaterPartsAndTakesNewOnes() {
        TestModel model(threeSteps);
        const std::string before = model.saved();
        QVERIFY(!model["d"].hidden);
        model.document.setStepCursor({.step = 2, .hidesLater = true});
        QVERIFY(!model["c"].hidden && model["d"].hidden && !model["lamp"].hidden);
        QCOMPARE(model.saved(), before);
        VERIFY_OK(model.perform(createParts(model.bench(), {{PartType("collar")}})));
        QCOMPARE(stepsIn(model), "1a 2bc* 3d");
        model.document.setStepCursor({});
        QVERIFY(!model["d"].hidden);
    }

    void aSubmodelHasStepsOfItsOwn() {
        TestModel model(threeSteps);
        VERIFY_OK(model.perform(makeSubmodel(model.bench(), idsOf({"b", "g"}), "Arm")));
        const NodeId instance = model.editor.selection().current();
        const NodeId submodel = model.document.environment().at(instance).submodel;
        QCOMPARE(stepsIn(model), "1a 3*");
        model.editor.setMode({.scope = {instance}});
        VERIFY_OK(model.perform(removeStep(model.bench(), 1)));
        QCOMPARE(stepsIn(model, submodel), "1bc 2d");
        QCOMPARE(stepsIn(model), "1a 3*");
        model.editor.setMode({});
        VERIFY_OK(model.perform(unpackInstances(model.bench(), {instance})));
        QCOMPARE(stepsIn(model), "1a 3***");
    }
};

TRUNNION_SUITE(TimelineTest);

} // namespace trunnion::test

#include "timeline_test.moc"
