#include "core/assembly/connections.h"
#include "core/assembly/gearing.h"
#include "core/assembly/heaps.h"
#include "core/assembly/overlap.h"
#include "tests/support/test_model.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

std::string part(const char* id, const char* type, const Vec3& at, const char* more = "") {
    return QString::asprintf(R"({"command": "create", "id": "%s", "type": "%s", "position": [%.9f, %.9f, %.9f]%s},)",
                             id, type, at.x, at.y, at.z, more)
        .toStdString();
}

std::string listOf(const std::string& commands) {
    return commands.substr(0, commands.size() - 1);
}

constexpr const char* loose = R"(, "joint": "hinge")";

} // namespace

class StructureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHeapJoinsNothing() {
        const auto boltThrough = [](std::size_t strips, const char* more) {
            std::string commands = part("bolt", "bolt.12.7", {0, 0, -3});
            for (std::size_t i = 0; i < strips; ++i)
                commands += part(("s" + std::to_string(i)).c_str(), "strip.5", Vec3(0), i < 3 ? more : "");
            return listOf(commands);
        };
        QCOMPARE(TestModel(boltThrough(mostPartsAtOnePoint, "")).structure().bodies.size(), 1U);

        const TestModel heap(boltThrough(60, R"(, "grounded": true)"));
        const Structure structure = heap.structure();
        QCOMPARE(structure.bodies.size(), 59U); // The bolt, the three that are grounded, and 57 more.
        QVERIFY(structure.joints.empty());
        QVERIFY(structure[structure.bodyOf(heap.part("s2"))].grounded);
        QVERIFY(pinsIn(heap.layout(), heap.part("s9")).empty());
    }

    void aBoltJoinsWhatLiesInItsGrip_data() {
        QTest::addColumn<QByteArray>("bolt");
        QTest::addColumn<double>("offset");
        QTest::addColumn<int>("bodies");
        QTest::addColumn<int>("joints");
        QTest::newRow("tight") << QByteArray() << 0.0 << 1 << 0;
        QTest::newRow("pivot") << QByteArray(loose) << 0.0 << 3 << 2;
        QTest::newRow("short grip") << QByteArray(R"(, "grip": 3)") << 0.0 << 2 << 0;
        QTest::newRow("nearly coaxial") << QByteArray() << 0.09 << 1 << 0;
        QTest::newRow("off its axis") << QByteArray() << 0.11 << 4 << 0;
        QTest::newRow("freed") << QByteArray(R"(, "override": "free")") << 0.0 << 3 << 0;
    }

    void aBoltJoinsWhatLiesInItsGrip() {
        QFETCH(QByteArray, bolt);
        QFETCH(double, offset);
        const TestModel model(listOf(part("top", "strip.3", {0, 0, 5}) + part("middle", "strip.3", {0, 0, 2}) +
                                     part("bottom", "strip.3", {0, 0, 0}) +
                                     part("bolt", "bolt.12", {0, offset, 0}, bolt)));
        const Structure structure = model.structure();
        QTEST(static_cast<int>(structure.bodies.size()), "bodies");
        QTEST(static_cast<int>(structure.joints.size()), "joints");
        for (const Joint& joint : structure.joints) {
            QCOMPARE(joint.kind, JointKind::Hinge);
            QCOMPARE(joint.first, structure.bodyOf(model.part("bottom")));
        }
    }

    void nutsAndWashersSeatThemselves() {
        const TestModel model(listOf(part("a", "strip.3", {0, 0, 0}) + part("b", "strip.3", {0, 0, 4}) +
                                     part("bolt", "bolt.12", {0, 0, 0}, loose)));
        QCOMPARE(model["bolt"].definition->fitting, (Fitting{.nutSeat = 4.83, .nuts = 2, .washers = {{0.83, 4}}}));
    }

    void aRodSlidesBetweenItsStops() {
        const std::string frame = part("a", "strip.3", {0, 0, 10}, R"(, "grounded": true)") +
                                  part("b", "strip.3", {0, 0, 30}, R"(, "grounded": true)") +
                                  part("rod", "rod.60", {0, 0, 0});
        const auto onlyJoint = [](const std::string& commands) {
            const Structure structure = TestModel(listOf(commands)).structure();
            return structure.joints.size() == 1 ? structure.joints.front() : throw std::runtime_error("not one joint");
        };
        QCOMPARE(onlyJoint(frame).kind, JointKind::Cylindrical);
        QCOMPARE(onlyJoint(frame).stops, (Span{-infinity, infinity}));

        const std::string below = part("low", "collar", {0, 0, 3.55});
        const Joint sliding = onlyJoint(frame + below + part("high", "collar", {0, 0, 35.83}));
        QCOMPARE(sliding.kind, JointKind::Cylindrical);
        COMPARE_NEAR(sliding.stops.from, -0.1, 1e-9);
        COMPARE_NEAR(sliding.stops.to, 5, 1e-9);
        QCOMPARE(onlyJoint(frame + below + part("high", "collar", {0, 0, 31.63})).kind, JointKind::Hinge);
    }

    void aLooseWheelIsHeldThroughItsNeighbours() {
        const TestModel model(listOf(part("rod", "rod.60", {0, 0, 0}) + part("low", "collar", {0, 0, 0}) +
                                     part("a", "collar", {0, 0, 6.45}, loose) +
                                     part("b", "collar", {0, 0, 12.9}, loose) + part("high", "collar", {0, 0, 19.35})));
        const Structure structure = model.structure();
        QCOMPARE(structure.joints.size(), 2U);
        QCOMPARE(structure.joints[1].kind, JointKind::Hinge);
        QCOMPARE(structure.joints[1].owner, model.part("b"));
        COMPARE_NEAR(structure.joints[1].stops.from, -0.2, 1e-9);
    }

    void gearsMeshAtTheRightDistance_data() {
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("z");
        QTest::addColumn<int>("meshes");
        QTest::newRow("two holes apart") << 25.4 << 0.0 << 1;
        QTest::newRow("a little tight") << 25.27 << 0.0 << 1;
        QTest::newRow("too tight") << 25.2 << 0.0 << 0;
        QTest::newRow("slack") << 25.98 << 0.0 << 1;
        QTest::newRow("too slack") << 26.05 << 0.0 << 0;
        QTest::newRow("faces apart") << 25.4 << 6.4 << 0;
        QTest::newRow("one axis") << 0.0 << 0.0 << 0;
    }

    void gearsMeshAtTheRightDistance() {
        QFETCH(double, x);
        QFETCH(double, z);
        const TestModel model(listOf(part("pinion", "gear.19", {0, 0, 0}) + part("wheel", "gear.57", {x, 0, z})));
        QTEST(static_cast<int>(model.structure().meshes.size()), "meshes");
    }

    void aToothGoesIntoAGap() {
        // Both have a tooth on +X. An odd wheel then has a gap on -X, facing the pinion; an even one has a tooth.
        const TestModel model(listOf(part("pinion", "gear.19", {0, 0, 0}) + part("odd", "gear.57", {25.4, 0, 0}) +
                                     part("even", "gear.38", {19.05, 0, 0})));
        COMPARE_NEAR(turnIntoPhase(model["odd"], model["pinion"]).value, 0, 1e-9);
        COMPARE_NEAR(std::abs(turnIntoPhase(model["even"], model["pinion"]).value), 180.0 / 38, 1e-9);
    }

    void touchingIsNotOverlapping() {
        const TestModel model(listOf(part("a", "strip.5", {0, 0, 0}) + part("on", "strip.5", {0, 0, 0.83}) +
                                     part("beside", "strip.5", {0, 12.7, 0}) + part("into", "strip.5", {0, 12, 0.5}) +
                                     part("inHole", "rod.30", {25.4, 0, -5}) +
                                     part("inMetal", "rod.30", {6.35, 0, -5}) +
                                     part("byTheEnd", "collar", {-8, -8, 0})));
        for (const char* apart : {"on", "beside", "inHole", "byTheEnd"})
            QVERIFY2(!overlap(model["a"], model[apart]), apart);
        for (const char* clashing : {"into", "inMetal"})
            QVERIFY2(overlap(model["a"], model[clashing]), clashing);
    }
};

TRUNNION_SUITE(StructureTest);
#include "structure_test.moc"
