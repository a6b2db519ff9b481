#include "core/gear_finder/search.h"
#include "core/operations/copies.h"
#include "core/operations/fastening.h"
#include "core/operations/toggles.h"
#include "tests/benchmarks/measure.h"
#include "ui/explaining/study.h"

namespace trunnion::test {

class ExplainingBenchmark : public QObject {
    Q_OBJECT

    /// All that the panel does after an edit, from copying the layout on.
    static void reportStudy(const QString& what, const TestModel& model, std::size_t locks) {
        QCOMPARE(Study(model.layout()).locks.size(), locks);
        report(QString("Freedoms and locks: %1, %2 parts").arg(what).arg(model.layout().size()),
               cpuTime([&] { const Study study(model.layout()); }, 5), 50);
    }

    static void repeatToTwoThousandParts(TestModel& model) {
        NodeIds ids;
        for (const auto& [sequence, node] : model.document.environment().childrenOf({}))
            if (node->isPlaced() || node->kind == NodeKind::Group)
                ids.push_back(node->id);
        const Vec3 step(0, model.layout().bounds().size().y + 100, 0);
        for (double copy = 1; model.layout().size() < 2000; ++copy)
            VERIFY_OK(model.perform(duplicateNodes(model.bench(), ids, {step * copy})));
    }

private Q_SLOTS:
    void freedomsAndLocks_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("pivot");
        QTest::newRow("walkers") << "resources/examples/four-legs.trunnion"
                                 << "left-rear-knee";
        QTest::newRow("Jansen legs") << "tests/simulation/mechanisms/jansen-12.trunnion"
                                     << "";
        QTest::newRow("pinned trusses") << "tests/simulation/mechanisms/pinned-truss.trunnion"
                                        << "";
        QTest::newRow("gear trains") << "tests/simulation/mechanisms/gear-train.trunnion"
                                     << "";
        QTest::newRow("towers") << "resources/examples/tower.trunnion"
                                << "";
    }
    void freedomsAndLocks() {
        QFETCH(QString, file);
        QFETCH(QString, pivot);
        TestModel model(loaded(sourcePath(file.toStdString())));
        repeatToTwoThousandParts(model);
        reportStudy(QTest::currentDataTag(), model, 0);
        if (pivot.isEmpty())
            return;
        VERIFY_OK(model.perform(toggleJoints(model.bench(), {NodeId(pivot.toStdString())})));
        reportStudy(QString(QTest::currentDataTag()) + " with a tightened pivot", model, 1);
    }

    /// One long mechanism, with a loop at every step, is the hardest on the elimination.
    void lazyTongs() {
        constexpr int crossings = 400;
        const Vec2 half = Vec2(0.6, 0.8) * 2.0 * halfInch;
        std::vector<NewPart> parts;
        for (int i = 0; i < crossings; ++i) {
            const Vec2 centre(2 * half.x * i, 0);
            for (const double side : {1, -1}) {
                const Vec2 arm(half.x, side * half.y);
                parts.push_back({PartType("strip.5"), {{centre - arm, side}, frameFrom(zAxis, {arm, 0})}});
                parts.push_back(boltFor(PartSystem::Classic, {{centre + arm, -1}}, {0, 3}, Tightness::Hinge));
            }
            parts.push_back(boltFor(PartSystem::Classic, {{centre, -1}}, {0, 3}, Tightness::Hinge));
        }
        parts.front().properties.set(property::grounded, true);
        TestModel model;
        VERIFY_OK(model.perform(createParts(model.bench(), std::move(parts))));
        QCOMPARE(Study(model.layout()).freedoms.size(), 1U);
        reportStudy("lazy tongs", model, 0);
        VERIFY_OK(model.perform(toggleJoints(model.bench(), {model.layout()[PartIndex(1004)].node->id})));
        reportStudy("lazy tongs with a tightened pivot", model, 1);
    }

    void gearSearch() {
        for (const gear_finder::Kit& kit : gear_finder::kits())
            for (const int stages : {4, gear_finder::mostStages}) {
                Milliseconds slowest{};
                for (const double ratio : {1.0, 12.0, 365.2422, 1.0 / 60})
                    slowest = std::max(slowest, cpuTime([&] { findTrains(gearSetOf(catalog(), kit), ratio, stages); }));
                report(
                    QString("Gear search: %1, %2 stages").arg(std::string(factsOf(kit.system).key).c_str()).arg(stages),
                    slowest, 1000);
            }
    }
};

TRUNNION_SUITE(ExplainingBenchmark);

} // namespace trunnion::test

#include "explaining_benchmark.moc"
