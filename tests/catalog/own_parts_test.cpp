#include "core/catalog/mesh_sockets.h"
#include "core/catalog/own_parts.h"
#include "core/geometry/sweep.h"
#include "core/io/mesh_file.h"
#include "core/operations/nodes.h"
#include "tests/catalog/sample_files.h"
#include "tests/support/test_model.h"

#include <random>

using namespace trunnion;
using namespace trunnion::test;

namespace {

std::string edited(std::string_view text, const char* before, const char* after) {
    return QByteArray(text.data(), std::ssize(text)).replace(before, after).toStdString();
}

/// Saves a model of one part on the machine that has `mine`, and opens it on one that has not.
const PartDefinition& sentElsewhere(const Catalog& mine, const char* type) {
    Document document(mine);
    const auto ids = seededIds(1);
    document.apply(createParts({document, *ids}, {{PartType(type)}}).value().changes);
    const LoadedModel opened = readModel(writeModel(document.environment()), catalog()).value();
    return *opened.document->layout()[PartIndex(0)].definition;
}

/// A 40 by 20 by 4 block with a 4.2 hole at each end, and a 4 by 10 pin on top.
Mesh blockWithPin() {
    Mesh mesh = meshOf(extruded({rectangle({0, 0}, {40, 20}), {circle(2.1, {5, 10}), circle(2.1, {35, 10})}}, {0, 4}));
    mesh.append(meshOf(extruded({circle(2, {20, 10})}, {4, 14})));
    return mesh;
}

} // namespace

class OwnPartsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPartsFileListsItsSizesAndTakesOthers() {
        Catalog mine;
        VERIFY_OK(mine.addOwn(servoPartsFile));
        QCOMPARE(std::ranges::count(mine.entries(), true, &CatalogEntry::own), 2);
        const PartDefinition& link = **mine.find(PartType("servo-link.9"));
        QCOMPARE(link.name.english(), "Servo link, size 9");
        const double area = 8 * 12.7 * 12.7 + pi * 6.35 * 6.35 - 9 * pi * 2.1 * 2.1;
        COMPARE_NEAR(link.mass.mass.value / (area * 2 * 2.7e-3), 1, 2e-3);

