#include "core/model/node_properties.h"
#include "core/operations/copies.h"
#include "core/operations/groups.h"
#include "core/operations/joining.h"
#include "core/operations/nodes.h"
#include "core/operations/submodels.h"
#include "tests/support/test_model.h"

#include <QRegularExpression>

using namespace trunnion;
using namespace trunnion::test;

namespace {

constexpr const char* gearDrive = R"(
    {"command": "create", "id": "frame", "type": "plate.5x3", "grounded": true},
    {"command": "create", "id": "in", "type": "rod.40", "position": [0, 0, -10], "drive": {"rpm": 30}, "against": "frame"},
    {"command": "create", "id": "out", "type": "rod.40", "position": [25.4, 0, -10]},
    {"command": "create", "id": "pinion", "type": "gear.19", "position": [0, 0, 1]},
    {"command": "create", "id": "wheel", "type": "gear.57", "position": [25.4, 0, 1]},
    {"command": "group", "id": "drive", "name": "Drive", "ids": ["frame", "in", "out", "pinion", "wheel"]})";

constexpr const char* hingedPair = R"(
    {"command": "create", "id": "a", "type": "strip.5"}, {"command": "create", "id": "b", "type": "strip.3"},
    {"command": "bolt", "holes": ["a:4", "b:0"], "joint": "hinge", "angle": 90})";

NodeIds everythingIn(const TestModel& model) {
    NodeIds ids;
    for (const auto& [sequence, node] : model.document.environment().childrenOf({}))
        ids.push_back(node->id);
    return ids;
}

} // namespace

class OperationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aGroupStandsForItsContentsButKeepsItsNameAndLock() {
        TestModel model(std::string(gearDrive) +
                        R"(, {"command": "set", "ids": ["drive"], "name": "Box", "colour": "blue"},
            {"command": "move", "ids": ["drive", "in"], "by": [0, 0, 5]}, {"command": "set", "ids": ["drive"], "locked": true})");
        QCOMPARE(model["in"].pose.position.z, -5.0);
        QCOMPARE(model["wheel"].colour, Colour::fromRgb(0x0000ff));
        QCOMPARE(model["wheel"].node->get(property::name), "");
        QVERIFY(!model["wheel"].node->get(property::locked));
        QCOMPARE(refusalOf(deleteNodes(model.bench(), idsOf({"wheel"}))), "\"wheel\" is locked. Unlock it first.");
        QCOMPARE(refusalOf(moveNodes(model.bench(), idsOf({"drive"}), {xAxis})), "Box is locked. Unlock it first.");
    }

    void groupsNestDisbandAndRefuseCycles() {
        TestModel model(std::string(gearDrive) +
                        R"(, {"command": "group", "id": "gears", "ids": ["pinion", "wheel"]})");
        const Environment& environment = model.document.environment();
        QCOMPARE(environment.at(NodeId("gears")).parent, NodeId("drive"));
        QCOMPARE(refusalOf(regroupNodes(model.bench(), idsOf({"drive"}), NodeId("gears"))),
                 "A group cannot go inside itself. Choose another group.");
        VERIFY_OK(model.perform(disbandGroups(model.bench(), idsOf({"gears"}))));
        QCOMPARE(environment.at(NodeId("wheel")).parent, NodeId("drive"));
        QCOMPARE(model.editor.selection().ids(), idsOf({"pinion", "wheel"}));
    }

    void aDuplicateHasFreshIdsAndItsOwnMeshAndDrive() {
        TestModel model(gearDrive);
        VERIFY_OK(model.perform(duplicateNodes(model.bench(), idsOf({"drive"}), {yAxis * 100.0})));
        QCOMPARE(model.structure().meshes.size(), 2U);
        VERIFY_OK(model.perform(deleteNodes(model.bench(), idsOf({"drive"}))));

        TestModel other;
        const auto clipboard = readModel(writeModel(*extractNodes(model.bench(), everythingIn(model))), catalog());
        VERIFY_OK(other.perform(insertCopies(other.bench(), clipboard->document->environment(), std::array{Pose()})));
        for (const TestModel* copy : {&model, &other}) {
            QCOMPARE(copy->layout().size(), 5U);
            QVERIFY(!copy->document.findPart("in"));
            QCOMPARE(copy->structure().meshes.size(), 1U);
            int driven = 0;
            for (const PartIndex part : copy->layout().all())
                if (const Node& node = *copy->layout()[part].node; node.properties.find(property::driveRpm)) {
                    ++driven;
                    QCOMPARE(copy->document.environment().at(node.get(property::against)).type, PartType("plate.5x3"));
                }
            QCOMPARE(driven, 1);
        }
    }

    void thousandsOfTurnsWithSavesBetweenLeaveNoDrift() {
        const TestModel start(R"({"command": "create", "id": "a", "type": "strip.25", "position": [40.3, 7, 3]},
            {"command": "create", "id": "b", "type": "strip.11"}, {"command": "bolt", "holes": ["a:24", "b:0"], "angle": 90})");
        for (const Vec3& axis : {zAxis, glm::normalize(Vec3(1, 2, 3))}) {
            std::string file = start.saved();
            for (int step = 0; step < 24 * 100; ++step) {
                TestModel model(readModel(file, catalog()).value());
                VERIFY_OK(model.perform(
                    moveNodes(model.bench(), everythingIn(model), turnAbout({{11, 5, 2}, axis}, Degrees(15)))));
                file = model.saved();
                QVERIFY2(!QString::fromStdString(file).contains(QRegularExpression(R"(-0[,\]]|\.\d{13})")),
                         file.c_str());
            }
            QCOMPARE(file, start.saved());
        }
    }

    void editingASubmodelChangesEveryInstance() {
        TestModel model(hingedPair);
        VERIFY_OK(model.perform(makeSubmodel(model.bench(), everythingIn(model))));
        const NodeId first = model.editor.selection().current();
        const NodeId submodel = model.document.environment().at(first).submodel;
        const Pose elsewhere = Pose{{0, 200, 0}} * turnAbout({}, Degrees(90));
        VERIFY_OK(model.perform(
            placeSubmodel(model.bench(), {.id = NodeId("second"), .submodel = submodel, .pose = elsewhere})));
        QCOMPARE(model.structure().joints.size(), 2U);

        model.editor.setMode({.scope = idsOf({"second"})});
        VERIFY_OK(model.perform(createParts(model.bench(), {{PartType("collar"), {{0, 230, 50}}, {}, NodeId("c")}})));
        COMPARE_NEAR(glm::distance(model["second/c"].pose.position, Vec3(0, 230, 50)), 0, 1e-9);
        COMPARE_NEAR(glm::distance(model[first.text() + "/c"].pose.position, Vec3(30, 0, 50)), 0, 1e-9);
        QVERIFY(refusalOf(placeSubmodel(model.bench(), {.submodel = submodel})).contains("would contain itself"));
    }

    void noEditMakesAModelTooLargeToOpenAgain() {
        // Each level is placed ten times in the next: 100,000 placings of the first, with the whole left unexpanded.
        QString commands = R"({"command": "create", "id": "p0_0", "type": "collar"})";
        for (int level = 0; level < 5; ++level) {
            QStringList members;
            for (int i = 0; i < (level == 0 ? 1 : 10); ++i)
                members.append(QString(R"("p%1_%2")").arg(level).arg(i));
            commands +=
                QString(R"(, {"command": "submodel", "id": "s%1", "ids": [%2]})").arg(level).arg(members.join(','));
            for (int i = 0; i < 10; ++i)
                commands += QString(R"(, {"command": "place", "id": "p%1_%2", "submodel": "s%3"})")
                                .arg(level + 1)
                                .arg(i)
                                .arg(level);
        }
        TestModel model(commands.toStdString());
        model.editor.setMode({.scope = idsOf({"p5_0", "p4_0", "p3_0", "p2_0", "p1_0"})});
        const auto addCollars = [&](std::size_t count) {
            return model.editor.perform(createParts(model.bench(), {count, NewPart{PartType("collar")}}));
        };
        QVERIFY(!addCollars(18));
        QVERIFY(addCollars(17));
        QVERIFY(!addCollars(1));
    }

    void pairsOutlastMakingAndUnpackingSubmodels() {
        for (const auto& members : {idsOf({"a"}), idsOf({"b"}), idsOf({"a", "b"})}) {
            TestModel model(R"({"command": "create", "id": "a", "type": "strip.5"},
                               {"command": "create", "id": "b", "type": "strip.3", "position": [0, 50, 0]})");
            QCOMPARE(model.structure().bodies.size(), 2U);
            VERIFY_OK(model.perform(joinPair(model.bench(), idsOf({"a", "b"}))));
            model.editor.select(Selection(members));
            for (int level = 0; level < 2; ++level) {
                VERIFY_OK(model.perform(makeSubmodel(model.bench(), model.editor.selection().ids())));
                QCOMPARE(model.structure().bodies.size(), 1U);
            }
            for (int level = 0; level < 2; ++level) {
                NodeIds instances;
                for (const PartIndex part : model.layout().all())
                    instances.push_back(nodeInScope(model.layout()[part], {}));
                VERIFY_OK(model.perform(unpackInstances(model.bench(), instances)));
                QCOMPARE(model.structure().bodies.size(), 1U);
            }
        }
    }

    void aDriveActsAgainstTheUnpackedCopyOfItsOpponent() {
        TestModel model(gearDrive);
        VERIFY_OK(model.perform(makeSubmodel(model.bench(), idsOf({"frame"}))));
        VERIFY_OK(model.perform(unpackInstances(model.bench(), model.editor.selection().ids())));
        QCOMPARE(model[model["in"].node->get(property::against).text()].definition->type.text(), "plate.5x3");
    }

    void partsOfASubmodelJoinAndPoseWithinTheParent() {
        TestModel model(std::string(hingedPair) +
                        R"(, {"command": "create", "id": "base", "type": "strip.7", "position": [0, 99, 0]})");
        NodeIds members = everythingIn(model);
        members.pop_back();
        VERIFY_OK(model.perform(defineSubmodel(model.bench(), members, "Arm", NodeId("arm"))));
        const std::string file = model.saved();
        TestModel placed(readModel(file.substr(0, file.rfind(']')) + R"(,
            {"command": "place", "id": "one", "submodel": "arm"}, {"command": "place", "id": "two", "submodel": "arm", "position": [0, -99, 0]},
            {"command": "bolt", "holes": ["base:6", "one/a:0"], "joint": "fixed"}]})",
                                   catalog())
                             .value());
        QCOMPARE(placed.structure().bodyOf(placed.part("one/a")), placed.structure().bodyOf(placed.part("base")));
        COMPARE_NEAR(glm::distance(placed["one/b"].pose.position, Vec3(127, 99, 2 * 0.83 + 8)), 0, 1e-9);

        const Pose swung = placed["one/b"].pose * turnAbout({}, Degrees(30));
        const Pose untouched = placed["two/b"].pose;
        VERIFY_OK(placed.perform(poseParts(placed.bench(), {{placed.part("one/b"), swung}})));
        VERIFY_OK(placed.perform(unpackInstances(placed.bench(), idsOf({"two"}))));
        const TestModel reopened(readModel(placed.saved(), catalog()).value());
        COMPARE_NEAR(glm::distance(reopened["one/b"].pose.point(xAxis * 25.4), swung.point(xAxis * 25.4)), 0, 1e-7);
        QCOMPARE(reopened.layout().near({untouched.position, untouched.position}).size(), 2U);
        QCOMPARE(reopened.structure().joints.size(), 2U);
    }
};

TRUNNION_SUITE(OperationsTest);
#include "operations_test.moc"
