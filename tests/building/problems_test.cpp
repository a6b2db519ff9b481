#include "core/model/node_properties.h"
#include "tests/building/workshop.h"

namespace trunnion::test {

class ProblemsTest : public QObject {
    Q_OBJECT

    /// Two grounded plates, with a rod through hole 0 of both.
    static void addBearings(Workshop& model) {
        for (const auto& [id, layer] : {std::pair("low", 20), std::pair("high", 50)}) {
            model.lay(id, "plate.5x3", {0, 0, layer});
            model.set(id, property::grounded, true);
        }
        model.lay("rod", "rod.60", {0, 0, 0});
    }

private Q_SLOTS:
    void onePartOrOneAssemblyIsSound() {
        Workshop model;
        QCOMPARE(model.problems(), "");
        model.lay("a", "strip.5", {0, 0, 0});
        QCOMPARE(model.problems(), "");
        model.lay("b", "strip.5", {0, 0, 1}, 90);
        QCOMPARE(model.problems(), "loose_part");
        model.bolt("bolt", {0, 0, 0});
        QCOMPARE(model.problems(), "");
    }

    void whatIsNotGroundedIsTheLooseOne() {
        Workshop model;
        model.lay("a", "strip.5", {0, 0, 0});
        model.lay("b", "strip.5", {0, 0, 1}, 90);
        model.bolt("bolt", {0, 0, 0});
        model.lay("apart", "strip.3", {9, 9, 0});
        QCOMPARE(findProblems(model.layout(), model.structure()).at(0).parts, PartIndices{model.part("apart")});
        model.set("apart", property::grounded, true);
        QCOMPARE(findProblems(model.layout(), model.structure()).at(0).parts.size(), 3U);
    }

    void anUnknownPartIsOnlyThat() {
        Workshop model;
        model.lay("a", "strip.5", {0, 0, 0});
        model.lay("odd", "flux-capacitor", {0, 0, 0});
        QCOMPARE(model.problems(), "unknown_part");
    }

    void aHeapIsOneOverlap() {
        Workshop model;
        NewPart strip{PartType("strip.5")};
        strip.properties.set(property::grounded, true);
        VERIFY_OK(model.perform(createParts(model.bench(), std::vector(500, strip))));
        const auto problems = findProblems(model.layout(), model.structure());
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].parts.size(), 500U);
        QCOMPARE(problems[0].message.english(),
                 "Strip, 5 holes overlaps Strip, 5 holes and 498 more parts. Move it clear.");
    }

    void aBoltMustCarryItsNuts() {
        Workshop model;
        model.lay("a", "strip.5", {0, 0, 0});
        model.lay("b", "strip.5", {0, 0, 1}, 90);
        model.lay("bolt", "bolt.4", {0, 0, 0});
        model.set("bolt", property::joint, Tightness::Hinge);
        QCOMPARE(model.problems(), ""); // With no grip, one nut is enough: 1.66 + 2 < 4.
        model.set("bolt", property::grip, 2 * sheet);
        QCOMPARE(model.problems(), "short_bolt");
        QVERIFY(findProblems(model.layout(), model.structure())[0].message.english().find("1.66 mm") !=
                std::string::npos);
        model.set("bolt", property::joint, Tightness::Fixed);
        QCOMPARE(model.problems(), "");
        model.lay("stub", "bolt.2.5", {2, 0, 0});
        QCOMPARE(model.problems(), "short_bolt");
    }

    void anAxleNeedsAStopEachWay() {
        Workshop model;
        addBearings(model);
        QCOMPARE(model.problems(), "sliding_axle");
        model.lay("over", "collar", {0, 0, 51});
        QCOMPARE(model.problems(), "sliding_axle");
        model.lay("under", "collar", {0, 0, 10});
        QCOMPARE(model.problems(), "");
        model.set("under", property::joint, Tightness::Hinge);
        QCOMPARE(model.problems(), "sliding_axle");
    }

    void gearsMustStandAtTheirDistance_data() {
        QTest::addColumn<double>("deviation");
        QTest::addColumn<QString>("problems");
        QTest::newRow("jammed") << -0.4 << "poor_mesh";
        QTest::newRow("exact") << 0.0 << "";
        QTest::newRow("easy") << 0.33 << "";
        QTest::newRow("slipping") << 0.5 << "poor_mesh";
        QTest::newRow("tips touch") << 0.9 << "poor_mesh";
        QTest::newRow("clear") << 3.0 << "";
    }
    void gearsMustStandAtTheirDistance() {
        QFETCH(double, deviation);
        Workshop model;
        model.lay("pinion", "gear.19", {0, 0, 0});
        model.lay("wheel", "gear.57", {2 + deviation / halfInch, 0, 0});
        QTEST(model.problems().remove("loose_part").trimmed(), "problems");
    }

    void aSearchCanBeStopped() {
        Workshop model;
        model.lay("a", "strip.5", {0, 0, 0});
        model.lay("b", "strip.5", {0, 0, 0});
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(findProblems(model.layout(), model.structure(), stop.get_token()).empty());
    }
};

TRUNNION_SUITE(ProblemsTest);

} // namespace trunnion::test

#include "problems_test.moc"
