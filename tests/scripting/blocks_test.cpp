#include "core/operations/submodels.h"
#include "core/script/script_json.h"
#include "core/script/script_run.h"
#include "core/script/targets.h"
#include "tests/scripting/scene.h"
#include "tests/support/test_model.h"

namespace trunnion::test {
namespace {

using namespace script;

const std::string start = R"({"block": "when-start"},)";
const std::string sayYes = R"({"block": "message", "text": "yes"})";
const std::string sayNo = R"({"block": "message", "text": "no"})";

std::string ifElse(const std::string& condition) {
    return R"({"block": "if", "condition": )" + condition + R"(, "do": [)" + sayYes + R"(], "else": [)" + sayNo + "]}";
}

std::string ifShown(const std::string& part, const std::string& body) {
    const QString block = R"({"block": "if", "condition": {"block": "is-shown", "part": "%1"}, "do": [%2]})";
    return block.arg(part.c_str(), body.c_str()).toStdString();
}

/// One script running in the test scene.
struct Running : TestModel {
    explicit Running(const std::string& blocks) : TestModel(sceneWith(scriptOf(blocks))), run(document) {}

    /// The messages that come by `time`, with spaces between them.
    QString said(double time, const std::vector<Event>& events = {}) {
        QStringList words;
        for (const ShowMessage& message : did<ShowMessage>(time, events))
            words.append(QString::fromStdString(message.text));
        return words.join(' ');
    }

    template <class Kind>
    std::vector<Kind> did(double time, const std::vector<Event>& events = {}) {
        std::vector<Kind> actions;
        for (const Action& action : run.advanceTo(Seconds(time), events))
            actions.push_back(std::get<Kind>(action));
        return actions;
    }

    QString turned(double time, double degrees) { return said(time, {JointTurned{part("crank"), Degrees(degrees)}}); }

    ScriptRun run;
};

QString warningsOf(const ScriptRun& run) {
    QStringList lines;
    for (const Text& warning : run.warnings())
        lines.append(QString::fromStdString(warning.english()));
    return lines.join('\n');
}

} // namespace

class BlocksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void startRunsOnce() {
        Running scene(start + sayYes);
        QCOMPARE(scene.run.nextCall(), Seconds(0));
        QCOMPARE(scene.said(0), "yes");
        QVERIFY(!scene.run.nextCall());
        QCOMPARE(scene.said(100), "");
    }

    void blocksWithNoEventDoNotRun() {
        Running scene(sayYes);
        QVERIFY(scene.run.empty());
        QCOMPARE(scene.said(1), "");
    }

    void aTimerDoesNotDrift() {
        Running scene(R"({"block": "when-timer", "seconds": 0.1},)" + sayYes);
        QCOMPARE(scene.said(0.099), "");
        QCOMPARE(scene.said(0.3), "yes yes yes");
        QCOMPARE(scene.did<ShowMessage>(100).size(), 997U);
        QCOMPARE(scene.run.nextCall(), Seconds(100.1));
    }

    void aKeyIsPressed() {
        Running scene(R"({"block": "when-key", "key": "G"},)" + sayYes);
        QVERIFY(scene.run.listensTo("g") && !scene.run.listensTo("h"));
        QCOMPARE(scene.said(0, {KeyChanged{"h"}}), "");
        QCOMPARE(scene.said(1, {KeyChanged{"g"}}), "yes");
        QCOMPARE(scene.said(2, {KeyChanged{"g", false}}), "");
    }

    void somethingInAGroupIsClicked() {
        Running scene(R"({"block": "when-clicked", "part": "props"},)" + sayYes);
        QCOMPARE(scene.said(0, {Clicked{scene.part("crank")}}), "");
        QCOMPARE(scene.said(1, {Clicked{scene.part("box")}}), "yes");
    }

