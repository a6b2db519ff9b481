#include "app/workspace/workspace.h"
#include "core/editor/ghost_tools.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/suite.h"
#include "tests/support/test_model.h"
#include "ui/viewport/viewport.h"

using namespace trunnion;
using namespace trunnion::test;

/// Frames of the real window with a 1280 by 800 viewport, from the mouse event to the pixels on the screen.
class ViewportBenchmark : public QObject {
    Q_OBJECT

    static void frame(Viewport& view, QEvent::Type type, const QPointF& at, Qt::MouseButton button) {
        QMouseEvent event(type, at, view.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : button,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : button, {});
        QApplication::sendEvent(&view, &event);
        QApplication::sendPostedEvents();
    }

private Q_SLOTS:
    void starting() {
        report("starting a renderer", cpuTime([] {
                   Renderer::create().map([](const auto& renderer) { renderer->draw({}, Quality::Draft); });
               }),
               500);
    }

    void frames_data() {
        QTest::addColumn<int>("parts");
        QTest::addColumn<double>("orbitTarget");
        QTest::newRow("1,000") << 1'000 << 40.0;
        QTest::newRow("10,000") << 10'000 << 40.0;
        QTest::newRow("100,000") << 100'000 << 100.0;
    }

    void frames() {
        QFETCH(int, parts);
        QFETCH(double, orbitTarget);
        if (!Renderer::create())
            QSKIP("There is no display to draw on.");
        const QString size = QString(", %1 parts").arg(QTest::currentDataTag());
        Workspace app(catalog());
        app.editor.open(readModel(latticeFile(parts), catalog())->document->environment(), {});
        Viewport& view = *app.window.findChild<Viewport*>();
        view.setFixedSize(1280, 800);
        app.window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&app.window));
        // The panels first draw their own pictures.
        while (cpuTime([] { QTest::qWait(600); }) > Milliseconds(10))
            continue;

        QPointF at(640, 400);
        const auto orbit = [&] { frame(view, QEvent::MouseMove, at += QPointF(4, 0), Qt::RightButton); };
        const auto orbiting = [&] {
            frame(view, QEvent::MouseButtonPress, at = {640, 400}, Qt::RightButton);
            const Milliseconds time = cpuTime(orbit, 15);
            frame(view, QEvent::MouseButtonRelease, at, Qt::RightButton);
            QTest::qWait(500);
            return time;
        };
        const auto ghosting = [&] {
            app.editor.setTool(*placingTool(app.editor, PartType("strip.7")));
            at = {500, 380};
            const Milliseconds time =
                cpuTime([&] { frame(view, QEvent::MouseMove, at += QPointF(7, 1), Qt::NoButton); }, 41);
            app.editor.setTool(nullptr);
            return time;
        };
        report("orbit frame" + size, orbiting(), orbitTarget);
        frame(view, QEvent::MouseButtonPress, at, Qt::RightButton);
        orbit();
        frame(view, QEvent::MouseButtonRelease, at, Qt::RightButton);
        report("the fine frame at rest" + size, cpuTime([] { QTest::qWait(400); }), 100);
        report("ghost frame" + size, ghosting(), 8);
        app.editor.reveal(app.document.layout()[*app.document.findPart("s0")].bounds.grown(60));
        report("orbit frame, close up" + size, orbiting(), orbitTarget);
        report("ghost frame, close up" + size, ghosting(), 8);
        QTest::qWait(500);
        QEventLoop idle;
        QTimer::singleShot(1000, &idle, &QEventLoop::quit);
        report("an idle second" + size, cpuTime([&] { idle.exec(); }), 5);
        report("peak memory" + size, peakMegabytes(), 500, "MB");
    }
};

TRUNNION_SUITE(ViewportBenchmark);
#include "viewport_benchmark.moc"
