#include "core/assembly/gearing.h"
#include "tests/benchmarks/measure.h"

namespace trunnion::test {

class GearingBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void deriveAHundredThousandPartsOfGearboxes() {
        const TestModel gearbox(loaded(sourcePath("resources/examples/gearbox.trunnion")));
        Layout layout;
        std::uint32_t copies = 0;
        for (std::uint32_t order = 0; layout.size() < 100000; ++copies)
            for (const PartIndex index : gearbox.layout().all()) {
                PlacedPart part = gearbox.layout()[index];
                const std::uint32_t row = copies / 40;
                part.moveTo(Pose{Vec3(copies % 40, row, 0) * 250.0} * part.pose);
                part.order = {{}, order++};
                layout.add(std::move(part));
            }
        layout.reindex();
        Structure structure;
        report("Structure of 100,000 parts of gearboxes", cpuTime([&] { structure = deriveStructure(layout); }), 1000);
        QCOMPARE(structure.meshes.size(), 6U * copies);
        QCOMPARE(structure.idleMeshes.size(), 2U * copies);
        report("Their near misses", cpuTime([&] { QVERIFY(nearMisses(layout, structure).empty()); }), 500);
    }
};

TRUNNION_SUITE(GearingBenchmark);

} // namespace trunnion::test

#include "gearing_benchmark.moc"
