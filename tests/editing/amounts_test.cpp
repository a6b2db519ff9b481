#include "core/editor/inspection.h"
#include "core/properties/amounts.h"
#include "tests/support/suite.h"

#include <random>

namespace trunnion::test {

class AmountsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsUnitsAndSums() {
        const std::initializer_list<std::tuple<const char*, Unit, double>> cases{
            {"3 holes", Unit::Millimetre, 38.1},  {"1.5 in", Unit::Millimetre, 38.1},
            {"12,7", Unit::Millimetre, 12.7},     {"25.4/2", Unit::Millimetre, 12.7},
            {"1/2\"", Unit::Millimetre, 12.7},    {"-1 1/2 IN", Unit::Millimetre, -38.1},
            {"1 in / 2", Unit::Millimetre, 12.7}, {" 2*(1cm + 3) ", Unit::Millimetre, 26},
            {"(1+1) h", Unit::Millimetre, 25.4},  {"8/2/2", Unit::Millimetre, 2},
            {"10 - 2 - 3", Unit::Millimetre, 5},  {",5e1", Unit::Millimetre, 5},
            {"90°+0.5 turn", Unit::Degree, 270},  {"pi rad / 2", Unit::Degree, 90},
            {"pi/2 rad", Unit::Degree, 90},       {"1 lb", Unit::Gram, 453.59237},
            {"2 rev/s", Unit::Rpm, 120},          {"2.1 N·m", Unit::NewtonMetre, 2.1},
            {"250 ms", Unit::Second, 0.25}};
        for (const auto& [text, unit, expected] : cases) {
            const Result<double> amount = parseAmount(text, unit);
            QVERIFY2(amount && std::abs(*amount - expected) < 1e-9, text);
        }
        QCOMPARE(parseAmount("3 holes", Unit::Millimetre, 8).value_or(0), 24.0);
    }

    void refusesWhatItCannotBeSureOf() {
        for (const char* text : {"", "mm", "3 kg", "1,234.5", "1 2", "2 +", "(2", "2)", "1/0", "1e999", "nan", "3 inn"})
            QVERIFY2(!parseAmount(text, Unit::Millimetre), text);
        QVERIFY(!parseAmount(std::string(100'000, '('), Unit::None));
    }

    void anglesDescribeEveryRotation() {
        std::mt19937 random(7);
        const auto angle = [&] { return 15.0 * static_cast<int>(random() % 24); };
        for (int i = 0; i < 2000; ++i) {
            const Pose pose =
                tidied(turnAbout({{}, zAxis}, Degrees(angle())) * turnAbout({{}, yAxis}, Degrees(angle())) *
                       turnAbout({{}, xAxis}, Degrees(angle())));
            const Pose again = poseAt(coordinatesOf(pose));
            for (const Vec3& axis : {xAxis, yAxis})
                COMPARE_NEAR(glm::distance(pose.direction(axis), again.direction(axis)), 0, 1e-6);
        }
    }
};

TRUNNION_SUITE(AmountsTest);

} // namespace trunnion::test

#include "amounts_test.moc"
