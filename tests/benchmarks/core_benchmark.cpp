#include "app/cli/commands.h"
#include "core/operations/nodes.h"
#include "tests/benchmarks/measure.h"

#include <QTemporaryDir>

#include <fstream>
#include <sstream>

using namespace trunnion;
using namespace trunnion::test;

/// The command line on big models, and the steps that its time and the window's are made of.
class CoreBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void commandLine() {
        const QTemporaryDir folder;
        const std::filesystem::path file = QDir(folder.path()).filesystemPath() / "lattice.trunnion";
        std::map<int, std::array<Milliseconds, 2>> times;
        for (const int parts : {10000, 100000}) {
            std::ofstream(file) << latticeFile(parts);
            std::ostringstream out;
            times[parts] = {cpuTime([&] { VERIFY_OK(describeModel(catalog(), file, Listing::Json, out)); }, 3),
                            cpuTime(
                                [&] {
                                    VERIFY_OK(convertModel(catalog(), {file, file}));
                                },
                                3)};
        }
        for (const auto& [column, name] : {std::pair{0, "info"}, std::pair{1, "convert"}}) {
            report(QString("%1, 100,000 parts").arg(name), times[100000][column], 3000);
            report(QString("%1, 100,000 parts over 10,000").arg(name), times[100000][column] / times[10000][column], 12,
                   "x");
        }
    }

    void steps() {
        const std::string text = latticeFile(100000);
        Result<LoadedModel> loaded;
        report("read 100,000 parts", cpuTime([&] { loaded = readModel(text, catalog()); }), 1000);
        report("lay them out", cpuTime([&] { QCOMPARE(loaded->document->layout().size(), 100000U); }), 500);
        TestModel model(*loaded);
        model.editor.selectParts(model.layout().all());
        report("derive their structure", cpuTime([&] { QVERIFY(!model.structure().bodies.empty()); }), 500);
        Result<Edit> edit;
        report("plan to move them all",
               cpuTime([&] { edit = moveNodes(model.bench(), model.editor.selection().ids(), {xAxis}); }), 100);
        report("apply that", cpuTime([&] { model.editor.perform(std::move(edit)); }), 100);
        report("lay them out again", cpuTime([&] { QCOMPARE(model.layout().size(), 100000U); }), 200);
        report("write them", cpuTime([&] { QVERIFY(!model.saved().empty()); }), 200);
    }
};

TRUNNION_SUITE(CoreBenchmark);
#include "core_benchmark.moc"
