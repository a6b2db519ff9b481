#include "app/workspace/exporters.h"
#include "tests/benchmarks/measure.h"

#include <QTemporaryDir>

using namespace trunnion;
using namespace trunnion::test;

/// From an open document to the file on the disk.
class ExportBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void meshes_data() {
        QTest::addColumn<int>("parts");
        QTest::addColumn<double>("target");
        QTest::newRow("glb") << 100000 << 3000.0;
        QTest::newRow("3mf") << 100000 << 3000.0;
        QTest::newRow("obj") << 10000 << 3900.0;
        QTest::newRow("stl") << 10000 << 3900.0;
    }

    void meshes() {
        QFETCH(int, parts);
        QFETCH(double, target);
        const LoadedModel model = readModel(latticeFile(parts), catalog()).value();
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath(QString("model.") + QTest::currentDataTag()).toStdString();
        ExportJob job{*model.document};
        report(QString("%1 of %2 parts").arg(QTest::currentDataTag()).arg(parts),
               cpuTime([&] { VERIFY_OK(runExport(*exporterFor(file), job, file)); }), target);
    }
};

TRUNNION_SUITE(ExportBenchmark);
#include "export_benchmark.moc"
