#include "app/workspace/workspace.h"
#include "core/assembly/problems.h"
#include "core/lots/list_files.h"
#include "core/operations/nodes.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/measure.h"
#include "ui/building/operation_dialog.h"
#include "ui/building/problems_panel.h"

namespace trunnion::test {

class BuildingBenchmark : public QObject {
    Q_OBJECT

    /// The CPU time until the window has followed an action, but for the search for problems, which runs behind it.
    static Milliseconds costOf(const std::function<void()>& action) {
        return cpuTime([&] {
            action();
            QTest::qWait(100);
        });
    }

    static void show(Workspace& workspace) {
        workspace.window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&workspace.window));
        QTRY_VERIFY_WITH_TIMEOUT(workspace.window.findChild<ProblemsPanel*>()->problems().isCurrent(), 60'000);
        while (cpuTime([] { QTest::qWait(100); }) > Milliseconds(3))
            continue;
    }

    static void reportRedraw(Workspace& workspace) {
        show(workspace);
        report("  of which one redraw", costOf([&] { workspace.window.registry().find("view.grid")->trigger(); }), 100);
    }

    static Milliseconds searchTime(const Layout& layout) {
        const Structure structure = deriveStructure(layout);
        return cpuTime([&] { findProblems(layout, structure); }, 3);
    }

private Q_SLOTS:
    void fillingAThousandHoles() {
        Workspace workspace(catalog());
        std::vector<NewPart> parts;
        for (int pair = 0; pair < 40; ++pair)
            for (const Millimetres z : {10.0, 10.83})
                parts.push_back({PartType("strip.25"), {{0, pair * 2 * halfInch, z}}});
        workspace.editor.perform(createParts(workspace.editor.bench(), parts));
        show(workspace);
        report("Fill 1,000 holes", costOf([&] { workspace.window.registry().find("build.fill")->trigger(); }), 300);
        QCOMPARE(workspace.editor.layout().size(), 1080U);
        reportRedraw(workspace);
    }

    void mirroringFiveThousandParts() {
        Workspace workspace(catalog());
        workspace.editor.open(readModel(latticeFile(5000), catalog())->document->environment(), {});
        workspace.window.registry().find("select.all")->trigger();
        workspace.window.registry().find("build.mirror")->trigger();
        show(workspace);
        report("Mirror 5,000 parts", costOf([&] { workspace.window.findChild<OperationDialog*>()->accept(); }), 300);
        QCOMPARE(workspace.editor.layout().size(), 10000U);
        reportRedraw(workspace);
    }

    void searchingForProblems() {
        const Milliseconds small = searchTime(readModel(latticeFile(10'000), catalog())->document->layout());
        const Milliseconds large = searchTime(readModel(latticeFile(100'000), catalog())->document->layout());
        report("Search 100,000 parts for problems", large, 1000);
        report("  over 10,000", large / small, 12, "x");
        for (const char* type : {"strip.11", "bolt.12.7", "gear.57"}) {
            TestModel heap;
            heap.editor.perform(createParts(heap.bench(), std::vector(5000, NewPart{PartType(type)})));
            report(QString("Search a heap of 5,000 %1").arg(type), searchTime(heap.layout()), 50);
        }
    }

    void listingAHundredThousandParts() {
        const TestModel model(*readModel(latticeFile(100'000), catalog()));
        QCOMPARE(model.layout().size(), 100'000U);
        report("Parts list of 100,000 parts, as CSV", cpuTime([&] { billAsCsv(billOf(model.document, {})); }, 5), 100);
    }
};

TRUNNION_SUITE(BuildingBenchmark);

} // namespace trunnion::test

#include "building_benchmark.moc"
