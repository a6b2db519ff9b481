#include "core/explanation/tints.h"
#include "core/model/node_properties.h"
#include "core/operations/nodes.h"
#include "tests/job/user.h"
#include "ui/building/problems_panel.h"
#include "ui/explaining/train_diagram.h"

#include <QComboBox>
#include <QPushButton>
#include <QTreeWidget>

namespace trunnion::test {
namespace {

/// Somebody who puts questions to the Explain panel.
struct Asker : User {
    [[nodiscard]] QString headline(const QString& page) const { return child<QLabel>(page + ".headline")->text(); }
    [[nodiscard]] QString words(const QString& page) const { return child<QLabel>(page + ".words")->text(); }
    [[nodiscard]] QTreeWidget& list(const QString& page) const { return *child<QTreeWidget>(page + ".list"); }

    void push(const QString& button) const { QTest::mouseClick(child<QPushButton>(button), Qt::LeftButton); }
    void clickItem(const QString& page, int row) const {
        const QRect place = list(page).visualItemRect(list(page).topLevelItem(row));
        QTest::mouseClick(list(page).viewport(), Qt::LeftButton, {}, place.topLeft() + QPoint(40, 8));
    }
    void openExample(const std::string& name) {
        const LoadedModel model = loaded(sourcePath("resources/examples/" + name + ".trunnion"));
        editor.open(model.document->environment(), model.view);
    }
    void lookDown(Millimetres distance) {
        editor.setView(
            {.camera = Camera{.target = {25, 40, 0}, .distance = distance, .yaw = Degrees(0), .pitch = Degrees(70)}});
    }
};

} // namespace

class ExplainingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTeacherBuildsTheLambdaAndShowsWhyItLocks() {
        Asker user;
        user.lookDown(480);
        user.choose("explain.freedoms");
        const PartIndex base = user.bring("strip.9", {-25.4, 0, 3});
        user.tick("grounded");
        const PartIndex crank = user.bring("strip.3", user.hole(base, 0));
        const PartIndex rocker = user.bring("strip.6", user.hole(base, 4));
        const PartIndex coupler = user.bring("strip.11", user.hole(crank, 2));
        QTRY_COMPARE(user.headline("freedoms"), "3 freedoms");
        user.drag(user.spot(user.hole(coupler, 5)), user.spot(user.hole(rocker, 5)));
        QTRY_COMPARE(user.headline("freedoms"), "1 freedom");

        const std::string built = user.saved();
        user.clickItem("freedoms", 0);
        QTRY_VERIFY(user.editor.shownPoses() && user.editor.shownPoses()->size() >= 3);
        user.press(Qt::Key_Escape);
        QVERIFY(!user.editor.shownPoses() && user.stage.tints().empty());
        QCOMPARE(user.saved(), built);

        user.click(user.hole(coupler, 5));
        const PartIndex knee = user.editor.selectedParts().at(0);
        QVERIFY(user.layout()[knee].definition->isBolt());
        user.choose("build.toggleJoint");
        QTRY_COMPARE(user.headline("freedoms"), "Locked");
        const ProblemList& problems = user.window.findChild<ProblemsPanel*>()->problems();
        QTRY_VERIFY_WITH_TIMEOUT(problems.isCurrent(), 30000);
        QCOMPARE(problems.at(0).kind, ProblemKind::Lock);

        user.click(user.hole(coupler, 9));
        user.choose("explain.why");
        QTRY_VERIFY(user.words("why").startsWith("Strip, 11 holes cannot move"));
        QCOMPARE(user.list("why").topLevelItemCount(), 1);
        QVERIFY(user.stage.tints().at(slot(knee)).red > 200);
        user.push("why.loosen");
        QTRY_COMPARE(user.headline("why"), "It can move");
        QCOMPARE(user.layout()[knee].node->get(property::joint), Tightness::Hinge);
    }

