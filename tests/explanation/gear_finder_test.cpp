#include "core/explanation/ratio.h"
#include "core/gear_finder/placing.h"
#include "core/lots/stock.h"
#include "core/model/node_properties.h"
#include "core/simulation/simulation.h"
#include "tests/explanation/subject.h"

namespace trunnion::test {

using namespace gear_finder;

class GearFinderTest : public QObject {
    Q_OBJECT

    /// The least error of any sequence of so many pairs whose wheels clear the next rod either way.
    static double leastErrorOf(const GearSet& gears, double wanted, int stages, std::vector<GearPair> sofar = {}) {
        const Millimetres pitch = factsOf(gears.kit->system).pitch;
        const auto clears = [&](std::size_t size, const GearPair& pair) {
            return gears.sizes[size].tipRadius + gears.rodRadius + 0.3 < glm::length(Vec2(pair.offset)) * pitch;
        };
        double least = infinity;
        for (const GearPair& pair : gears.pairs) {
            if (!sofar.empty() && !(clears(sofar.back().driven, pair) && clears(pair.driver, sofar.back())))
                continue;
            const double rest = wanted * gears.sizes[pair.driver].teeth / gears.sizes[pair.driven].teeth;
            least = std::min(least, std::abs(1 / rest - 1));
            if (stages > 1)
                least = std::min(least, leastErrorOf(gears, rest, stages - 1, {pair}));
        }
        return least;
    }

    static PartIndex named(const Subject& model, const std::string& name) {
        const PartIndices parts = model.layout().all();
        return *std::ranges::find(parts, name,
                                  [&](PartIndex part) { return model.layout()[part].node->get(property::name); });
    }

private Q_SLOTS:
    void ratiosAreReadAsPeopleWriteThem() {
        QCOMPARE(parseRatio("12,5").value(), 12.5);
        QCOMPARE(parseRatio("365.2422").value(), 365.2422);
        QCOMPARE(parseRatio("1/60").value(), 1.0 / 60);
        QCOMPARE(parseRatio(" 57 : 19 ").value(), 3.0);
        for (const char* text : {"", "twelve", "0", "-3", "1/0", "3:", "1e400", "99999999999999"})
            QVERIFY2(!parseRatio(text), text);
    }

    void theClassicPairsAreThePublishedOnes() {
        const GearSet gears = gearSetOf(catalog(), kits().front());
        QStringList pairs;
        for (const auto& [driver, driven, offset] : gears.pairs)
            pairs << QString::asprintf("%d:%d at %d,%d", gears.sizes[driver].teeth, gears.sizes[driven].teeth, offset.x,
                                       offset.y);
        for (const char* pair : {"19:19 at 1,0", "13:25 at 1,0", "15:38 at 1,1", "38:38 at 2,0", "25:50 at 2,0",
                                 "19:57 at 2,0", "15:60 at 2,0", "19:95 at 3,0", "133:19 at 4,0"})
            QVERIFY2(pairs.contains(pair), pair);
        QVERIFY(pairs.filter("11:25").isEmpty());
    }

    void twelveIsExactInTwoStages() {
        const FoundTrain best = findTrains(gearSetOf(catalog(), kits().front()), 12, 4).at(0);
        QCOMPARE(best.ratio.text(), "12");
        QCOMPARE(best.error, 0.0);
        QCOMPARE(best.stages.size(), 2U);
    }

    void noSequenceDoesBetter() {
        std::mt19937 random(11);
        for (const Kit& kit : kits()) {
            const GearSet gears = gearSetOf(catalog(), kit);
            for (const double wanted :
                 {365.2422, 1.0 / 60, pi, 1 + random() % 9000 / 100.0, 1 / (1 + random() % 999 / 70.0)})
                for (int stages = 1; stages <= 3; ++stages)
                    COMPARE_NEAR(std::abs(findTrains(gears, wanted, stages).at(0).error),
                                 leastErrorOf(gears, wanted, stages), 1e-12);
        }
        const GearSet classic = gearSetOf(catalog(), kits().front());
        COMPARE_NEAR(std::abs(findTrains(classic, 365.2422, 4).at(0).error), leastErrorOf(classic, 365.2422, 4), 1e-12);
    }

    void itKeepsToTheGearsThatAreOwned() {
        Stock stock;
        QVERIFY(findTrains(gearSetOf(catalog(), kits().front(), &stock), 9, 4).empty());
        stock.set({.type = PartType("gear.19"), .quantity = 1});
        stock.set({.type = PartType("gear.57"), .quantity = 2});
        QCOMPARE(findTrains(gearSetOf(catalog(), kits().front(), &stock), 9, 4).at(0).ratio.text(), "3");
        stock.set({.type = PartType("wide-pinion.19x12.7"), .quantity = 1});
        const FoundTrain best = findTrains(gearSetOf(catalog(), kits().front(), &stock), 9, 4).at(0);
        QCOMPARE(best.ratio.text(), "9");
        QCOMPARE(best.stages.at(1).driver->type.text(), "wide-pinion.19x12.7");
    }

    void everyPlacedTrainIsSoundAndRuns_data() {
        QTest::addColumn<int>("kit");
        QTest::addColumn<double>("wanted");
        for (int kit = 0; std::cmp_less(kit, kits().size()); ++kit)
            for (const double wanted : {12.0, 365.2422, 1.0 / 7, 1.23})
                QTest::addRow("%s %g", std::string(factsOf(kits()[kit].system).key).c_str(), wanted) << kit << wanted;
    }
    void everyPlacedTrainIsSoundAndRuns() {
        QFETCH(int, kit);
        QFETCH(double, wanted);
        for (const FoundTrain& train : findTrains(gearSetOf(catalog(), kits()[kit]), wanted, 5, 2)) {
            Subject model;
            VERIFY_OK(model.perform(placeTrain(model.bench(), kits()[kit], train, "Train")));
            QCOMPARE(model.problems(), "");
            const explanation::Analysis& analysis = model.analysis();
            QCOMPARE(findFreedoms(analysis).size(), 1U);
            const Fraction gain{(train.reverses() ? -1 : 1) * train.ratio.denominator, train.ratio.numerator};
            QCOMPARE(ratioBetween(analysis, named(model, "Input"), named(model, "Output")).gain.exact->text(),
                     gain.text());
            Simulation run(model.layout(), analysis.structure, {});
            run.advanceTo(Seconds(1));
            COMPARE_NEAR(run.read(named(model, "Output")).rpm.value / 60 / gain.value(), 1, 1e-6);
        }
    }

    void aTrainGoesBesideTheModelInOneStep() {
        Subject model(Subject::example("lambda-linkage"));
        const std::string before = model.saved();
        const FoundTrain train = findTrains(gearSetOf(catalog(), kits().front()), 60, 3).at(0);
        VERIFY_OK(model.perform(placeTrain(model.bench(), kits().front(), train, "Train")));
        QCOMPARE(model.problems(), "");
        model.undo();
        QCOMPARE(model.saved(), before);
    }
};

TRUNNION_SUITE(GearFinderTest);

} // namespace trunnion::test

#include "gear_finder_test.moc"
