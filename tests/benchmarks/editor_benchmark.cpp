#include "app/workspace/editor_application.h"
#include "core/operations/nodes.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/measure.h"
#include "ui/files/storage.h"
#include "ui/settings/theme.h"

#include <QLineEdit>
#include <QTemporaryDir>

#include <malloc.h>

namespace trunnion::test {

/// Through the real window, with its journal and every panel following.
class EditorBenchmark : public QObject {
    Q_OBJECT

    struct Cost {
        Milliseconds work;
        Milliseconds redraw;
    };

    /// Lets the finer frame, and the searches that wait for a pause, come and go.
    static void settle() {
        for (const QDeadlineTimer limit(60'000);
             cpuTime([] { QTest::qWait(400); }) > Milliseconds(4) && !limit.hasExpired();)
            continue;
    }

    /// Medians, from the start of `work` until the window has drawn its result.
    Cost costOf(const std::function<void()>& work, int repeats = 1) {
        settle();
        std::vector<Milliseconds> works;
        std::vector<Milliseconds> redraws;
        for (int i = 0; i < repeats; ++i) {
            redraw_.reset();
            const Milliseconds whole = cpuTime([&] {
                work();
                redraw_.reset();
                for (const QDeadlineTimer limit(5000); !redraw_ && !limit.hasExpired();)
                    QTest::qWait(1);
            });
            redraws.push_back(redraw_.value());
            works.push_back(whole - redraws.back());
        }
        std::ranges::sort(works);
        std::ranges::sort(redraws);
        return {works[repeats / 2], redraws[repeats / 2]};
    }

    bool eventFilter(QObject* viewport, QEvent* event) override {
        if (event->type() == QEvent::Paint)
            redraw_ = cpuTime([&] { viewport->event(event); });
        return event->type() == QEvent::Paint;
    }

    std::optional<Milliseconds> redraw_;

private Q_SLOTS:
    void hundredThousandParts() {
        if (ranApart(*this))
            return;
        const QTemporaryDir folder;
        const QString path = folder.filePath("lattice.trunnion");
        VERIFY_OK(writeAtomically(path, {latticeFile(100'000)}));
        malloc_trim(0);
        applyTheme(Theme::Dark);
        Workspace workspace(catalog());
        Editor& editor = workspace.editor;
        const auto run = [&](const char* id) { return [&, id] { workspace.window.registry().find(id)->trigger(); }; };
        workspace.window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&workspace.window));
        workspace.window.findChild<QWidget*>("viewport")->installEventFilter(this);

        const Cost opening = costOf([&] { VERIFY_OK(fileOf(workspace).open(path)); });
        report("Open 100,000 parts, to the first frame", opening.work + opening.redraw, 2000);
        const auto measure = [&](const char* what, const std::function<void()>& work, int repeats, double target) {
            const Cost cost = costOf(work, repeats);
            report(QString("%1 (and %2 ms to redraw)").arg(what).arg(cost.redraw.count(), 0, 'f', 0), cost.work,
                   target);
        };
        double height = 0;
        const auto place = [&] {
            editor.perform(createParts(editor.bench(), {{PartType("strip.11"), {{-200, 0, height += 20}}}}));
        };
        const auto remove = [&, number = 0]() mutable {
            editor.select(Selection({NodeId("s" + std::to_string(20'000 + ++number))}));
            run("edit.delete")();
        };
        measure("Place one part", place, 9, 16);
        measure("Select and delete one part", remove, 9, 16);
        measure("Undo one part", run("edit.undo"), 9, 16);
        measure("Select all", run("select.all"), 1, 500);
        measure("Move all", run("edit.nudgeUp"), 1, 500);
        measure("Undo moving all", run("edit.undo"), 1, 500);
        report("Peak memory", peakMegabytes(), 500, "MB");
        auto* filter = workspace.window.findChild<QLineEdit*>("outlinerFilter");
        report("Filter the outliner", cpuTime([&] { filter->setText("gear"); }), 100);
    }
};

TRUNNION_SUITE(EditorBenchmark);

} // namespace trunnion::test

#include "editor_benchmark.moc"
