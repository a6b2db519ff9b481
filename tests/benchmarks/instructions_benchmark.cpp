#include "core/lots/list_files.h"
#include "core/steps/explosion.h"
#include "core/steps/order.h"
#include "tests/benchmarks/measure.h"
#include "ui/instructions/booklet.h"

#include <QTemporaryDir>

namespace trunnion::test {

class InstructionsBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void partsListOfAHundredThousand() {
        const TestModel model(*readModel(latticeFile(100'000), catalog()));
        QCOMPARE(model.layout().size(), 100'000U);
        report("Parts list of 100,000 parts, as CSV", cpuTime([&] { billAsCsv(billOf(model.document, {})); }, 5), 100);
    }

    void instructionsForFiveHundred() {
        TestModel model(*readModel(latticeFile(500), catalog()));
        const QTemporaryDir folder;
        ExportJob job{.document = model.document, .source = "lattice"};
        report("Instructions for 500 parts", cpuTime([&] {
                   VERIFY_OK(runExport({.write = exportBooklet}, job, folder.filePath("lattice.pdf").toStdString()));
               }),
               20'000);
    }

    void orderingAndExplodingTheMostParts() {
        const TestModel model(*readModel(latticeFile(steps::mostParts), catalog()));
        report("Order 20,000 parts",
               cpuTime([&] { VERIFY_OK(steps::automaticOrder(model.document, {}, [](double) { return true; })); }),
               5000);
        report("Explode them",
               cpuTime([&] { QVERIFY(!Explosion(model.layout(), model.layout().all()).at(1).empty()); }), 1000);
    }
};

TRUNNION_SUITE(InstructionsBenchmark);

} // namespace trunnion::test

#include "instructions_benchmark.moc"
