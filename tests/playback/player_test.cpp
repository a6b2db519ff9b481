#include "core/operations/nodes.h"
#include "core/playback/curves_csv.h"
#include "core/playback/drive_dial.h"
#include "core/playback/watch.h"
#include "tests/playback/machines.h"
#include "tests/support/test_model.h"

#include <QRandomGenerator>

#include <semaphore>

namespace trunnion::test {
namespace {

/// A player with no event loop: it collects only when it is asked to wait.
struct PlayedModel : TestModel {
    using TestModel::TestModel;

    bool waitFor(const std::function<bool()>& done) {
        while (!done()) {
            if (!news.try_acquire_for(std::chrono::seconds(30)))
                return false;
            player.collect();
        }
        return true;
    }
    bool arrive() {
        return waitFor([this] { return !player.status().seeking; });
    }
    bool goTo(double seconds) {
        player.seek(Seconds(seconds));
        return arrive();
    }
    [[nodiscard]] double shownAngle(std::string_view path) const {
        const auto shown = std::ranges::find(*editor.shownPoses(), part(path), &PartPose::part);
        return angleAbout(zAxis, xAxis, shown->pose.direction(xAxis)).value;
    }

    std::counting_semaphore<> news{0};
    Stage stage;
    Player player{editor, stage, [this] { news.release(); }};
    Watch watch{editor, player};
};

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsTheClosedFormWithoutTouchingTheDocument() {
        PlayedModel model(fourBarCommands());
        const std::string before = model.saved();
        for (const double time : {0.123, 0.5, 1.75, 0.25}) {
            QVERIFY(model.goTo(time));
            COMPARE_NEAR(model.player.time().value, time, 1e-9);
            COMPARE_NEAR(model.shownAngle("rocker"), rockerAngleAt(60 + 360 * time), 1e-3);
        }
        COMPARE_NEAR(model.player.status().end.value, 1.75, 1e-9);
        model.player.reset();
        QVERIFY(!model.editor.shownPoses());
        QCOMPARE(model.saved(), before);
        QVERIFY(model.history.done.empty());
    }

    void aTimedPowerCutShowsInTheControls() {
        std::string commands = fourBarCommands();
        commands.insert(commands.find("\"rpm\""), "\"off_after\": 0.5, ");
        PlayedModel model(commands);
        QVERIFY(model.goTo(0.4));
        QVERIFY(model.player.controls().at(0).powered);
        QVERIFY(model.goTo(0.6));
        DriveControl drive = model.player.controls().at(0);
        QVERIFY(!drive.powered);
        COMPARE_NEAR(drive.rpm.value, 60, 1e-9);

        drive.powered = true;
        model.player.control(0, drive);
        QVERIFY(model.goTo(1));
        QVERIFY(model.player.controls().at(0).powered);
        COMPARE_NEAR(model.player.frame()->drives.at(0).rpm.value, 60, 1e-3);
    }

    void aFrameNeverOutlastsItsMechanism() {
        PlayedModel model(fourBarCommands());
        int mechanisms = 0;
        bool hadFrame = false;
        const Subscription following = model.player.mechanismChanged.connect([&] {
            hadFrame = model.player.frame() != nullptr;
            ++mechanisms;
            model.player.reset();
        });
        model.player.seek(Seconds(0.01));
        QTest::qSleep(200); // So that the mechanism and a frame of it come in one report.
        QVERIFY(model.waitFor([&] { return mechanisms == 1; }));
        model.stage.landReplaced();
        model.player.survey();
        QVERIFY(model.waitFor([&] { return mechanisms == 2; }));
        QVERIFY(!hadFrame);
    }

    void countsEveryStep() {
        PlayedModel model(fourBarCommands());
        for (int i = 0; i < 25; ++i)
            model.player.step(1);
        QVERIFY(model.arrive());
        COMPARE_NEAR(model.player.time().value, 0.25, 1e-9);
        model.player.step(-5);
        QVERIFY(model.arrive());
        COMPARE_NEAR(model.player.time().value, 0.2, 1e-9);
    }

    void neverOutrunsItsSpeed() {
        PlayedModel model(fourBarCommands());
        model.player.setSpeed(0.1);
        QElapsedTimer clock;
        clock.start();
        model.player.play();
        QVERIFY(model.waitFor([&] { return model.player.time() >= Seconds(0.03); }));
        QVERIFY(model.player.time().value <= 0.1 * (clock.elapsed() + 20) / 1000);
    }

    void fallsSilentAtRest() {
        PlayedModel model(armCommands());
        model.player.play();
        QVERIFY(model.waitFor([&] { return model.player.status().atRest; }));
        QVERIFY(!model.news.try_acquire_for(std::chrono::milliseconds(200)));
    }

