#include "core/explanation/balance.h"
#include "core/explanation/clashes.h"
#include "core/explanation/loads.h"
#include "core/model/node_properties.h"
#include "core/operations/nodes.h"
#include "core/simulation/simulation.h"
#include "tests/explanation/subject.h"

namespace trunnion::test {

using namespace explanation;

class ChecksTest : public QObject {
    Q_OBJECT

    static SweptTravel swept(Subject& model) {
        const Analysis& analysis = model.analysis();
        const std::vector<Freedom> freedoms = findFreedoms(analysis);
        return sweep(analysis, freedoms.at(0), freedoms).value();
    }

    /// Where an arm along X first touches a rod that stands two and a half holes up Y.
    static double touchingAngle() { return fromRadians(std::acos((6.35 + 2.03) / (2.5 * halfInch))).value; }

private Q_SLOTS:
    void anArmMeetsAPost() {
        GearFrame frame;
        frame.shaft("axle", 0, 0, "'drive': {'rpm': 10}").add("arm", "crank.5", {0, 0, 50});
        Subject model(frame.add("post", "rod.100", {0, 2.5 * halfInch, 20}, "'grounded': true").commands);
        const SweptTravel travel = swept(model);
        QVERIFY(travel.goesRound);
        QCOMPARE(travel.clashes.size(), 1U);
        const Clash& clash = travel.clashes.front();
        QCOMPARE(model.idsOf({clash.moving, clash.other}), "arm post");
        COMPARE_NEAR(clash.from, touchingAngle(), 0.3);
        COMPARE_NEAR(clash.until, 180 - touchingAngle(), 2);
        COMPARE_NEAR(glm::distance(clash.place, Vec3(0, 2.5 * halfInch, 50.4)), 2, 0.5);
    }

    void aGearedDownArmIsSweptAllTheWay() {
        GearFrame frame;
        frame.shaft("axle", 0)
            .shaft("input", 4, 0, "'drive': {'rpm': -10}")
            .gear("wheel", 133, 0, 0)
            .gear("pinion", 19, 4, 0);
        frame.add("arm", "crank.4", {0, 0, 50}).add("post", "rod.100", {0, 2.5 * halfInch, 40}, "'grounded': true");
        Subject model(frame.commands);
        const SweptTravel travel = swept(model);
        COMPARE_NEAR(travel.forth, 7 * 360, 0.1);
        QCOMPARE(travel.clashes.size(), 1U);
        COMPARE_NEAR(travel.clashes.front().from, 7 * touchingAngle(), 2);
    }

    void limitsEndTheTravel() {
        GearFrame frame;
        Subject model(frame.shaft("axle", 0, 0, "'limits': {'min': -40, 'max': 25}").commands);
        const SweptTravel travel = swept(model);
        QVERIFY(!travel.goesRound);
        COMPARE_NEAR(travel.forth - travel.back, 65, 0.01);
    }

    void aSweepCanBeCalledOff() {
        Subject model(Subject::example("lambda-linkage"));
        const Analysis& analysis = model.analysis();
        const std::vector<Freedom> freedoms = findFreedoms(analysis);
        QVERIFY(!sweep(analysis, freedoms[0], freedoms, [](double share) { return share < 0.1; }));
    }

    void aWeightPastTheEdgeTips_data() {
        QTest::addColumn<double>("column");
        QTest::addColumn<double>("margin");
        QTest::newRow("inside") << 4.0 << 6.35;
        QTest::newRow("outside") << 7.0 << -31.75;
    }
    void aWeightPastTheEdgeTips() {
        QFETCH(double, column);
        QFETCH(double, margin);
        GearFrame frame;
        frame.commands.clear();
        frame.add("base", "plate.5x5", {0, 0, 0});
        Subject model(frame.add("load", "collar", {column * halfInch, 25.4, 100}, "'extra_mass': 100000").commands);
        const Balance balance = balanceOf(model.analysis()).value();
        COMPARE_NEAR(balance.margin, margin, 0.1);
        COMPARE_NEAR(balance.tilt().value, fromRadians(std::atan(margin / 100)).value, 0.05);
    }

    void theCraneTipsWhenItsCentreLeavesItsBase() {
        Subject model(Subject::example("crane"));
        const auto loadWith = [&](double grams) {
            model.editor.perform(
                setProperties(model.bench(), test::idsOf({"load"}), {assign(property::extraMass, Grams(grams))}));
            return balanceOf(model.analysis()).value().margin;
        };
        const auto lean = [&] {
            Simulation run(model.layout(), model.structure(), {});
            run.advanceTo(Seconds(1.5));
            const PartIndex slew = model.part("slew");
            return glm::distance(run.read(slew).pose.position, model.layout()[slew].pose.position);
        };
        double grams = 1000;
        while (loadWith(grams) > 0)
            grams += 100;
        loadWith(grams * 0.9);
        QVERIFY(lean() < 0.5);
        loadWith(grams * 1.1);
        QVERIFY(lean() > 3);
    }

    void aBearingCarriesTheWeightOnIt() {
        GearFrame frame;
        Subject model(frame.shaft("light", 0).shaft("heavy", 4, 0, "'extra_mass': 2000").commands);
        const Structure structure = model.structure();
        const std::vector<JointLoad> loads = measureLoads(model.layout(), structure, {}, Seconds(1));
        QCOMPARE(structure[loads.at(0).joint].pin, model.part("heavy"));
        COMPARE_NEAR(loads[0].force.value - loads.at(1).force.value, 2 * 9.81, 0.19);
    }
};

TRUNNION_SUITE(ChecksTest);

} // namespace trunnion::test

#include "checks_test.moc"
