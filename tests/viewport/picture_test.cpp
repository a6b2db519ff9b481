#include "core/editor/ghost_tools.h"
#include "tests/viewport/looking.h"

#include <QClipboard>
#include <QLineEdit>

using namespace trunnion;
using namespace trunnion::test;

/// What the picture shows of the editor's state.
class PictureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!Renderer::create())
            QSKIP("There is no display to draw on.");
    }

    void focusBringsTheCameraToTheSelection() {
        Looking app(R"(, {"command": "create", "id": "far", "type": "item.cube", "position": [9000, 4000, 500]})");
        app.editor.select(Selection({NodeId("far")}));
        QTest::keyClick(app.view, Qt::Key_Period);
        COMPARE_NEAR(glm::distance(app.view->camera().target, {9000, 4000, 500}), 0, 1);
        QVERIFY(app.view->rect().contains(app.at({9500, 4500, 1000})));
    }

    void withoutTheGridTheSkyColourIsAllThatIsBehind() {
        Looking app;
        QCoreApplication::processEvents();
        auto* sky = app.window.findChild<QLineEdit*>("sky_colour");
        sky->selectAll();
        QTest::keyClicks(sky, "blue");
        QTest::keyClick(sky, Qt::Key_Return);
        // A line of the grid runs through this point.
        const Vec3 onLine(-25.4, -25.4, 0);
        QVERIFY(app.seenAt(onLine) != QColor(Qt::blue));
        app.run("view.grid");
        QCOMPARE(app.seenAt(onLine), QColor(Qt::blue));
    }

    void whatIsHoveredStandsOut() {
        Looking app;
        const QColor other = app.seenAt(onA);
        const QColor plain = app.seenAt(onB);
        app.editor.hover(NodeId("b"));
        QVERIFY(app.seenAt(onB) != plain);
        QCOMPARE(app.seenAt(onA), other);
    }

    void aGhostIsTranslucentAndGreenOrRed() {
        const auto ghostAt = [](const Vec3& point, const char* sky) {
            Looking app(std::string(R"(, {"command": "settings", "sky_colour": ")") + sky + "\"}");
            app.editor.setTool(*placingTool(app.editor, PartType("strip.5")));
            app.point(app.at(point), Qt::LeftButton);
            return app.seenAt(app.editor.tool()->overlay().ghosts.at(0).pose.point({19.05, 3, 0.4}));
        };
        const Vec3 clear(0, -25.4, 3);
        const QColor green = ghostAt(clear, "black");
        QVERIFY2(green.green() > green.red() + 30, qPrintable(green.name()));
        QVERIFY(ghostAt(clear, "blue").blue() > green.blue() + 40);

        Looking app(R"(, {"command": "create", "type": "rod.40", "position": [-20, -25.4, 0]})");
        app.editor.setTool(*placingTool(app.editor, PartType("strip.5")));
        app.point(app.at({-50.8, -25.4, 3}), Qt::LeftButton);
        const QColor red = app.seenAt(app.editor.tool()->overlay().ghosts.at(0).pose.point({44.45, 3, 0.4}));
        QVERIFY2(red.red() > red.green() + 30, qPrintable(red.name()));
    }

    void aScreenshotShowsTheView() {
        Looking app;
        app.run("view.copyScreenshot");
        const QImage picture = QApplication::clipboard()->image();
        QCOMPARE(picture.size(), app.view->size());
        const QColor strip = picture.pixelColor(app.at(onA));
        QVERIFY(strip.red() > 2 * strip.blue());
    }
};

TRUNNION_SUITE(PictureTest);
#include "picture_test.moc"
