#include "core/catalog/item_facts.h"
#include "core/io/xrwise.h"
#include "core/model/scene_properties.h"
#include "core/operations/nodes.h"
#include "tests/benchmarks/measure.h"

using namespace trunnion;
using namespace trunnion::test;

class XrwiseBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void fiveThousandItems() {
        constexpr int count = 5000;
        std::vector<NewPart> items;
        for (int i = 0; i < count; ++i) {
            const ItemFacts& facts = sceneItems()[i % sceneItems().size()];
            const int row = i / 70;
            items.push_back({facts.type, facts.spawnPose(Vec2(i % 70, row) * 2000.0)});
            items.back().properties.set(property::size, Vec3(500 + i, 900, 700));
        }
        TestModel model;
        VERIFY_OK(model.perform(createParts(model.bench(), items)));
        std::string scene;
        report("Write 5,000 items for XRWise", cpuTime([&] { scene = writeXrwise(model.document, {}); }, 3), 1000);
        const Catalog fresh;
        report("Read them and lay them out",
               cpuTime([&] { QCOMPARE(readModel(scene, fresh).value().document->layout().size(), items.size()); }),
               1000);

        const PartDefinition& sphere = **fresh.find(factsOf(ItemKind::Sphere).type);
        const Milliseconds all = cpuTime([&] {
            for (int i = 0; i < count; ++i)
                QVERIFY(fresh.fitted(sphere, {.size = {300, 400, 1 + i}}).prototype == &sphere);
        });
        report("A new size of a squashed sphere", all.count() * 1000 / count, 100, "µs");
    }
};

TRUNNION_SUITE(XrwiseBenchmark);
#include "xrwise_benchmark.moc"
