#include "app/workspace/workspace.h"
#include "core/editor/ghost_tools.h"
#include "core/operations/nodes.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/measure.h"
#include "tests/support/suite.h"
#include "tests/support/test_model.h"
#include "ui/viewport/viewport.h"

#include <QThread>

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

    /// Hands back the viewport once the panels have drawn their own pictures.
    static Viewport& shown(Workspace& app) {
        Viewport& view = *app.window.findChild<Viewport*>();
        view.setFixedSize(1280, 800);
        app.window.show();
        while (cpuTime([] { QTest::qWait(600); }) > Milliseconds(10))
            continue;
        return view;
    }

    static Milliseconds orbiting(Viewport& view) {
        QPointF at(640, 400);
        frame(view, QEvent::MouseButtonPress, at, Qt::RightButton);
        const Milliseconds time =
            cpuTime([&] { frame(view, QEvent::MouseMove, at += QPointF(4, 0), Qt::RightButton); }, 15);
        frame(view, QEvent::MouseButtonRelease, at, Qt::RightButton);
        return time;
    }

    /// The longest that the window goes without answering, while the view comes to rest.
    static Milliseconds longestTurn() {
        Milliseconds longest{0};
        for (const QDeadlineTimer end(700); !end.hasExpired(); QThread::msleep(5))
            longest = std::max(longest, cpuTime([] { QApplication::processEvents(); }));
        return longest;
    }

private Q_SLOTS:
    void starting() {
        if (ranApart(*this))
            return;
        report("starting a renderer", cpuTime([] {
                   Renderer::create().map([](const auto& renderer) { renderer->draw({}, Quality::Draft); });
               }),
               500);
    }

    void scene() {
        if (!Renderer::create())
            QSKIP("There is no display to draw on.");
        const std::string file = sceneFile(5000);
        Workspace app(catalog());
        Viewport& view = shown(app);
        report("opening to the first frame, 5,000 items", cpuTime([&] {
                   app.editor.open(readModel(file, catalog())->document->environment(), {});
                   view.repaint();
               }),
               1000);
        QTest::qWait(1000);
        report("orbit frame, 5,000 items", orbiting(view), 40);
        report("the longest step of the fine frame, 5,000 items", longestTurn(), 100);
        app.editor.reveal({Vec3(-4000), Vec3(4000)});
        report("orbit frame, close up, 5,000 items", orbiting(view), 40);
        report("the longest step of the fine frame, close up, 5,000 items", longestTurn(), 100);
        app.editor.perform(deleteNodes(app.editor.bench(), {NodeId("l1")}));
        report("a frame with one light fewer, 5,000 items", longestTurn(), 100);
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
        Viewport& view = shown(app);
        const auto ghosting = [&] {
            app.editor.setTool(*placingTool(app.editor, PartType("strip.7")));
            QPointF at(500, 380);
            const Milliseconds time =
                cpuTime([&] { frame(view, QEvent::MouseMove, at += QPointF(7, 1), Qt::NoButton); }, 41);
            app.editor.setTool(nullptr);
            return time;
        };
        report("orbit frame" + size, orbiting(view), orbitTarget);
        report("the longest step of the fine frame" + size, longestTurn(), 100);
        report("ghost frame" + size, ghosting(), 8);
        app.editor.reveal(app.document.layout()[*app.document.findPart("s0")].bounds.grown(60));
        report("orbit frame, close up" + size, orbiting(view), orbitTarget);
        QTest::qWait(500);
        report("ghost frame, close up" + size, ghosting(), 8);
        QTest::qWait(500);
        QEventLoop idle;
        QTimer::singleShot(1000, &idle, &QEventLoop::quit);
        report("an idle second" + size, cpuTime([&] { idle.exec(); }), 5);
    }
};

TRUNNION_SUITE(ViewportBenchmark);
#include "viewport_benchmark.moc"