    void somethingEntersOrLeaves_data() {
        QTest::addColumn<bool>("enters");
        QTest::addColumn<QString>("who");
        QTest::addColumn<QString>("heard");
        for (const bool enters : {true, false}) {
            QTest::addRow("visitor %d", int(enters)) << enters << "visitor"
                                                     << "yes,,";
            QTest::addRow("box %d", int(enters)) << enters << "box"
                                                 << ",yes,";
            QTest::addRow("anything %d", int(enters)) << enters << "anything"
                                                      << "yes,yes,yes";
        }
    }
    void somethingEntersOrLeaves() {
        QFETCH(bool, enters);
        QFETCH(QString, who);
        const QString event = R"({"block": "when-%1", "who": "%2", "area": "mat"},)";
        Running scene(event.arg(enters ? "enters" : "leaves", who).toStdString() + sayYes);
        QStringList heard;
        for (const auto part : std::vector<std::optional<PartIndex>>{{}, scene.part("box"), scene.part("crank")}) {
            QCOMPARE(scene.said(0, {AreaCrossed{scene.part("mat"), part, !enters}}), "");
            QCOMPARE(scene.said(0, {AreaCrossed{scene.part("eye"), part, enters}}), "");
            heard.append(scene.said(0, {AreaCrossed{scene.part("mat"), part, enters}}));
        }
        QTEST(heard.join(','), "heard");
    }

    void aJointPassesAnAngleOnEveryTurnAndEitherWay() {
        Running scene(R"({"block": "when-angle", "part": "crank", "degrees": 90},)" + sayYes);
        QCOMPARE(scene.run.watchedParts(), PartIndices{scene.part("crank")});
        QStringList heard;
        for (double time = 0; const double angle : {100.0, 440.0, 450.0, 450.00001, 460.0, 440.0, 80.0, -280.0})
            heard.append(scene.turned(++time, angle));
        QCOMPARE(heard.join(','), ",,yes,,,yes,yes,yes");
    }

    void anAngleOfATurnOrMoreIsPassedOnce() {
        Running scene(R"({"block": "when-angle", "part": "crank", "degrees": 720},)" + sayYes);
        QCOMPARE(scene.turned(0, -10) + scene.turned(1, 700), "");
        QCOMPARE(scene.turned(2, 730), "yes");
        QCOMPARE(scene.turned(3, 1100), "");
    }

    void aPartStandsForItsJointWithTheGround() {
        const TestModel model(loaded(sourcePath("resources/examples/four-bar.trunnion")));
        const Structure structure = model.structure();
        const Joint& joint = structure[jointOf(structure, model.part("crank")).value()];
        QCOMPARE(std::set({joint.first, joint.second}),
                 std::set({structure.bodyOf(model.part("crank")), structure.bodyOf(model.part("base"))}));
    }

    void waitPausesAndABusyScriptIgnoresItsEvent() {
        Running scene(R"({"block": "when-key"}, {"block": "wait", "seconds": 2},)" + sayYes);
        QCOMPARE(scene.said(1, {KeyChanged{"space"}}), "");
        QCOMPARE(scene.said(2, {KeyChanged{"space"}}), "");
        QCOMPARE(scene.run.nextCall(), Seconds(3));
        QCOMPARE(scene.said(10), "yes");
    }

    void repeatCounts() {
        Running scene(start + R"({"block": "repeat", "times": 0, "do": [)" + sayNo +
                      R"(]}, {"block": "repeat", "times": 3, "do": [{"block": "wait"},)" + sayYes + "]}," + sayNo);
        QCOMPARE(scene.said(2.999), "yes yes");
        QCOMPARE(scene.said(3), "yes no");
    }

    void foreverTakesABeatARound() {
        Running scene(start + R"({"block": "forever", "do": [)" + sayYes + "]}," + sayNo);
        QCOMPARE(scene.said(0.999), QStringList(50, "yes").join(' '));
    }