    void survivesAnyOrderOfCommands() {
        PlayedModel model(fourBarCommands());
        Player& player = model.player;
        QRandomGenerator random(5);
        const std::vector<std::function<void()>> commands{
            [&] { player.play(); },
            [&] { player.pause(); },
            [&] { player.reset(); },
            [&] { player.step(random.bounded(-3, 4)); },
            [&] { player.seek(Seconds(random.bounded(2.0))); },
            [&] { player.setSpeed(random.bounded(2) == 0 ? flatOut : 1); },
            [&] { player.survey(); },
            [&] { player.collect(); },
            [&] { std::this_thread::sleep_for(std::chrono::milliseconds(2)); },
            [&] {
                VERIFY_OK(model.perform(createParts(model.bench(), {{PartType("strip.3"), {{0, 900, 0}}}})));
                QVERIFY(player.state() == RunState::Stopped && !model.editor.shownPoses());
                player.play();
                model.undo();
            }};
        for (int i = 0; i < 1500; ++i) {
            commands[random.bounded(static_cast<int>(commands.size()))]();
            QVERIFY(!model.editor.shownPoses() || (player.upToDate() && player.state() != RunState::Stopped));
        }
        player.reset();
        QVERIFY(model.goTo(0.4));
        COMPARE_NEAR(model.shownAngle("rocker"), rockerAngleAt(60 + 144), 1e-3);
    }

    void keepsALongRunInBoundedMemory() {
        PlayedModel model(armCommands(R"(, "drive": {"rpm": 1})"));
        QVERIFY(model.goTo(600));
        const Recording& recording = model.player.run().recording;
        QVERIFY(recording.frames().size() <= Recording::mostFrames);
        QVERIFY(recording.frames().size() >= Recording::mostFrames / 2);
        for (std::size_t i = 0; i < recording.frames().size(); ++i) {
            COMPARE_NEAR(recording.frames()[i]->time.value, recording.interval().value * i, 1e-9);
            COMPARE_NEAR(recording.frames()[i]->drives[0].angle.value, 6 * recording.interval().value * i, 1e-3);
        }
    }

    void keepsALargeModelInBoundedMemory() {
        constexpr std::size_t frameBytes = 1U << 20U;
        Recording recording(frameBytes);
        while (recording.nextTime() < Seconds(3600)) {
            recording.add(std::make_shared<const Frame>(Frame{recording.nextTime()}));
            QVERIFY(recording.frames().size() * frameBytes <= Recording::memoryBudget);
        }
        COMPARE_NEAR(recording.nearest(Seconds(1000))->time.value, 1000, recording.interval().value / 2);
    }

    void tracesACircleAtTheRightSpeed() {
        PlayedModel model(armCommands(R"(, "drive": {"rpm": 30})"));
        model.watch.toggleTrace({PartPath("arm"), {76.2, 0, 0}});
        QVERIFY(model.goTo(2));
        const std::vector<Vec3>& path = model.editor.overlays().at(OverlayOwner::Traces).lines.front().points;
        double length = 0;
        for (std::size_t i = 1; i < path.size(); ++i) {
            COMPARE_NEAR(glm::length(Vec2(path[i])), 76.2, 1e-3);
            length += glm::distance(path[i], path[i - 1]);
        }
        COMPARE_NEAR(length, 2 * pi * 76.2, 0.2);
        const Curves speed = curvesOf(model.player.run(), Measure::PointSpeed, model.watch.watched());
        COMPARE_NEAR(speed.front().points.back().y, pi * 76.2, 1e-2);
    }

    void listsMeshesAndTightScrews() {
        const TestModel model(R"(
            {"command": "create", "id": "rod", "type": "rod.50"},
            {"command": "create", "id": "pinion", "type": "gear.19", "position": [0, 0, 10]},
            {"command": "create", "id": "axle", "type": "rod.50", "position": [25.4, 0, 0]},
            {"command": "create", "id": "wheel", "type": "gear.57", "position": [25.4, 0, 10], "joint": "hinge"})");
        QStringList rows;
        for (const Coupling& coupling : listCouplings(model.layout(), model.structure()))
            rows << QString::fromStdString(model.layout()[coupling.owner].path() + ' ' + kindLabel(coupling).english());
        QCOMPARE(rows, (QStringList{"wheel Turn and slide", "pinion Gears 3:1", "pinion Fixed"}));
    }

    void dialsStayWithinReach() {
        const DriveControl servo{.rpm = Rpm(10), .servoAngle = Degrees(90)};
        QCOMPARE(DriveDial(servo).turned(servo, 1).servoAngle->value, 99.0);
        QCOMPARE(DriveDial(servo).turned(servo, -99).servoAngle->value, -180.0);
        QCOMPARE(DriveDial(servo).toggled(servo).rpm.value, 10.0);
        QCOMPARE(DriveDial({}).turned({}, 1).rpm.value, 3.0);
    }

    void writesTablesThatHoldNoFormula() {
        const std::vector<Curves> runs{{{Text::verbatim("=1+1;=A1,\n@\"b\""), {{0, -0.0}, {0.005, 1234.5}}}},
                                       {{Text::verbatim("Arm"), {{0, 1e-7}}}}};
        QCOMPARE(QString::fromStdString(toCsv(Measure::JointForce, runs)),
                 "\"Time (s)\",\"Joint force (N): =1+1 =A1 @\"\"b\"\"\",\"Time (s) [earlier run 1]\","
                 "\"Joint force (N): Arm [earlier run 1]\"\n0,0,0,1e-07\n0.005,1234.5,,\n");
    }
};

TRUNNION_SUITE(PlayerTest);

} // namespace trunnion::test

#include "player_test.moc"
