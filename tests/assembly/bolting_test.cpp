#include "core/assembly/overlap.h"
#include "core/kinematics/kinematics.h"
#include "core/operations/bolting.h"
#include "tests/support/test_model.h"

#include <random>

using namespace trunnion;
using namespace trunnion::test;

namespace {

/// Every part is made first, so they all lie in a heap at the origin until their turn comes.
std::string scriptedFourBar(int ground, int crank, int coupler, int rocker) {
    return QString(R"({"command": "create", "id": "ground", "type": "strip.%1", "grounded": true},
        {"command": "create", "id": "crank", "type": "strip.%2"}, {"command": "create", "id": "coupler", "type": "strip.%3"},
        {"command": "create", "id": "rocker", "type": "strip.%4"},
        {"command": "bolt", "holes": ["ground:0", "crank:0"], "joint": "hinge"},
        {"command": "bolt", "holes": ["crank:%6", "coupler:0"], "joint": "hinge"},
        {"command": "bolt", "holes": ["coupler:%7", "rocker:%8"], "joint": "hinge"},
        {"command": "bolt", "holes": ["ground:%5", "rocker:0"], "joint": "hinge"})")
        .arg(ground + 1)
        .arg(crank + 1)
        .arg(coupler + 1)
        .arg(rocker + 1)
        .arg(ground)
        .arg(crank)
        .arg(coupler)
        .arg(rocker)
        .toStdString();
}

constexpr const char* twoStrips = R"({"command": "create", "id": "a", "type": "strip.7", "position": [0, 0, 50]},
    {"command": "create", "id": "b", "type": "strip.7", "position": [0, 90, 0]})";

} // namespace

class BoltingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSecondPartComesToTheFirstsUpperSide() {
        const TestModel model(
            std::string(twoStrips) +
            R"(, {"command": "bolt", "holes": ["a:2", "b:1"], "joint": "fixed", "angle": 90, "gap": 2})");
        COMPARE_NEAR(glm::distance(model["b"].pose.position, Vec3(25.4, -12.7, 52.83)), 0, 1e-9);
        QCOMPARE(model.structure().bodies.size(), 1U);
    }

    void theGroundedPartNeverMovesInEitherOrder() {
        for (const char* holes : {R"("a:0", "b:0")", R"("b:0", "a:0")"}) {
            const TestModel model(std::string(twoStrips) + R"(, {"command": "set", "ids": ["a"], "grounded": true},
                {"command": "bolt", "joint": "hinge", "holes": [)" +
                                  holes + "]}");
            QCOMPARE(model["a"].pose, (Pose{{0, 0, 50}}));
            QCOMPARE(model.structure().joints.size(), 1U);
        }
    }

    void fiveBoltsWhereOneWouldDo() {
        TestModel model(twoStrips);
        for (int hole = 0; hole < 5; ++hole)
            VERIFY_OK(model.perform(boltHoles(
                model.bench(), {{model.part("a"), SocketIndex(hole)}, {model.part("b"), SocketIndex(hole)}})));
        QCOMPARE(model.layout().size(), 7U);
        QCOMPARE(model.structure().bodies.size(), 1U);
        QVERIFY(refusalOf(boltHoles(model.bench(), {model.hole("a:0"), model.hole("b:6")})).contains("taken"));
        QVERIFY(
            refusalOf(boltHoles(model.bench(), {model.hole("a:5"), model.hole("b:6")})).contains("miss by 12.7 mm"));
    }

    void aFourBarOfAnySizesClosesOrSaysByHowMuchItMisses() {
        std::mt19937 random(7);
        for (int trial = 0; trial < 120; ++trial) {
            std::array<int, 4> links{};
            for (int& link : links)
                link = 1 + static_cast<int>(random() % 14);
            const int spare = std::reduce(links.begin(), links.end()) - 2 * std::ranges::max(links);
            const std::string script = scriptedFourBar(links[0], links[1], links[2], links[3]);
            const auto file = readModel(fileOf(script), catalog());
            if (spare < 0)
                QVERIFY2(refusalOf(file).contains(QString("miss by %1 mm").arg(-spare * halfInch)),
                         qPrintable(refusalOf(file) + script.c_str()));
            if (spare <= 0)
                continue;
            QVERIFY2(file, qPrintable(refusalOf(file) + script.c_str()));
            const TestModel model(*file);
            const Structure structure = model.structure();
            QVERIFY2(structure.bodies.size() == 4 && structure.joints.size() == 4, script.c_str());
            QVERIFY2(countFreedoms(model.layout(), structure) == 1, script.c_str());
            COMPARE_NEAR(glm::distance(Vec2(model["rocker"].pose.position), Vec2(links[0] * halfInch, 0)), 0, 1e-6);
        }
    }

    void headsAndNutsOfNeighbouringPivotsPass() {
        // The nuts on the base's pivot lie right under the head of a pivot two layers up.
        const TestModel model(R"({"command": "create", "id": "base", "type": "strip.5"},
            {"command": "create", "id": "a", "type": "strip.3"}, {"command": "create", "id": "b", "type": "strip.3"},
            {"command": "create", "id": "c", "type": "strip.3"},
            {"command": "bolt", "holes": ["base:0", "a:0"], "joint": "hinge", "angle": 90},
            {"command": "bolt", "holes": ["a:2", "b:0"], "joint": "hinge", "angle": 180},
            {"command": "bolt", "holes": ["b:2", "c:0"], "joint": "hinge", "angle": 90})");
        QCOMPARE(model.structure().joints.size(), 3U);
        for (const PartIndex part : model.layout().all())
            QVERIFY(!firstOverlap(model.layout(), model.layout()[part]));
    }
};

TRUNNION_SUITE(BoltingTest);
#include "bolting_test.moc"