    void anEndlessLoopHandsBackAfterBoundedWork() {
        Running scene(start + R"({"block": "forever", "do": [{"block": "forever", "do": [
            {"block": "wait", "seconds": 0}]}]})");
        scene.run.advanceTo(Seconds(1e9));
        QVERIFY(scene.run.nextCall() > Seconds(1) && scene.run.nextCall() < Seconds(1000));
    }

    void ifRunsItsBodyOnlyWhenTheConditionHolds() {
        QCOMPARE(Running(start + ifShown("box", sayYes) + ',' + ifShown("ball", sayNo)).said(0), "yes");
    }

    void isShownFollowsTheScript() {
        Running scene(start + R"({"block": "show", "part": "ball"},)" +
                      ifElse(R"({"block": "is-shown", "part": "ball"})"));
        QCOMPARE(std::get<ShowMessage>(scene.run.advanceTo({}).back()).text, "yes");
    }

    void isInside() {
        Running scene(R"({"block": "when-timer"},)" + ifElse(R"({"block": "is-inside", "area": "mat"})"));
        QCOMPARE(scene.said(1.5, {AreaCrossed{scene.part("mat")}}), "no");
        QCOMPARE(scene.said(2.5, {AreaCrossed{scene.part("mat"), {}, false}}), "yes");
        QCOMPARE(scene.said(3), "no");
    }

    void isHeld() {
        Running scene(R"({"block": "when-timer"},)" + ifElse(R"({"block": "is-held", "key": "up"})"));
        QCOMPARE(scene.said(1.5, {KeyChanged{"up"}}), "no");
        QCOMPARE(scene.said(2.5, {KeyChanged{"up", false}}), "yes");
        QCOMPARE(scene.said(3), "no");
    }

    void isPast() {
        Running scene(R"({"block": "when-timer"},)" +
                      ifElse(R"({"block": "is-past", "part": "crank", "degrees": 400})"));
        QCOMPARE(scene.turned(1, 399), "no");
        QCOMPARE(scene.turned(2, 401), "yes");
    }

    void driveAndServo() {
        Running scene(start + R"({"block": "drive", "part": "crank", "rpm": -12.5},
            {"block": "servo", "part": "crank", "degrees": 45, "rpm": 5})");
        const auto drives = scene.did<SetDrive>(0);
        QCOMPARE(drives.size(), 2U);
        QVERIFY(drives[0].part == scene.part("crank") && drives[0].rpm == Rpm(-12.5) && !drives[0].servoAngle);
        QVERIFY(drives[1].rpm == Rpm(5) && drives[1].servoAngle == Degrees(45));
    }

    void movesGlideAndAddUp() {
        Running scene(start + R"({"block": "move", "part": "box", "x": 100, "z": -40, "seconds": 2},
            {"block": "move", "part": "box", "y": 7, "seconds": 0})");
        const Shift midway = scene.did<Shift>(0.5).back();
        QCOMPARE(midway.part, scene.part("box"));
        COMPARE_NEAR(glm::distance(midway.offset, Vec3(25, 0, -10)), 0, 1e-9);
        COMPARE_NEAR(glm::distance(scene.did<Shift>(2).back().offset, Vec3(100, 7, -40)), 0, 1e-9);
        QVERIFY(!scene.run.nextCall());
    }

    void hideRecolourAndShow() {
        Running scene(start + R"({"block": "hide", "part": "props"},
            {"block": "recolour", "part": "box", "colour": "red"}, {"block": "show", "part": "box"})");
        const auto looks = scene.did<SetLook>(0);
        QCOMPARE(looks.size(), 4U);
        QCOMPARE(std::set({looks[0].part, looks[1].part}), std::set({scene.part("box"), scene.part("ball")}));
        QVERIFY(looks[0].look.hidden == true && !looks[0].look.colour);
        QVERIFY(looks[2].look.hidden == true && looks[2].look.colour == parseColour("red"));
        QVERIFY(looks[3].look.hidden == false && looks[3].look.colour == parseColour("red"));
    }

    void mediaAndPages() {
        Running scene(start + R"({"block": "media", "part": "film"},
            {"block": "media", "part": "film", "command": "pause"}, {"block": "media", "part": "film", "command": "stop"},
            {"block": "page", "part": "slides"}, {"block": "page", "part": "slides", "to": "previous"})");
        const auto cues = scene.did<MediaCue>(0);
        using enum MediaAction;
        QVERIFY(std::ranges::equal(cues, std::array{Play, Pause, Stop, NextPage, PreviousPage}, {}, &MediaCue::action));
        QVERIFY(cues.front().item == scene.part("film") && cues.back().item == scene.part("slides"));
    }

    void cameraAndOwnView() {
        Running scene(start + R"({"block": "camera", "part": "eye"}, {"block": "own-view"})");
        const auto views = scene.did<SwitchCamera>(0);
        QVERIFY(views.size() == 2 && views[0].camera == scene.part("eye") && !views[1].camera);
    }

    void aMessageHasItsWordsAndDuration() {
        const auto said =
            Running(start + R"({"block": "message", "text": "<b>%1 ñ", "seconds": 7})").did<ShowMessage>(0);
        QVERIFY(said.size() == 1 && said[0].text == "<b>%1 ñ" && said[0].duration == Seconds(7));
    }

    void howOftenItIsCalledChangesNothing() {
        const TestModel model(sceneWith(R"([
            {"blocks": [{"block": "when-timer", "seconds": 0.37}, {"block": "message", "text": "a"}]},
            {"blocks": [{"block": "when-start"}, {"block": "forever", "do": [{"block": "repeat", "times": 3, "do": [
                {"block": "message", "text": "b"}]}, {"block": "wait", "seconds": 0.11}]}]}])"));
        const ScriptRun fresh(model.document);
        const auto transcript = [&](const std::function<double()>& stride) {
            ScriptRun run = fresh;
            std::string said;
            for (double time = 0; run.nextCall() <= Seconds(30); time = std::min(time + stride(), 30.0))
                for (const Action& action : run.advanceTo(Seconds(time)))
                    said += std::get<ShowMessage>(action).text;
            return said;
        };
        const std::string inOneGo = transcript([] { return 30; });
        QCOMPARE(std::ranges::count(inOneGo, 'a'), 81);
        for (std::mt19937 random(1); const double longest : {0.003, 0.1, 5.0})
            QCOMPARE(transcript([&] { return std::uniform_real_distribution(0.0, longest)(random); }), inOneGo);
    }

    void aBlockThatCannotRunIsSkippedKeptAndExplained_data() {
        QTest::addColumn<QString>("block");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* block, const char* warning) { QTest::newRow(warning) << block << warning; };
        row(R"({"block":"hide","part":"gone"})", "deleted (\"gone\")");
        row(R"({"block":"hide","part":""})", "Nothing has been chosen");
        row(R"({"block":"drive","part":"base","rpm":1})", "has no drive");
        row(R"({"block":"camera","part":"box"})", "Box is not a camera");
        row(R"({"block":"if","do":[]})", "no condition");
        row(R"({"block":"sparkle","do":[{"x":1.5}]})", "no block called \"sparkle\"");
        row(R"({"block":"wait","seconds":-1})", "\"seconds\" must be a number between 0");
        row(R"({"block":"page","to":"last"})", "\"to\" cannot be \"last\"");
        row(R"({"block":"repeat","do":4})", "\"do\" must be a list");
        row(R"({"block":"when-start"})", "cannot stand here");
        row("[null]", "an object in braces");
    }
    void aBlockThatCannotRunIsSkippedKeptAndExplained() {
        QFETCH(QString, block);
        QFETCH(QString, warning);
        Running scene(start + block.toStdString() + ',' + sayYes);
        QVERIFY2(warningsOf(scene.run).contains(warning), qPrintable(warningsOf(scene.run)));
        QCOMPARE(scene.said(0), "yes");
        QVERIFY(QString::fromStdString(writeScripts(*scriptsOf(scene.document)).text).contains(block));
    }

    void everyBlockComesBackFromTheFileWithWhatIsUnknown() {
        TestModel model(sceneWith(R"([{"note": "mine", "Blocks": [{"Block": "WAIT", "Seconds": 2, "why": [1]}]}])"));
        Scripts scripts = *scriptsOf(model.document);
        QCOMPARE(writeScripts(scripts).text, R"([{"blocks":[{"block":"wait","seconds":2,"why":[1]}],"note":"mine"}])");
        for (const BlockSpec& spec : blockSpecs().first(slot(BlockKind::Unknown)))
            scripts.push_back({{Block(spec.kind)}, glm::ivec2(5, scripts.size())});
        VERIFY_OK(model.perform(setScripts(model.bench(), scripts, {})));
        const LoadedModel reopened = readModel(model.saved(), catalog()).value();
        QCOMPARE(writeModel(reopened.document->environment()), model.saved());
        const Scripts read = *scriptsOf(*reopened.document);
        for (std::size_t kind = 0; kind < slot(BlockKind::Unknown); ++kind)
            QCOMPARE(slot(read.at(kind + 1).blocks.front().kind), kind);
    }

    void blocksFollowTheirPartsIntoSubmodelsAndOut() {
        TestModel model(sceneWith(scriptOf(R"({"block": "when-enters", "who": "box", "area": "mat"},
            {"block": "drive", "part": "crank"}, {"block": "hide", "part": "props"},
            {"block": "if", "condition": {"block": "is-inside", "who": "visitor", "area": "mat"}})")));
        const auto targets = [&] {
            QStringList labels;
            forEachBlock(scriptsOf(model.document)->front().blocks, [&](const Block& block) {
                for (const FieldSpec& field : block.spec().fields)
                    if (field.kind == FieldKind::Part)
                        for (const PartIndex part :
                             targetsOf(model.document, field, block.text(field.key)).value_or(PartIndices()))
                            labels << QString::fromStdString(model.layout()[part].label().english());
            });
            labels.sort();
            return labels.join(' ');
        };
        const QString expected = "Box Box Crank Mat Mat Sphere";
        QCOMPARE(targets(), expected);
        NodeIds members = idsOf({"crank", "props", "mat"});
        for (int depth = 0; depth < 2; ++depth) {
            VERIFY_OK(model.perform(makeSubmodel(model.bench(), members, "")));
            members = model.editor.selection().ids();
            QCOMPARE(targets(), expected);
        }
        VERIFY_OK(model.perform(unpackInstances(model.bench(), members)));
        QCOMPARE(targets(), expected);
        const NodeIds inner{
            model.document.environment().childrenOf(model.editor.selection().ids().front()).begin()->second->id};
        VERIFY_OK(model.perform(unpackInstances(model.bench(), inner)));
        QCOMPARE(targets(), expected);
    }

    void scriptsPastTheLimitsAreRefused() {
        TestModel model;
        Block nest(BlockKind::Forever);
        for (std::size_t depth = 1; depth < deepestNesting; ++depth)
            nest[Arm::Body] = Stack{nest};
        VERIFY_OK(model.perform(setScripts(model.bench(), {{{nest}}}, {})));
        VERIFY_OK(readModel(model.saved(), catalog()));
        nest[Arm::Body] = Stack{nest};
        QVERIFY(refusalOf(setScripts(model.bench(), {{{nest}}}, {})).contains("20 deep"));
        VERIFY_OK(setScripts(model.bench(), {{Stack(mostBlocks, Block(BlockKind::Wait))}}, {}));
        QVERIFY(refusalOf(setScripts(model.bench(), {{Stack(mostBlocks + 1, Block(BlockKind::Wait))}}, {}))
                    .contains("2000"));
        QVERIFY(warningsOf(ScriptRun(TestModel(sceneWith("{}")).document)).contains("must be a list"));
    }
};

TRUNNION_SUITE(BlocksTest);

} // namespace trunnion::test

#include "blocks_test.moc"