    void aTrainIsFoundPlacedAndRead() {
        Asker user;
        user.choose("explain.finder");
        user.type("finder.ratio", "sixty");
        QTRY_VERIFY(user.words("finder").startsWith("Type a ratio above zero"));
        user.type("finder.ratio", "12,5");
        QTRY_COMPARE(user.headline("finder"), "25 : 2");
        user.type("finder.ratio", "60");
        QTRY_COMPARE(user.headline("finder"), "60 : 1");
        user.push("finder.place");
        QCOMPARE(user.textOf("edit.undo"), "Undo Place Gear Train");

        user.choose("explain.ratio");
        QTRY_COMPARE(user.headline("ratio"), "60 : 1");
        QVERIFY(user.words("ratio").contains("Output turns by 1/60, the opposite way"));
        QCOMPARE(user.child<TrainDiagram>("ratio.diagram")->train().shafts.size(), 4U);
        user.push("ratio.swap");
        QTRY_COMPARE(user.headline("ratio"), "1 : 60");
        user.choose("edit.undo");
        QTRY_VERIFY(user.words("ratio").startsWith("A ratio takes two shafts"));
    }

    void twoShaftsArePickedInTheView() {
        Asker user;
        user.openExample("gear-train");
        user.lookDown(400);
        user.choose("explain.ratio");
        user.push("ratio.pick");
        for (const char* rod : {"middle", "input"})
            user.click(user.layout()[*user.document.findPart(rod)].pose.point({0, 0, 50}));
        QTRY_VERIFY(user.words("ratio").startsWith("For each turn of Middle shaft, Input shaft turns by 3,"));
        QVERIFY(!user.editor.tool());
    }

    void aClashIsFoundAndShown() {
        Asker user;
        user.openExample("lambda-linkage");
        user.choose("explain.clashes");
        QTRY_VERIFY(user.child<QComboBox>("clashes.freedom")->count() == 1);
        user.push("clashes.sweep");
        QTRY_COMPARE(user.headline("clashes"), "No clashes");

        // A post where the tip passes at the top of its lift.
        const Vec3 top = user.layout()[*user.document.findPart("crank")].pose.position + Vec3(50.8, -10, 128);
        NewPart post{PartType("collar"), {top}};
        QVERIFY(user.editor.perform(createParts(user.editor.bench(), {post})));
        QTRY_COMPARE(user.headline("clashes"), "");
        user.push("clashes.sweep");
        QTRY_COMPARE(user.list("clashes").topLevelItemCount(), 1);
        QCOMPARE(user.list("clashes").topLevelItem(0)->text(2), "Coupler");
        user.clickItem("clashes", 0);
        QTRY_VERIFY(user.editor.shownPoses());
        const Pose coupler =
            std::ranges::find(*user.editor.shownPoses(), *user.document.findPart("coupler"), &PartPose::part)->pose;
        QVERIFY(glm::distance(coupler.point({127, 0, 0}), top) < 14);
        user.choose("explain.balance");
        QVERIFY(!user.editor.shownPoses());
    }

    void balanceLoadsAndBodiesAreShownOnlyWhileWanted() {
        Asker user;
        user.openExample("four-legs");
        user.choose("explain.balance");
        QTRY_COMPARE(user.headline("balance"), "It stands");
        QVERIFY(!user.editor.overlays().at(OverlayOwner::Explanation).lines.empty());
        user.choose("explain.loads");
        QTRY_VERIFY_WITH_TIMEOUT(user.headline("loads").startsWith("At most"), 30000);
        QCOMPARE(user.editor.overlays().at(OverlayOwner::Explanation).rings.back().colour, explanation::heatColour(1));

        user.window.showPanel(Dock::Simulation);
        QTRY_VERIFY(user.stage.tints().empty() && user.editor.overlays().at(OverlayOwner::Explanation).rings.empty());
        user.choose("explain.bodies");
        const auto tintOf = [&](const char* id) { return user.stage.tints().at(slot(*user.document.findPart(id))); };
        QCOMPARE(tintOf("left-rear-crank"), tintOf("right-rear-crank"));
        QVERIFY(tintOf("left-rear-crank") != tintOf("left-side"));
        user.choose("explain.bodies");
        QVERIFY(user.stage.tints().empty());
    }
};

TRUNNION_SUITE(ExplainingTest);

} // namespace trunnion::test

#include "explaining_test.moc"
