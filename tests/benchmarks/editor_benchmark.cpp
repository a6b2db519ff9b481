#include "app/workspace/editor_application.h"
#include "core/operations/nodes.h"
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

    /// Until the window has nothing left to do.
    static void settle() {
        while (cpuTime([] { QTest::qWait(60); }) > Milliseconds(2))
            continue;
    }

    static Milliseconds costOf(const std::function<void()>& work, int repeats = 1) {
        return cpuTime(
            [&] {
                work();
                settle();
            },
            repeats);
    }

private Q_SLOTS:
    void hundredThousandParts() {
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
        settle();

        report("Open 100,000 parts, to the first frame", costOf([&] { VERIFY_OK(fileOf(workspace).open(path)); }),
               2000);
        const Milliseconds redraw = costOf(run("view.grid"), 6);
        report("One redraw, which the figures below leave out", redraw, 100);
        const auto measure = [&](const char* what, const std::function<void()>& work, int repeats, double target) {
            report(what, costOf(work, repeats) - redraw, target);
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
        report("Filter the outliner",
               costOf([&] { workspace.window.findChild<QLineEdit*>("outlinerFilter")->setText("gear"); }), 100);
        report("Save, on another thread", costOf(run("file.save")), 2000);
    }
};

TRUNNION_SUITE(EditorBenchmark);

} // namespace trunnion::test

#include "editor_benchmark.moc"
