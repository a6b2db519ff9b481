#include "core/catalog/technic/snap_meta.h"
#include "tests/technic/kit.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

const PartDefinition& kitPart(const std::string& name) {
    return *catalog().find(PartType(name + ".dat")).value();
}

std::vector<Socket> socketsOfMeta(const std::string& meta) {
    std::vector<Socket> sockets;
    if (const auto parsed = technic::parseSnapMeta("0 !LDCAD SNAP_" + meta))
        for (const technic::SnapSocket& snap : parsed->sockets)
            sockets.push_back(snap.socket);
    return sockets;
}

bool fills(const PartDefinition& part, const Vec3& point) {
    return std::ranges::any_of(
        part.solids, [&](const Solid& solid) { return glm::distance(solid.closestPoint(point), point) < 1e-6; });
}

} // namespace

class OutfitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useKit(); }

    void anAxlePinIsAPegAndAShaft() {
        const auto sockets = socketsOfMeta("CYL [gender=M] [caps=none] [secs=L_ 6.25 2 R 6 16 R 8 4 A 6 18]");
        QCOMPARE(sockets.size(), 2U);
        QCOMPARE(sockets[0].type, SocketType::Peg);
        QCOMPARE(sockets[1].type, SocketType::KeyedShaft);
        COMPARE_NEAR(glm::distance(sockets[1].origin, Vec3(0, -8, 0)), 0, 1e-9);
        COMPARE_NEAR(sockets[1].length, 8, 1e-9);
    }

    void aGridLiesInTheSnapsOwnFrame() {
        const auto sockets =
            socketsOfMeta("CYL [Gender=F] [secs=S 6 4] [pos=0 8 0] [ori=0 0 -1 0 1 0 1 0 0] [grid=C 2 2 20 30]");
        QCOMPARE(sockets.size(), 4U);
        Box box;
        for (const Socket& socket : sockets)
            box.add(socket.origin / 0.4);
        COMPARE_NEAR(glm::distance(box.min, Vec3(-30, 8, -10)) + glm::distance(box.max, Vec3(0, 8, 10)), 0, 1e-9);
    }

    void damagedSnapLinesGiveNothing() {
        for (const char* meta :
             {"CYL", "CYL [secs=R 6]", "CYL [secs=R 6 -4]", "CYL [secs=R 6 4] [ori=0 0 0 0 0 0 0 0 0]",
              "CYL [secs=R 6 4] [grid=9999 9999 1 1]", "CYL [secs=R 6 1e300]", "FGR [seq=]", "WHAT [a=b"})
            QVERIFY2(socketsOfMeta(meta).empty(), meta);
    }

    void primitivesGiveWhatSnapDataDoes() {
        const auto described = [](const char* name) {
            std::multiset<std::array<long, 5>> all;
            for (const Socket& socket : kitPart(name).sockets) {
                const Vec3 middle = (socket.origin + socket.axis * socket.length / 2.0) * 10.0;
                all.insert({static_cast<long>(socket.type), std::lround(middle.x), std::lround(middle.y),
                            std::lround(middle.z), std::lround(socket.length * 10)});
            }
            return all;
        };
        for (const auto& [name, count] : {std::pair("beam", 5U), {"pin", 2U}, {"rod", 1U}, {"brick", 4U}}) {
            useKit(SnapData::Some);
            const auto fromSnapData = described(name);
            QCOMPARE(fromSnapData.size(), count);
            useKit(SnapData::None);
            QVERIFY2(described(name) == fromSnapData, name);
        }
    }

    void movedPartsAndAliasesHaveTheTeethOfTheirOriginals() {
        QCOMPARE(kitPart("3648").teeth.at(0).count, 24);
        QCOMPARE(kitPart("turned").teeth.at(0).count, 24);
        COMPARE_NEAR(kitPart("turned").axle.direction.x, 1, 1e-9);
    }

    void anUnlistedGearHasTheTeethOfItsTitle() { QCOMPARE(kitPart("unlisted").teeth.at(0).count, 32); }

    void aDriveTurnsAnAxleAboutItsLength() {
        QCOMPARE(kitPart("rod").axle.direction, xAxis);
        QCOMPARE(kitPart("3647").axle.direction, zAxis);
    }

    void massIsThatOfAbsInTheFaces() {
        COMPARE_NEAR(kitPart("beam").mass.mass.value, 7.2 * 8 * 39.2 * 1.05e-3, 1e-4);
        COMPARE_NEAR(glm::length(kitPart("3648b").mass.centre), 0, 1e-9);
    }

    void solidsLeaveAFrameOpenAndATyreRound() {
        QVERIFY(!fills(kitPart("frame"), Vec3(0)));
        QVERIFY(fills(kitPart("frame"), {16, 0, 0}));
        QCOMPARE(kitPart("tyre").solids.size(), 1U);
        COMPARE_NEAR(kitPart("tyre").solids.front().rounding, 16, 1e-4);
    }
};

TRUNNION_SUITE(OutfitTest);
#include "outfit_test.moc"