        VERIFY_OK(mine.addOwn("\xEF\xBB\xBF" + edited(edited(servoPartsFile, "\n", "\r\n"), ": 2}", ": 4}")));
        COMPARE_NEAR((*mine.find(link.type))->mass.mass / link.mass.mass, 2, 1e-9);
    }

    void aModelCarriesItsOwnPartsToAnotherMachine() {
        Catalog mine;
        VERIFY_OK(mine.addOwn(servoPartsFile));
        QVERIFY((*catalog().find(PartType("servo-link.6")))->missing);
        const PartDefinition& there = sentElsewhere(mine, "servo-link.6");
        QCOMPARE(there.sockets.size(), 6U);
        QCOMPARE(there.mass.mass, (*mine.find(there.type))->mass.mass);
    }

    void mistakesAreNamedAndNothingIsListed() {
        Catalog mine;
        for (const auto& [before, after, reason] :
             std::initializer_list<std::array<const char*, 3>>{{"trunnion-parts", "other", "not a parts file"},
                                                               {"version\": 1", "version\": 2", "newer version"},
                                                               {"}],", "}]", "Line 3"},
                                                               {"servo-link", "strip", "already"},
                                                               {"servo-link", "a.b", "letters, digits and hyphens"},
                                                               {"aluminium", "cheese", "Choose from: steel"},
                                                               {"thickness", "thikness", "no use for “thikness”"},
                                                               {": 2}", ": -2}", "Thickness must be from"},
                                                               {": 2}", ": 2, \"width\": 3}", "run into each other"},
                                                               {"\"4\"", "\"4x4\"", "needs 1 number"}}) {
            const QString refusal = refusalOf(mine.addOwn(edited(servoPartsFile, before, after)));
            QVERIFY2(refusal.contains(reason), qPrintable(after + (": " + refusal)));
        }
        QVERIFY(refusalOf(mine.addOwn(std::string(100'000, '[') + std::string(100'000, ']'))).contains("too deeply"));
        QCOMPARE(mine.entries().size(), Catalog().entries().size());
    }

    void everyFamilyCanBeStartedFromAndPushedToItsLimits() {
        std::mt19937 random(7);
        std::set<std::string> seen;
        for (const CatalogEntry& entry : catalog().entries()) {
            if (!seen.insert(entry.family).second)
                continue;
            const PartDefinition& model = **catalog().find(entry.type);
            const OwnPart own{"copy", "Copy", model.material};
            const auto copy = catalog().find(PartType("copy"), variantRecipe(own, catalog(), model, {}));
            VERIFY_OK(copy);
            COMPARE_NEAR(glm::distance((*copy)->mass.centre, model.mass.centre), 0, 1e-9);
            for (DimensionValue change : dimensionsOf(catalog(), model)) {
                change.value = random() % 2 == 0 ? change.dimension->least : std::min(change.dimension->most, 24.0);
                const auto part = catalog().find(PartType("copy"), variantRecipe(own, catalog(), model, {change}));
                QVERIFY2(part ? std::isfinite((*part)->mass.inertia[0][0]) : !part.error().empty(),
                         entry.family.c_str());
            }
        }
    }

    void meshFilesReadAlikeHoweverTheyWereSaved() {
        const IndexedMesh cube = readMesh(cubeObj).value();
        QCOMPARE(cube.points.size(), 8U);
        QCOMPARE(cube.triangles.size(), 12U);
        QCOMPARE(readMesh("\xEF\xBB\xBF" + edited(cubeObj, "\n", "\r\n"))->triangles, cube.triangles);
        const std::string text = textStlOf(blockWithPin());
        QCOMPARE(readMesh(edited(text, "vertex", "\tVERTEX"))->triangles,
                 readMesh(binaryStlOf(blockWithPin()))->triangles);
    }

    void badMeshFilesAreRefused() {
        QVERIFY(refusalOf(readMesh("")).contains("not an STL"));
        QVERIFY(refusalOf(readMesh(binaryStlOf(blockWithPin()).substr(0, 900))).contains("cut short"));
        QVERIFY(refusalOf(readMesh(edited(cubeObj, "f 1 4 3 2", "f 1 4 3 99"))).contains("Line 10"));
        QVERIFY(refusalOf(readMesh(edited(cubeObj, "f 1 4 3 2", ""))).contains("not closed"));
        const QByteArray endless = "f" + QByteArray(" 1 4 3").repeated(100000);
        QVERIFY(
            refusalOf(readMesh(edited(cubeObj, "f 1 4 3 2", endless.data()))).contains("more than 50000 triangles"));
        QVERIFY(refusalOf(readMesh(edited(cubeObj, "v 10 0 0", "v nan 0 0"))).contains("sensible"));
    }

    void aMeshsHolesAndPinsBecomeSockets() {
        const IndexedMesh mesh = readMesh(binaryStlOf(blockWithPin())).value();
        const std::vector<Socket> seen = socketsSeenIn(mesh);
        QCOMPARE(seen.size(), 3U);
        const Socket hole = socketUnder({{35.5, 10, 50}, -zAxis}, mesh, seen, 1).value();
        COMPARE_NEAR(glm::distance(hole.origin, Vec3(35, 10, 0)) + std::abs(hole.length - 4), 0, 1e-4);
        COMPARE_NEAR(hole.radius, 2.1, 1e-4);
        const Socket pin = socketUnder({{20, -50, 9}, yAxis}, mesh, seen, 1).value();
        QCOMPARE(pin.type, SocketType::Rod);
        COMPARE_NEAR(pin.length, 10, 1e-4);
        const Socket drilled = socketUnder({{12, -50, 2}, yAxis}, mesh, seen, 1).value();
        COMPARE_NEAR(drilled.length, 20, 1e-4);

        Catalog mine;
        VERIFY_OK(
            mine.addOwn(partsFileOf(meshRecipe({"block", "Block"}, PartSystem::Classic, mesh, {hole, pin, drilled}))));
        const PartDefinition& there = sentElsewhere(mine, "block");
        COMPARE_NEAR(there.mass.mass.value, ((800 - 2 * pi * 2.1 * 2.1) * 4 + pi * 4 * 10) * 7.85e-3, 0.005);
        COMPARE_NEAR(glm::distance(there.sockets[2].axis, yAxis), 0, 1e-9);
        // The solids follow the step: there is room for a strip beside the pin.
        for (const Solid& solid : there.solids)
            QVERIFY(glm::distance(solid.closestPoint({10, 10, 5}), Vec3(10, 10, 5)) > 0.99);
    }
};

TRUNNION_SUITE(OwnPartsTest);
#include "own_parts_test.moc"
