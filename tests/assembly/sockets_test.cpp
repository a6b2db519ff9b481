#include "core/assembly/connections.h"
#include "tests/support/test_model.h"

using namespace trunnion;
using namespace trunnion::test;

class SocketsTest : public QObject {
    Q_OBJECT

    const Socket hole_{.radius = 2.1, .tolerance = 0.2, .accepted = {SocketType::Bolt}};

private Q_SLOTS:
    void acceptsAPinWithinTheTolerance() {
        for (const Millimetres radius : {1.91, 2.1, 2.29})
            VERIFY_OK(accepts(hole_, {.type = SocketType::Bolt, .radius = radius}));
    }

    void refusesAnOccupiedSocket() {
        QVERIFY(
            refusalOf(accepts(hole_, {.type = SocketType::Bolt, .radius = 2}, Occupancy::Occupied)).contains("taken"));
    }

    void refusesAWrongType() {
        QVERIFY(refusalOf(accepts(hole_, {.type = SocketType::Rod, .radius = 2})).contains("another kind"));
    }

    void refusesAPinThatIsTooLargeOrTooSmall() {
        QCOMPARE(refusalOf(accepts(hole_, {.type = SocketType::Bolt, .radius = 2.35})),
                 "A 4.7 mm pin is too large for a 4.2 mm hole. Use parts of one system.");
        QCOMPARE(refusalOf(accepts(hole_, {.type = SocketType::Bolt, .radius = 1.85})),
                 "A 3.7 mm pin is too small for a 4.2 mm hole. Use parts of one system.");
    }

    void anEmptyAcceptedListTakesAnyType() {
        for (const SocketType type : {SocketType::Bolt, SocketType::Rod, SocketType::KeyedShaft})
            VERIFY_OK(accepts({.radius = 2.1, .tolerance = 0.2}, {.type = type, .radius = 2}));
    }

    void occupancyFollowsThePin() {
        TestModel model(R"({"command": "create", "id": "a", "type": "strip.3"},
            {"command": "create", "id": "rod", "type": "rod.30", "position": [12.7, 0, -5]})");
        QVERIFY(!occupantOf(model.layout(), model.hole("a:0")));
        QCOMPARE(occupantOf(model.layout(), model.hole("a:1"))->part, model.part("rod"));
    }
};

TRUNNION_SUITE(SocketsTest);
#include "sockets_test.moc"
