#include "core/simulation/simulation.h"
#include "core/walking/visitor.h"
#include "tests/terrain/grounds.h"

namespace trunnion::test {
namespace {

/// The example car, facing -Y at a point of a map.
struct CarOnMap : TestModel {
    explicit CarOnMap(const Terrain& terrain, const Vec2& point = {0, 0}, const SceneRules& rules = {})
        : TestModel(loaded(sourcePath("resources/examples/car.trunnion"))) {
        editor.perform(sceneOf(editor, terrain, rules));
        editor.perform(putModelOn(bench(), terrain, point));
    }

    [[nodiscard]] Vec3 travelIn(Seconds time) const {
        Simulation run(layout(), structure(), {.land = world.land()});
        run.advanceTo(time);
        return run.read(part("chassis")).pose.position - (*this)["chassis"].pose.position;
    }

    World world{document.environment()};
};

/// Tiles of 50 mm that rise to each side of the line x = 0.
Terrain furrow(double rise) {
    Terrain terrain({.id = NodeId("map"),
                     .size = 17,
                     .tileSize = 50,
                     .heightStep = 0.02,
                     .biomes = {{.id = "test", .name = "Test"}}});
    forEachInSquare(17, [&](const TileAt& at) {
        terrain.edit(at).ground = terrain.levelOf(std::abs(terrain.map().toWorld(at).x) * rise);
    });
    return terrain;
}

} // namespace

class LandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void carClimbsOnlyBelowItsFrictionAngle_data() {
        QTest::addColumn<double>("grip");
        QTest::addColumn<double>("slope");
        QTest::addColumn<bool>("climbs");
        // Rubber on ground of grip 0.16 has the coefficient 0.4, and so a friction angle of 21.8 degrees.
        QTest::newRow("below") << 0.16 << 10.0 << true;
        QTest::newRow("above") << 0.16 << 23.0 << false;
        QTest::newRow("as steep, with more grip") << 1.0 << 23.0 << true;
    }

    void carClimbsOnlyBelowItsFrictionAngle() {
        QFETCH(double, grip);
        QFETCH(double, slope);
        QFETCH(bool, climbs);
        const Vec3 travel = CarOnMap(ramp(Degrees(slope), grip)).travelIn(Seconds(2));
        QVERIFY2(climbs ? travel.z > 40 : travel.z < 0, qPrintable(QString::number(travel.z)));
        COMPARE_NEAR(travel.z, -travel.y * std::tan(toRadians(Degrees(slope))), 3);
    }

    void carCrossesGeneratedGroundFarFromTheOrigin() {
        const Terrain terrain = generated(256, {.seed = 5});
        const CarOnMap car(terrain, terrain.centreOf(terrain.clearingNear({190, 170})));
        const Vec3 start = car["chassis"].pose.position;
        const Vec3 end = start + car.travelIn(Seconds(5));
        QVERIFY(glm::distance(start, end) > 800);
        COMPARE_NEAR(end.z - terrain.footingAt(end).height, 39, 8);
    }

    void carSteersAboutThePointWhereItsAxlesMeet() {
        const CarOnMap car(ramp(Degrees(0)));
        Simulation run(car.layout(), car.structure(), {.land = car.world.land()});
        run.control({car.part("steering"), Rpm(30), Degrees(30)});
        run.advanceTo(Seconds(2));
        const PartReading chassis = run.read(car.part("chassis"));
        const Vec3 rear = chassis.velocity + glm::cross(chassis.angularVelocity, chassis.pose.direction({38.1, 0, 0}));
        // It turns right. Its solid axles scrub, which widens the circle.
        const Millimetres radius = glm::length(rear) / -chassis.angularVelocity.z;
        const Millimetres rolling = 203.2 / std::tan(pi / 6);
        QVERIFY2(radius > 0.98 * rolling && radius < 1.5 * rolling, qPrintable(QString::number(radius)));
    }

    void walkerWalksOverAMap() {
        TestModel walker(loaded(sourcePath("resources/examples/walker.trunnion")));
        const Terrain terrain = ramp(Degrees(2));
        VERIFY_OK(walker.perform(sceneOf(walker.editor, terrain)));
        VERIFY_OK(walker.perform(putModelOn(walker.bench(), terrain, {0, -3000})));
        Simulation run(walker.layout(), walker.structure(), {.land = World(walker.document.environment()).land()});
        run.advanceTo(Seconds(3));
        const Vec3 travel = run.read(walker.part("crankshaft")).pose.position - walker["crankshaft"].pose.position;
        QVERIFY(std::abs(travel.x) > 100);
        COMPARE_NEAR(travel.z, 0, 30);
    }

    void wallStopsTheCar() {
        CarOnMap car(ramp(Degrees(0), 0.1));
        QVERIFY(car.travelIn(Seconds(2)).y < -400);
        car.world.setSolidSource([](const Terrain&) {
            return Obstacles{{{.outline = {{-500, -400}, {500, -400}, {500, -200}, {-500, -200}}, .height = 900}}};
        });
        // It is 266.7 mm long, and starts with its middle 200 mm from the wall.
        COMPARE_NEAR(car.travelIn(Seconds(2)).y, 266.7 / 2 - 200, 1);
    }

