#include "core/catalog/item_facts.h"
#include "core/io/xrwise.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"
#include "core/operations/copies.h"
#include "core/operations/groups.h"
#include "core/operations/nodes.h"
#include "tests/support/test_model.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <random>

namespace trunnion::test {
namespace {

QJsonValue jsonOf(std::string_view text) {
    return QJsonDocument::fromJson('[' + QByteArray(text.data(), std::ssize(text)) + ']')[0];
}

std::string textOf(const QJsonValue& object) {
    return QJsonDocument(object.toObject()).toJson().toStdString();
}

std::string oddScene() {
    QFile file(sourcePath("tests/format/odd-scene.json"));
    file.open(QIODevice::ReadOnly);
    return file.readAll().toStdString();
}

LoadedModel opened(std::string_view text) {
    return readModel(text, catalog()).value();
}

QJsonValue exported(const LoadedModel& model) {
    return jsonOf(writeXrwise(*model.document, model.view));
}

QJsonValue stateOf(const TestModel& model) {
    return jsonOf(writeXrwise(model.document, model.editor.view()))["state"];
}

/// `object`, with the members of `changes` in place of its own.
QJsonValue with(const QJsonValue& object, std::string_view changes) {
    QVariantMap members = object.toObject().toVariantMap();
    members.insert(jsonOf(changes).toObject().toVariantMap());
    return QJsonObject::fromVariantMap(members);
}

std::string sceneOf(const std::string& item) {
    return R"({"items": {"1": )" + item + "}}";
}

} // namespace

class XrwiseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void spawnDefaults_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<double>("height");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("colour");
        const auto row = [](const char* name, const char* type, double height, const char* fields = "{}",
                            const char* colour = "#ffffff") {
            QTest::newRow(name) << type << height << fields << colour;
        };
        row("Cube", "cube", 0.5);
        row("Sphere", "sphere", 0.5);
        row("Cylinder", "cylinder", 0.5);
        row("Cone", "cone", 0.5);
        row("Floor", "floor", 0, R"({"dimensions": [10, 0.1, 10]})");
        row("Wall", "wall", 2.5, R"({"dimensions": [20, 5, 0.1], "rotation": [0, 90, 0]})");
        row("Point Light", "point-light", 5, R"({"intensity": 50, "target": [0, 0, 0]})");
        row("Directional Light", "directional-light", 5, R"({"intensity": 20, "target": [0, 0, 0]})");
        row("Entrance", "entrance", 0.1);
        row("Exit", "exit", 0.1, "{}", "#962929");
        row("Billboard", "billboard", 4, R"({"file": "/img/default-img.png"})");
        row("LiveKitStream", "livekit-stream", 4, R"({"LiveKitRoomID": "Gas Station"})");
        row("VideoWall", "video-wall", 4);
        row("Presentation", "presentation", 4);
        row("Camera", "camera", 4, R"({"zoom": 1, "target": [0, 0, 0]})", "#444444");
        row("Text", "text", 2,
            R"({"dimensions": [0.5, 0.5, 0.5], "text": "Text", "fontWeight": "regular", "fontSize": 5})", "black");
        row("Custom", "custom", 1);
        row("Area", "area", 0, R"({"dimensions": [10, 0.1, 10]})");
    }
    void spawnDefaults() {
        QFETCH(const QString, type);
        QFETCH(const double, height);
        QFETCH(const QString, fields);
        QFETCH(const QString, colour);
        const ItemFacts& facts = factsOf(itemKindOf(PartType("item." + type.toStdString())).value());
        TestModel model;
        VERIFY_OK(model.perform(createParts(model.bench(), {{facts.type, facts.spawnPose({2000, 3000})}})));
        const QJsonValue item = stateOf(model)["items"]["1"];
        const QJsonObject usual{{"type", QTest::currentDataTag()},
                                {"category", item["category"].toString("?")},
                                {"position", QJsonArray{2, height, -3}},
                                {"dimensions", QJsonArray{1, 1, 1}},
                                {"color", colour},
                                {"rotation", QJsonArray{0, 0, 0}}};
        QCOMPARE(item, with(usual, fields.toStdString()));
    }

    void everythingComesBackAsItWentIn_data() {
        QTest::addColumn<QString>("scene");
        QTest::newRow("wrapped") << QString::fromStdString(oddScene());
        QTest::newRow("bare") << QString::fromStdString(textOf(jsonOf(oddScene())["state"]));
        QTest::newRow("empty") << R"({"items": {}})";
        QTest::newRow("no groups")
            << R"({"selected": 3, "groups": null, "skyColor": 7, "items": {"0": {"type": "cone", "position": ["1", 2, 3, 4]}}})";
    }
    void everythingComesBackAsItWentIn() {
        QFETCH(const QString, scene);
        const LoadedModel model = opened("\xef\xbb\xbf" + QString(scene).replace("\n", "\r\n").toStdString());
        QCOMPARE(exported(model), jsonOf(scene.toStdString()));
        QCOMPARE(exported(opened(writeModel(model.document->environment(), model.view))), jsonOf(scene.toStdString()));
    }

    void oddValuesAreUnderstood() {
        const LoadedModel scene = opened(oddScene());
        const TestModel model(scene);
        QCOMPARE(model["item-1"].pose.position, Vec3(1000, -3000, 2000));
        QCOMPARE(model["item-1"].definition->bounds.size(), Vec3(1000, 3000, 2000));
        QCOMPARE(model["item-1"].colour, (Colour{0xff, 0x88, 0, 128}));
        QCOMPARE(model["item-1"].node->parent, NodeId("group-1"));
        QCOMPARE(model["item-2"].node->get(property::intensity), 12.5);
        QCOMPARE(model["item-2"].node->get(property::target), Vec3(1000, 2000, 0));
        QVERIFY(!model["item-3"].node->properties.find(property::intensity));
        QCOMPARE(model["item-4"].colour, Colour::fromRgb(0));
        QVERIFY(model["item-4"].locked);
        QCOMPARE(model["item-4"].node->parent, NodeId("group-1"));
        QCOMPARE(model["item-5"].definition->fitting.size, Vec3(4000, 6000, 100));
        QCOMPARE(model["item-7"].node->get(property::keyNear), 0.45);
        QCOMPARE(model["item-7"].node->get(property::shader), StreamShader::GreenScreen);
        QVERIFY(model["item-12"].definition->missing);
        QVERIFY(!scene.view.camera && !scene.view.grid && scene.view.walls);
        QVERIFY(remarkOnImport(model.document.environment()).english().find("do not run") != std::string::npos);
        QVERIFY(remarkOnImport(opened(R"({"items": {}, "blockCoding": null})").document->environment()).empty());
    }

    void anglesTurnAboutXThenYThenZ() {
        // Rx(90) Ry(90) takes their X to their Y, which is up, and their Y to their Z, which is our -Y.
        const TestModel model(opened(sceneOf(R"({"type": "Cube", "position": [0, 0, 0], "rotation": [90, 90, 0]})")));
        COMPARE_NEAR(glm::distance(model["item-1"].pose.direction(xAxis), zAxis), 0, 1e-9);
        COMPARE_NEAR(glm::distance(model["item-1"].pose.direction(zAxis), -yAxis), 0, 1e-9);
        const LoadedModel looking = opened(R"({"items": {}, "cameraQuaternion": [0, 1, 0, 1]})");
        COMPARE_NEAR(glm::distance(looking.view.camera.value().forward(), -xAxis), 0, 1e-9);
    }

    void anyAttitudeSurvivesExport() {
        std::mt19937 random(6);
        for (int trial = 0; trial < 300; ++trial) {
            const auto angle = [&] { return trial % 2 == 0 ? random() % 4 * pi / 2 : random() % 6283 / 1000.0; };
            const Pose pose{Vec3(0), Quat(Vec3{angle(), angle(), angle()})};
            TestModel model;
            VERIFY_OK(model.perform(createParts(model.bench(), {{PartType("item.wall"), pose}})));
            const TestModel back(opened(writeXrwise(model.document, {})));
            COMPARE_NEAR(std::abs(glm::dot(back["item-1"].pose.rotation, pose.rotation)), 1, 1e-11);
        }
    }

    void onlyEditedFieldsChange() {
        TestModel model(opened(oddScene()));
        const auto set = [&](std::string_view id, const std::vector<Assignment>& assignments) {
            VERIFY_OK(model.perform(setProperties(model.bench(), idsOf({id}), assignments)));
        };
        VERIFY_OK(model.perform(moveNodes(model.bench(), idsOf({"item-2"}), {{0, 0, 500}})));
        set("item-2", {assign(property::intensity, 3)});
        set("item-1", {{&property::opacity}, assign(property::colour, Colour::fromRgb(0xabcdef))});
        set("item-5", {assign(property::size, Vec3(9000, 6000, 100))});
        set("item-7", {assign(property::keyBorder, 0.5)});
        set("item-9", {assign(property::file, "poster.png")});
        set("group-3", {assign(property::name, "Lamps")});
        set(settingsId().text(), {assign(property::backgroundSound, "hum.ogg")});
        const QJsonValue before = jsonOf(oddScene())["state"];
        const QJsonValue after = stateOf(model);
        for (const auto& [key, changes] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"1", R"({"opacity": 1, "color": "\u0023abcdef"})"},
                 {"2", R"({"position": [0.30000000000000004, 5.5, -1e-7], "intensity": "3"})"},
                 {"5", R"({"dimensions": [9, 7, 6]})"},
                 {"7", R"({"GreenScreenBorderSettings": "0.5"})"},
                 {"9", R"({"file": "poster.png"})"}})
            QCOMPARE(after["items"][key], with(before["items"][key], changes));
        QCOMPARE(after["groups"]["3"], with(before["groups"]["3"], R"({"name": "Lamps"})"));
        QCOMPARE(after["backgroundSound"], "hum.ogg");
    }

    void theCameraAndTheSelectionAreWrittenOnceTheyChange() {
        const std::string scene =
            R"({"selected": 1, "cameraTarget": [0.1234567, 2, 3], "cameraQuaternion": [0.3, 1, 0, 2],
            "items": {"1": {"type": "Cube", "position": [0, 0, 0]}, "2": {"type": "Cone", "position": [0, 0, 0]}}})";
        LoadedModel model = opened(scene);
        QCOMPARE(exported(opened(writeModel(model.document->environment(), model.view))), jsonOf(scene));

        // Along -X, which is a quarter turn about their Y from the -Z that their camera looks along.
        model.view.camera = Camera{.target = {1000, 2000, 500}, .yaw = Degrees(90), .pitch = Degrees(0)};
        model.view.current = NodeId("item-2");
        QCOMPARE(exported(model), with(jsonOf(scene), R"({"selected": 2, "cameraTarget": [1, 0.5, -2],
            "cameraQuaternion": [0, 0.707106781, 0, 0.707106781], "cameraRotation": [0, 90, 0]})"));
        model.view.current = {};
        QVERIFY(exported(model)["selected"].isNull());
    }

    void newThingsTakeTheNextNumbers() {
        TestModel model(opened(oddScene()));
        VERIFY_OK(model.perform(deleteNodes(model.bench(), idsOf({"item-12", "item-10", "item-3"}))));
        VERIFY_OK(model.perform(createParts(model.bench(), {{.type = PartType("item.cone"), .id = NodeId("cone")}})));
        VERIFY_OK(model.perform(duplicateNodes(model.bench(), idsOf({"item-8"}), {{1000, 0, 0}})));
        VERIFY_OK(model.perform(groupNodes(model.bench(), idsOf({"cone", "item-5"}), "New")));
        const QJsonValue state = stateOf(model);
        QCOMPARE(state["items"].toObject().keys().join(' '), "1 13 14 2 4 5 7 8 9");
        QCOMPARE(state["items"]["13"]["type"], "Cone");
        QCOMPARE(state["items"]["14"], with(state["items"]["8"], R"({"position": [3, 4, 0]})"));
        QCOMPARE(state["groups"]["7"],
                 jsonOf(R"({"name": "New", "children": [{"kind": "item", "id": 5}, {"kind": "item", "id": 13}]})"));
        QCOMPARE(state["groups"]["3"]["children"].toArray().size(), 4);
        QCOMPARE(state["nextGroupId"], 8);
        QVERIFY(state["selected"].isNull());
    }

    void constructionPartsAreLeftOutAndSubmodelsSpelledOut() {
        const TestModel model(
            R"({"command": "create", "id": "a", "type": "strip.5"}, {"command": "group", "ids": ["a"]},
            {"command": "create", "id": "b", "type": "item.cube", "position": [1000, 0, 0]},
            {"command": "submodel", "id": "crate", "ids": ["b"]},
            {"command": "place", "submodel": "crate", "position": [0, 0, 2000]})");
        const QJsonValue state = stateOf(model);
        QCOMPARE(state["items"].toObject().size(), 1);
        QCOMPARE(state["items"]["1"]["position"], jsonOf("[1, 2, 0]"));
        QCOMPARE(state["groups"], jsonOf("{}"));
        QVERIFY(remarkOnExport(model.document).english().ends_with("leaves out 1 part."));
    }

    void secretsAreNotKept() {
        const std::string address = "\"rtsp://me:secret@camera.invalid/live\"";
        const TestModel model(
            opened(sceneOf(R"({"type": "LiveKitStream", "position": [0, 0, 0], "LiveKitRoomID": )" + address + "}")));
        QVERIFY(model.saved().find("secret") == std::string::npos);
        QCOMPARE(model["item-1"].node->get(property::room), "rtsp://camera.invalid/live");
    }

    void aBadSceneIsRefusedWithItsCause() {
        for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
                 {"{\"items\": {\n\n\"1\": }}", "Line 3"},
                 {R"({"items": []})", "\"items\""},
                 {R"({"state": 4})", "\"items\""},
                 {sceneOf("7"), "Item 1: \"type\""},
                 {sceneOf(R"({"type": "Cube", "position": [0, 0]})"), "Item 1: \"position\""},
                 {sceneOf(R"({"type": "Cube", "position": [0, 1e300, 0]})"), "at most 1000 m"},
                 {sceneOf("1e999"), "too large"},
                 {sceneOf(std::string(50000, '[') + std::string(50000, ']')), "nested"},
                 {R"({"items": {}, "groups": {"2": {"name": "x"}}})", "Group 2"}}) {
            const QString refusal = refusalOf(readModel(text, catalog()));
            QVERIFY2(refusal.contains(cause), qPrintable(refusal + " lacks " + cause));
        }
    }
};

TRUNNION_SUITE(XrwiseTest);

} // namespace trunnion::test

#include "xrwise_test.moc"
