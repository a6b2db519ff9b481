#include "app/workspace/editor_application.h"
#include "core/ldraw/library.h"
#include "core/operations/nodes.h"
#include "tests/benchmarks/measure.h"
#include "ui/viewport/viewport.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

using namespace trunnion;
using namespace trunnion::test;

/// The window on the shared stress model. The targets are a tenth of LeoCAD's times, and its memory.
class LdrawBenchmark : public QObject {
    Q_OBJECT

    struct Refining {
        Milliseconds total{0};
        Milliseconds longest{0};
    };

    static void dragRight(Viewport& view, QEvent::Type type, const QPointF& at) {
        QMouseEvent event(type, at, view.mapToGlobal(at), type == QEvent::MouseMove ? Qt::NoButton : Qt::RightButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::RightButton, {});
        QApplication::sendEvent(&view, &event);
        QApplication::sendPostedEvents();
    }

    /// What the window goes on to do by itself, until it has been idle for a while.
    static Refining untilIdle() {
        Refining work;
        for (int idle = 0; idle < 60; QThread::msleep(10)) {
            const Milliseconds turn = cpuTime([] { QApplication::processEvents(); });
            work = {work.total + turn, std::max(work.longest, turn)};
            idle = turn > Milliseconds(2) ? 0 : idle + 1;
        }
        return work;
    }

private Q_SLOTS:
    void window_data() {
        QTest::addColumn<int>("parts");
        QTest::addColumn<double>("frameTarget");
        QTest::addColumn<double>("memoryTarget");
        QTest::newRow("1,000") << 1'000 << 270.0 << 517.0;
        QTest::newRow("10,000") << 10'000 << 210.0 << 615.0;
        QTest::newRow("100,000") << 100'000 << 1430.0 << 718.0;
    }

    void window() {
        if (ranApart(*this))
            return;
        QFETCH(int, parts);
        QFETCH(double, frameTarget);
        QFETCH(double, memoryTarget);
        const QTemporaryDir folder;
        const QString file = folder.filePath("stress.ldr");
        if (!Renderer::create() ||
            QProcess::execute(sharedPath("ldraw/stress-model").c_str(), {QString::number(parts), file}) != 0)
            QSKIP("This needs a display, and the shared folder.");
        const QString size = QString(", %1 parts").arg(QTest::currentDataTag());
        Catalog catalog;
        catalog.useLibrary(std::make_shared<ldraw::Library>(ldraw::Library::Places{sharedPath("ldraw/library")}));
        Workspace app(catalog);
        Viewport& view = *app.window.findChild<Viewport*>();
        view.setFixedSize(1280, 800);
        app.window.show();
        untilIdle();
        report("opening to the first frame" + size, cpuTime([&] {
                   fileMenuOf(app).open(file);
                   view.repaint();
               }),
               5 * frameTarget);
        untilIdle();

        QPointF at(640, 400);
        dragRight(view, QEvent::MouseButtonPress, at);
        report("orbit frame" + size, cpuTime([&] { dragRight(view, QEvent::MouseMove, at += QPointF(4, 0)); }, 9),
               frameTarget);
        dragRight(view, QEvent::MouseButtonRelease, at);
        const Refining rest = untilIdle();
        report("refining at rest" + size, rest.total, 10 * frameTarget);
        report("its longest step" + size, rest.longest, 100);

        NodeIds all;
        for (const auto& [sequence, node] : app.document.environment().childrenOf({}))
            all.push_back(node->id);
        app.editor.perform(moveNodes(app.editor.bench(), all, {{8, 0, 0}}));
        untilIdle();
        report("undoing a move of everything, to the frame" + size, cpuTime([&] {
                   app.history.stack().undo();
                   view.repaint();
               }),
               frameTarget);
        report("all that follows it" + size, untilIdle().total, 10 * frameTarget);
        report("peak memory" + size, peakMegabytes(), memoryTarget, "MB");
    }
};

TRUNNION_SUITE(LdrawBenchmark);
#include "ldraw_benchmark.moc"
