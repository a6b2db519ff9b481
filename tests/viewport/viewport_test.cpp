#include "core/editor/ghost_tools.h"
#include "tests/viewport/looking.h"

#include <QLineEdit>
#include <QToolButton>

using namespace trunnion;
using namespace trunnion::test;

class ViewportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!Renderer::create())
            QSKIP("There is no display to draw on.");
    }

    void selectsByClickShiftClickAndBand() {
        Looking app;
        app.point(app.at(onB));
        QCOMPARE(app.editor.hovered(), NodeId("b"));
        app.click(onA);
        QCOMPARE(app.editor.selection().ids(), idsOf({"a"}));
        QVERIFY(!app.showsRedAt(onA));
        app.click(onB, Qt::ShiftModifier);
        QCOMPARE(app.editor.selection().ids(), idsOf({"a", "b"}));
        app.click(bareFloor);
        QVERIFY(app.editor.selection().empty());
        QVERIFY(app.showsRedAt(onA));
        app.drag(app.at({-20, 20, 0}), app.at({70, 60, 0}));
        QCOMPARE(app.editor.selection().ids(), idsOf({"b"}));
    }

    void entersGroupsAndSubmodels() {
        Looking app(R"(, {"command": "submodel", "id": "s", "name": "Arm", "ids": ["a"]},
            {"command": "place", "id": "i", "submodel": "s"}, {"command": "group", "id": "g", "ids": ["i"]})");
        app.click(onA);
        QCOMPARE(app.editor.selection().ids(), idsOf({"g"}));
        QTest::mouseDClick(app.view, Qt::LeftButton, {}, app.at(onA));
        QCOMPARE(app.editor.selection().ids(), idsOf({"i"}));
        QTest::mouseDClick(app.view, Qt::LeftButton, {}, app.at(onA));
        QCOMPARE(app.editor.mode().scope, idsOf({"i"}));
        QVERIFY(!app.showsRedAt(onB));
        QTest::keyClick(app.view, Qt::Key_Escape);
        QVERIFY(app.editor.mode().scope.empty());
        QVERIFY(app.showsRedAt(onB));
    }

    void thePictureFollowsEditsAndRuns() {
        Looking app;
        const Vec3 aside(0, 19, 0);
        app.editor.showPoses(std::make_shared<PartPoses>(PartPoses{{*app.document.findPart("a"), {aside}}}));
        QVERIFY(app.showsRedAt(onA + aside) && !app.showsRedAt(onA));
        app.editor.showPoses(nullptr);
        QVERIFY(!app.showsRedAt(onA + aside) && app.showsRedAt(onA));
        app.click(onA);
        app.run("edit.delete");
        QVERIFY(!app.showsRedAt(onA));
        app.history.stack().undo();
        app.editor.select({});
        QVERIFY(app.showsRedAt(onA));
    }

    void orbitsPansAndZoomsAboutThePointer() {
        Looking app;
        const QPoint start = app.at(onA);
        QWheelEvent wheel(start, start, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(app.view, &wheel);
        QVERIFY(app.view->camera().distance < 200);
        app.drag(start, start + QPoint(40, -100), Qt::RightButton);
        COMPARE_NEAR(app.view->camera().pitch.value, 55, 1e-6);
        QVERIFY((app.at(onA) - start).manhattanLength() <= 2);
        app.drag(start, start + QPoint(30, 20), Qt::MiddleButton);
        QVERIFY((app.at(onA) - start - QPoint(30, 20)).manhattanLength() <= 3);
        app.run("view.front");
        auto* cube = app.view->findChild<QWidget*>("viewCube");
        QTest::mouseClick(cube, Qt::LeftButton, {}, cube->rect().center() + QPoint(22, 0));
        COMPARE_NEAR(app.view->camera().yaw.value, 45, 1e-6);
    }

    void draggingAPartIsOneStep() {
        Looking app;
        app.drag(app.at(onA), app.at(onA - Vec3(0, 38.1, 0)));
        QVERIFY(app.node("a").pose.position.y < -25);
        QCOMPARE(app.history.stack().count(), 1);
    }

    void aGhostShowsAndTakesItsKeysAndButtons() {
        Looking app;
        app.editor.setTool(*placingTool(app.editor, PartType("strip.3")));
        const QImage before = app.view->grab().toImage();
        app.point(app.at({0, 0, 1}), Qt::LeftButton);
        QVERIFY(app.view->grab().toImage() != before);
        QTest::keyClick(&app.window, Qt::Key_T);
        QCOMPARE(app.editor.mode().tightness, Tightness::Fixed);
        for (auto* button : app.view->findChildren<QToolButton*>())
            if (button->text().endsWith("[T]"))
                QTest::mouseClick(button, Qt::LeftButton);
        QCOMPARE(app.editor.mode().tightness, Tightness::Hinge);
        QTest::keyClick(&app.window, Qt::Key_Escape);
        QVERIFY(!app.editor.tool());
        QCOMPARE(app.history.stack().count(), 0);
    }

    void handlesMoveTurnAndResizeInSteps() {
        Looking app;
        app.click(onA);
        app.run("tool.move");
        const QPoint arrow = app.at({25.4, 0, 0.4}) + QPoint(60, 0);
        app.drag(arrow, arrow + app.at({13.5, 0, 0}) - app.at(Vec3(0)));
        COMPARE_NEAR(app.node("a").pose.position.x, 12.7, 1e-9);

        app.run("tool.resize");
        const QPoint grip = app.at({69.85, 0, 0.4}) + QPoint(25, 0);
        app.drag(grip, grip + app.at({27, 0, 0}) - app.at(Vec3(0)));
        QCOMPARE(app.node("a").type, PartType("strip.7"));
        COMPARE_NEAR(app.node("a").pose.position.x, 12.7, 1e-9);

        app.run("tool.rotate");
        const QPoint pivot = app.at({12.7, 0, 0});
        app.drag(pivot + QPoint(55, 55), pivot + QPoint(55, -52));
        COMPARE_NEAR(app.node("a").pose.direction(xAxis).y, 1, 1e-9);
        QCOMPARE(app.history.stack().count(), 3);
    }

    void aClickedHandleTakesATypedAmount() {
        Looking app;
        app.click(onA);
        app.run("tool.move");
        QTest::mouseClick(app.view, Qt::LeftButton, {}, app.at({25.4, 0, 0.4}) + QPoint(60, 0));
        auto* field = app.view->findChild<QLineEdit*>();
        QVERIFY(field && field->hasFocus());
        QTest::keyClicks(field, "3 holes");
        QTest::keyClick(field, Qt::Key_Return);
        COMPARE_NEAR(app.node("a").pose.position.x, 38.1, 1e-9);
        QCOMPARE(app.view->camera().pitch, Degrees(90));
    }

    void anAmountTypedDuringADragGoesItsWay() {
        Looking app;
        app.click(onA);
        app.run("tool.move");
        const QPoint arrow = app.at({25.4, 0, 0.4}) + QPoint(60, 0);
        QTest::mousePress(app.view, Qt::LeftButton, {}, arrow);
        app.point(arrow - QPoint(40, 0), Qt::LeftButton);
        for (const char key : std::string("2.5 holes"))
            QTest::keyClick(QApplication::focusWidget(), key);
        QTest::mouseRelease(app.view, Qt::LeftButton, {}, arrow - QPoint(40, 0));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        COMPARE_NEAR(app.node("a").pose.position.x, -31.75, 1e-9);
        QCOMPARE(app.history.stack().count(), 1);
        QCOMPARE(app.view->camera().pitch, Degrees(90));
    }

    void aLockedPartHasNoHandlesAndSaysSoWhenDragged() {
        Looking app(R"(, {"command": "set", "ids": ["a"], "locked": true})");
        app.run("tool.move");
        app.drag(app.at(onA), app.at(bareFloor));
        QVERIFY(handlesOf(app.editor).empty());
        QCOMPARE(app.history.stack().count(), 0);
        QVERIFY(app.view->findChild<QWidget*>("toast")->accessibleName().contains("locked"));
    }

    void measuresFromHoleToHole() {
        Looking app;
        app.run("tool.measure");
        app.click({1, 1, 1});
        app.click({50, 39, 1});
        QCOMPARE(app.editor.tool()->overlay().labels.at(0).text.english(), "63.5 mm  ·  5 holes");
    }
};

TRUNNION_SUITE(ViewportTest);
#include "viewport_test.moc"
