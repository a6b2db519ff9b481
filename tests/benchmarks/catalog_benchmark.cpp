#include "app/workspace/workspace.h"
#include "core/catalog/search.h"
#include "tests/benchmarks/measure.h"

using namespace trunnion;
using namespace trunnion::test;

class CatalogBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readyToWork() {
        if (ranApart(*this))
            return;
        std::optional<Catalog> parts;
        std::optional<Workspace> workspace;
        report("Read the catalogue", cpuTime([&] { parts.emplace(); }), 100);
        report("Open a window and draw it", cpuTime([&] {
                   workspace.emplace(*parts).window.show();
                   QVERIFY(QTest::qWaitForWindowExposed(&workspace->window));
                   workspace->window.repaint();
               }),
               900);
        const QAbstractItemModel* tiles = workspace->window.findChild<QAbstractItemView*>("palette.tiles")->model();
        const auto pictured = [&] { return !tiles->index(17, 0).data(Qt::DecorationRole).value<QPixmap>().isNull(); };
        report("Then its first 18 thumbnails", cpuTime([&] { QVERIFY(QTest::qWaitFor(pictured)); }), 1000);
    }

    void wholeCatalogue() {
        const Catalog parts;
        const auto make = [&](const PartType& type) { QVERIFY(!(*parts.find(type))->mesh().triangles.empty()); };
        for (const char* type : {"plate.21x3", "angle-girder.49", "plate.50x50"})
            report(QString("Make %1 with its mesh").arg(type), cpuTime([&] { make(PartType(type)); }), 100);
        report("Make every listed part with its mesh", cpuTime([&] {
                   for (const CatalogEntry& entry : parts.entries())
                       make(entry.type);
               }),
               1000);
        report("Search", cpuTime([&] { searchParts(parts, "angle gird", PartSystem::Classic, &Text::english); }, 5),
               16);
    }
};

TRUNNION_SUITE(CatalogBenchmark);
#include "catalog_benchmark.moc"
