#include "core/playback/director.h"
#include "tests/playback/machines.h"
#include "tests/support/test_model.h"

#include <QRandomGenerator>

namespace trunnion::test {
namespace {

struct Directed : TestModel {
    Directed(const std::string& commands, std::initializer_list<std::string> scripts)
        : TestModel(commands + "," + scriptCommand(scripts)) {}

    /// Each as its time and its words.
    QStringList messagesUpTo(double seconds) {
        director.advanceTo(Seconds(seconds));
        QStringList messages;
        for (const Happening& happening : director.takeHappenings())
            if (const auto* message = std::get_if<script::ShowMessage>(&happening.what))
                messages << QString::number(happening.time.value) + ' ' + QString::fromStdString(message->text);
        return messages;
    }

    Director director{layout(), structure(), SimulationSettings::from(document.environment().settings()),
                      scriptsOf(document)};
};

} // namespace

class DirectorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aModelWithNoScriptsHasNoTicks() { QVERIFY(!scriptsOf(TestModel(fourBarCommands()).document)); }

    void samplingChangesNothing() {
        const auto endAngle = [](const std::function<double()>& interval) {
            Directed run(fourBarCommands(), {R"({"block": "when-angle", "part": "b1", "degrees": 200},
                             {"block": "drive", "part": "crank", "rpm": -45}, {"block": "wait", "seconds": 0.333},
                             {"block": "drive", "part": "crank", "rpm": 80})"});
            for (double time = 0; time < 3; time += interval()) {
                run.director.advanceTo(Seconds(time));
                std::ignore = run.director.simulation().poses();
            }
            run.director.advanceTo(Seconds(3));
            return run.director.simulation().read(run.part("crank")).angle.value;
        };
        const double once = endAngle([] { return 3.0; });
        QVERIFY(std::abs(once - 1080) > 100);
        QRandomGenerator random(3);
        for (const double longest : {0.002, 0.03, 0.7})
            QVERIFY(endAngle([&] { return random.bounded(longest); }) == once);
    }

    void aPartPassesThroughAnArea() {
        // The arm's middle, 38.1 mm out, goes round at 180° a second and is in the Area from 60° to 120°.
        Directed run(
            armCommands(R"(, "drive": {"rpm": 30})") +
                R"(, {"command": "create", "id": "zone", "type": "item.area", "position": [0, 40, 0],
                               "size": [38.1, 40, 100]})",
            {R"({"block": "when-enters", "who": "arm", "area": "zone"}, {"block": "message", "text": "in"})",
             R"({"block": "when-leaves", "who": "arm", "area": "zone"}, {"block": "message", "text": "out"})"});
        QCOMPARE(run.messagesUpTo(1.5), QStringList({"0.34 in", "0.67 out"}));
    }

    void anItemIsMovedIntoAnArea() {
        Directed run(
            R"({"command": "create", "id": "zone", "type": "item.area"},
                        {"command": "create", "type": "item.cube", "position": [0, 0, 500]},
                        {"command": "create", "id": "box", "type": "item.cube", "position": [0, 6005, 500]})",
            {R"({"block": "when-start"}, {"block": "move", "part": "box", "y": -2000, "x": 0, "z": 0, "seconds": 2})",
             R"({"block": "when-enters", "who": "anything", "area": "zone"}, {"block": "message", "text": "in"})"});
        const QStringList messages = run.messagesUpTo(3);
        QCOMPARE(messages.size(), 1);
        COMPARE_NEAR(messages[0].section(' ', 0, 0).toDouble(), 1.02, 0.025);
        COMPARE_NEAR(run.director.staging()->moved.at(run.part("box")).position.y, 4005, 1e-9);
        QVERIFY(run.director.asleep());
    }

    void anEndlessLoopLetsTimePass() {
        Directed run(armCommands(R"(, "drive": {"rpm": 30})"), {R"({"block": "when-start"}, {"block": "forever", "do": [
                            {"block": "forever", "do": [{"block": "message", "text": "again"}]}]})"});
        QCOMPARE(run.messagesUpTo(20).size(), Director::mostHappenings);
        COMPARE_NEAR(run.director.simulation().read(run.part("arm")).angle.value, 3600, 1e-3);
    }
};

TRUNNION_SUITE(DirectorTest);

} // namespace trunnion::test

#include "director_test.moc"
