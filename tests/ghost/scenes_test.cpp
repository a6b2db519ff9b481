#include "core/editor/building_tools.h"
#include "core/model/presence.h"
#include "core/operations/submodels.h"
#include "tests/ghost/hand.h"

#include <boost/algorithm/string/replace.hpp>

namespace trunnion::test {

/// Parts that are kept to one scene of several.
class ScenesTest : public QObject {
    Q_OBJECT

    static void show(TestModel& model, std::string_view scene) { model.editor.setMode({.scene = NodeId(scene)}); }

    static constexpr std::string_view twoScenes = R"(
        {"command": "record", "id": "first", "type": "scene"}, {"command": "record", "id": "second", "type": "scene"})";

    static std::string stripInSecondScene() {
        return std::string(twoScenes) +
               R"(, {"command": "create", "id": "strip", "type": "strip.11", "in_scene": "second"})";
    }

private Q_SLOTS:
    void aToolLetsGoOfPartsThatAnotherSceneLacks() {
        TestModel model(stripInSecondScene());
        show(model, "second");
        Hand hand(model);
        const Vec3 hole = hand.rimOf(model.part("strip"), 2);
        model.editor.setTool(spanningTool(model.editor));
        QCOMPARE(hand.moveTo(hole).rings.size(), 1U);
        show(model, "first");
        QCOMPARE(model.layout().size(), 0U);
        QVERIFY(model.editor.tool()->overlay().rings.empty());

        show(model, "second");
        hand.take("strip.5");
        hand.moveTo(hole);
        show(model, "first");
        QVERIFY(!model.editor.tool());
    }

    void aPivotIsDraggedInALaterScene() {
        std::string text = TestModel(loaded(sourcePath("resources/examples/lambda-linkage.trunnion"))).saved();
        boost::replace_all(text, R"("command": "create",)", R"("command": "create", "in_scene": "second",)");
        boost::replace_first(text, R"("commands": [)", R"("commands": [)" + std::string(twoScenes) + ",");
        TestModel model(readModel(text, catalog()).value());
        QCOMPARE(model.layout().size(), 0U);
        show(model, "second");
        const Vec3 from = model["rocker-pivot"].pose.position;
        Hand hand(model);
        hand.camera = {.target = from, .distance = 500, .yaw = Degrees(0), .pitch = Degrees(5)};
        hand.grab(model.part("rocker-pivot"), from);
        hand.release(from + xAxis * halfInch);
        COMPARE_NEAR(model["rocker"].pose.position.x - from.x, halfInch, 1e-6);
    }

    void aSubmodelStaysInTheSceneOfItsParts() {
        TestModel model(stripInSecondScene());
        const auto partsByScene = [&] {
            std::vector<std::size_t> counts;
            for (const char* scene : {"first", "second"}) {
                show(model, scene);
                counts.push_back(model.layout().size());
            }
            return counts;
        };
        const std::vector<std::size_t> inSecond{0, 1};
        QCOMPARE(partsByScene(), inSecond);
        VERIFY_OK(model.perform(makeSubmodel(model.bench(), idsOf({"strip"}))));
        const NodeIds instance = model.editor.selection().ids();
        QCOMPARE(partsByScene(), inSecond);
        // These go when the scene does. The submodel's contents must not, since it may be placed elsewhere.
        QCOMPARE(keptToScenes(model.document.environment()), instance);
        VERIFY_OK(model.perform(unpackInstances(model.bench(), instance)));
        QCOMPARE(partsByScene(), inSecond);
    }
};

TRUNNION_SUITE(ScenesTest);

} // namespace trunnion::test

#include "scenes_test.moc"
