#include "core/assembly/picking.h"
#include "core/assembly/route_course.h"
#include "core/operations/nodes.h"
#include "tests/routes/rigs.h"

#include <random>

namespace trunnion::test {
namespace {

Millimetres lengthAlong(const std::vector<Vec3>& line) {
    Millimetres length = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        length += glm::distance(line[i - 1], line[i]);
    return length;
}

Route overOnePulley() {
    Route route{.stops = {{.centre = {-12.7, 0, -100}},
                          {.axis = yAxis, .radius = 12.7, .wrap = pi},
                          {.centre = {12.7, 0, -100}}}};
    route.trace();
    return route;
}

} // namespace

class RouteGeometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCordHalfWayRoundAPulley() { COMPARE_NEAR(overOnePulley().length, 239.9, 0.005); }

    void aCordKeepsToItsSide() {
        Route route = overOnePulley();
        // One end is carried on round the pulley for two turns, keeping its fall of 100 mm.
        for (int degrees = 10; degrees <= 720; degrees += 10) {
            route.stops.back().centre = turnAbout({Vec3(0), yAxis}, Degrees(degrees)).point({12.7, 0, -100});
            route.trace();
            COMPARE_NEAR(route.length, 200 + 12.7 * (pi + toRadians(Degrees(degrees))), 1e-7);
        }
    }

    void beltsMatchTheTextbook() {
        std::mt19937 random(8);
        const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
        for (int trial = 0; trial < 500; ++trial) {
            const double small = between(2, 30);
            const double large = small + between(0, 60);
            const double centres = (small + large) * between(1.05, 6);
            const bool crossed = trial % 2 == 1;
            const Pose pose = turnAbout({Vec3(between(-99, 99)), glm::normalize(Vec3(1, between(-2, 2), 1))},
                                        Degrees(between(0, 360)));
            Route belt{.kind = RouteKind::Belt,
                       .stops = {{{}, pose.position, pose.direction(zAxis), small},
                                 {{}, pose.point(xAxis * centres), pose.direction(crossed ? -zAxis : zAxis), large}}};
            belt.stops[0].wrap = belt.stops[1].wrap = pi;
            belt.trace();
            const double offset = crossed ? large + small : large - small;
            const double lean = std::asin(offset / centres);
            COMPARE_NEAR(belt.length, 2 * centres * std::cos(lean) + pi * (large + small) + 2 * lean * offset, 1e-7);
        }
    }

    void aChainCountsItsLinks() {
        const TestModel model(twoWheels("sprocket.18", "sprocket.36", 8) +
                              flexible("chain", clockwise("a") + ',' + clockwise("b")));
        // Half the teeth, twice the centres and the allowance for unequal wheels come to 75.35.
        QCOMPARE(routeNamed(model, "chain").links, 76);
        COMPARE_NEAR(lengthToCut(routeNamed(model, "chain")), 76 * 4.233, 1e-9);
        QCOMPARE(measurementsOf(routeNamed(model, "chain")).english().substr(0, 14), "318.9 mm, 76 l");
        QCOMPARE(model["chain"].definition->fitting.course.size(), 77U);
    }

    void aSlackCordSagsByItsLength() {
        const TestModel model(twoWheels("collar", "collar", 10) +
                              flexible("cord", R"("a", "b")", R"("cord_length": 140)"));
        const std::vector<Vec3>& course = model["cord"].definition->fitting.course;
        COMPARE_NEAR(lengthAlong(course), 140, 1);
        QVERIFY(model["cord"].bounds.min.z < -5);
        QCOMPARE(measurementsOf(routeNamed(model, "cord")).english(), "127 mm, 13 mm slack");
    }

    void aRouteFollowsItsPartsAndCanBePicked() {
        TestModel model(twoWheels("collar", "collar", 10) + flexible("spring", R"("a", "b")"));
        const Ray down{{170, 0, 100}, -zAxis};
        QCOMPARE(pick(model.layout(), down)->part, model.part("plate"));
        VERIFY_OK(model.perform(moveNodes(model.bench(), idsOf({"b"}), {xAxis * 50.0})));
        COMPARE_NEAR(routeNamed(model, "spring").length, 177, 1e-9);
        QCOMPARE(pick(model.layout(), down)->part, model.part("spring"));
    }

    void impossibleRoutesSayWhy_data() {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("cause");
        const std::string open = clockwise("a") + ',' + clockwise("b");
        const auto row = [](const char* cause, const std::string& commands) {
            QTest::newRow(cause) << QString::fromStdString(commands) << cause;
        };
        row("is not one", twoWheels("sprocket.18", "pulley.25.4", 8) + flexible("chain", open));
        row("different chains", twoWheels("sprocket.18", "vex-sprocket.12", 8) + flexible("chain", open));
        row("3 mm out of line", twoWheels("sprocket.18", "sprocket.18", 8) + flexible("chain", open) +
                                    R"(, {"command": "move", "ids": ["b"], "by": [0, 0, 3]})");
        row("no straight way",
            twoWheels("pulley.50.8", "pulley.50.8", 3) + flexible("belt", clockwise("a") + ',' + anticlockwise("b")));
        row("which is not there", twoWheels("collar", "collar", 3) + flexible("cord", R"("a", "c")"));
        row("at least two", twoWheels("collar", "collar", 3) + flexible("cord", ""));
        row("just two ends", twoWheels("collar", "collar", 3) + flexible("spring", R"("a", "plate", "b")"));
        row("flexible itself", twoWheels("collar", "collar", 3) + flexible("cord", R"("a", "cord")"));
    }

    void impossibleRoutesSayWhy() {
        QFETCH(QString, commands);
        QFETCH(QString, cause);
        const TestModel model(commands.toStdString());
        const QString refusal = refusalOf(routeOf(model.layout(), model.layout().all().back()));
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
        QVERIFY(!model.structure().rigging);
    }
};

TRUNNION_SUITE(RouteGeometryTest);

} // namespace trunnion::test

#include "geometry_test.moc"
