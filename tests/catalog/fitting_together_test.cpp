#include "core/assembly/overlap.h"
#include "tests/ghost/hand.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

std::string standing(const char* type) {
    return QString(R"({"command": "create", "id": "first", "type": "%1", "position": [0, 0, 30]})")
        .arg(type)
        .toStdString();
}

} // namespace

class FittingTogetherTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGhostFastensEachKindOfPart_data() {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        for (const auto& [first, second] : {std::pair("rod.50", "pulley.25.4"),
                                            {"rod.50", "road-wheel"},
                                            {"rod.50", "coupling"},
                                            {"rod.50", "worm"},
                                            {"pulley.25.4", "tyre.25.4x37x7.1"},
                                            {"vex-shaft.76.2", "vex-wheel-small"},
                                            {"gobilda-shaft.80", "gobilda-gear.40"},
                                            {"metric-rod.50", "metric-wheel"}})
            QTest::newRow(second) << QByteArray(first) << QByteArray(second);
    }

    void theGhostFastensEachKindOfPart() {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        TestModel model(standing(first));
        Hand hand(model);
        hand.camera.pitch = Degrees(30);
        const Box bounds = model["first"].bounds;
        const Vec3 side(0, bounds.min.y, first.startsWith("pulley") ? 31 : 55);
        hand.take(second);
        hand.moveTo(side);
        hand.release(side);
        QCOMPARE(model.layout().size(), 2U);
        QCOMPARE(model.structure().bodies.size(), 1U);
        QVERIFY(!firstOverlap(model.layout(), model["first"], {}));
    }
};

TRUNNION_SUITE(FittingTogetherTest);
#include "fitting_together_test.moc"