    void aStripBridgesAValleyAndBalancesOnARidge_data() {
        QTest::addColumn<double>("rise");
        QTest::addColumn<double>("rest");
        // The strip's ends are 158.75 mm from its middle.
        QTest::newRow("valley") << 0.2 << 0.2 * 158.75;
        QTest::newRow("ridge") << -0.2 << 0.0;
    }

    void aStripBridgesAValleyAndBalancesOnARidge() {
        QFETCH(double, rise);
        QFETCH(double, rest);
        TestModel model(R"({"command": "create", "id": "a", "type": "strip.25", "position": [-152.4, 10, 33]})");
        VERIFY_OK(model.perform(sceneOf(model.editor, furrow(rise))));
        Simulation run(model.layout(), model.structure(), {.land = World(model.document.environment()).land()});
        run.advanceTo(Seconds(0.4));
        const Vec3 middle = run.read(model.part("a")).pose.point({152.4, 0, 0});
        COMPARE_NEAR(middle.z, rest, 0.4);
        COMPARE_NEAR(middle.x, 0, 1);
    }

    void seamsOfSmallTilesDoNotTripTheCar() {
        // Heights are whole steps, so no two facets of this gentle slope need be in one plane.
        const auto slope = [](Millimetres tile) {
            Terrain terrain({.id = NodeId("map"),
                             .size = 64,
                             .tileSize = tile,
                             .heightStep = 0.02,
                             .biomes = {{.id = "test", .name = "Test"}}});
            forEachInSquare(64, [&](const TileAt& at) {
                terrain.edit(at).ground = terrain.levelOf(-terrain.map().toWorld(at).y * 0.0123);
            });
            return terrain;
        };
        COMPARE_NEAR(CarOnMap(slope(50)).travelIn(Seconds(3)).y, CarOnMap(slope(500)).travelIn(Seconds(3)).y, 3);
    }

    void whatTheCarStartsInsideDoesNotThrowIt() {
        CarOnMap car(ramp(Degrees(0)));
        const Vec3 free = car.travelIn(Seconds(1));
        car.world.setSolidSource([](const Terrain&) {
            return Obstacles{{{.outline = {{0, 0}}, .rounding = 60, .height = 900}}};
        });
        COMPARE_NEAR(glm::distance(car.travelIn(Seconds(1)), free), 0, 0.01);
    }

    void thingsFallByTheScenesGravity() {
        TestModel model(R"({"command": "create", "id": "a", "type": "strip.5", "position": [0, 0, 5000]},
            {"command": "create", "id": "b", "type": "strip.5", "position": [0, 500, 5000]},
            {"command": "create", "id": "c", "type": "strip.5"},
            {"command": "bolt", "holes": ["b:0", "c:0"], "joint": "hinge", "angle": 60})");
        VERIFY_OK(model.perform(sceneOf(model.editor, ramp(Degrees(0)), {.gravity = 1.62})));
        Simulation run(model.layout(), model.structure(), {.land = World(model.document.environment()).land()});
        run.advanceTo(Seconds(1));
        for (const char* part : {"a", "b"})
            COMPARE_NEAR(run.read(model.part(part)).pose.position.z, 5000 - 810, 5);
    }

    void buriedModelIsPointedOut() {
        TestModel model(R"({"command": "create", "type": "strip.5", "position": [0, -3000, 0]})");
        VERIFY_OK(model.perform(sceneOf(model.editor, ramp(Degrees(10)))));
        Simulation run(model.layout(), model.structure(), {.land = World(model.document.environment()).land()});
        QVERIFY(run.takeEvents().at(0).text.english().ends_with("under the ground. Use Put Model on Map first."));
    }

    void visitorWalksDownhillToTheEdge() {
        TestModel model;
        const Terrain terrain = ramp(Degrees(15));
        VERIFY_OK(model.perform(sceneOf(model.editor, terrain)));
        const World world(model.document.environment());
        Stage stage;
        stage.setLandSource([&] { return world.land(); });
        Visitor visitor(model.layout(), world.land());
        visitor.walk({.forward = 1}, Seconds(8), {model.layout(), nullptr, stage});
        COMPARE_NEAR(visitor.feet().y, 8000, 50);
        COMPARE_NEAR(visitor.feet().z, terrain.altitude({8, 15}), 60);
    }

    void rulesCanForbidShaping() {
        TestModel model;
        VERIFY_OK(model.perform(sceneOf(model.editor, ramp(Degrees(0)), {.mayShape = false})));
        const World world(model.document.environment());
        QVERIFY(refusalOf(changeTiles(model.bench(), *world.scene(), *world.terrain(), ramp(Degrees(5)), {}))
                    .contains("do not allow shaping"));
    }
};

TRUNNION_SUITE(LandTest);

} // namespace trunnion::test

#include "land_test.moc"
