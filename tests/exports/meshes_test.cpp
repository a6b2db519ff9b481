#include "tests/exports/exporting.h"

#include "core/geometry/sweep.h"
#include "core/meshes/skin.h"

#include <QJsonDocument>

namespace trunnion::test {
namespace {

constexpr std::string_view mast = R"(
{"command": "create", "id": "foot", "type": "strip.5", "colour": "red"},
{"command": "create", "id": "twin", "type": "strip.5", "position": [0, 30, 0], "colour": "red"},
{"command": "create", "id": "mast", "type": "rod.100", "position": [0, 0, 20]})";

Box assimpBounds(const QString& report) {
    Box box;
    for (const char* corner : {"Minimum point", "Maximum point"})
        box.add(Vec3(figureAfter(report, corner, 0), figureAfter(report, corner, 1), figureAfter(report, corner, 2)));
    return box;
}

/// Whether, with equal points joined as any reader joins them, each edge has exactly one facet on each side.
bool isManifoldStl(const QByteArray& stl) {
    std::vector<std::string> edges;
    std::vector<std::string> reversed;
    for (qsizetype facet = 84; facet < stl.size(); facet += 50)
        for (qsizetype corner = 0; corner < 3; ++corner) {
            const auto point = [&](qsizetype i) { return stl.mid(facet + 12 + i % 3 * 12, 12).toStdString(); };
            edges.push_back(point(corner) + point(corner + 1));
            reversed.push_back(point(corner + 1) + point(corner));
        }
    std::ranges::sort(edges);
    std::ranges::sort(reversed);
    return edges == reversed && std::ranges::adjacent_find(edges) == edges.end();
}

} // namespace

class MeshesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void haveTheirSizeAndAreTheRightWayUp_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("unit");
        QTest::addColumn<bool>("yUp");
        QTest::newRow("glb") << "Grúa 起重机.glb" << 1000.0 << true;
        QTest::newRow("obj") << "Grúa 起重机.obj" << 1.0 << true;
        QTest::newRow("stl") << "Grúa 起重机.stl" << 1.0 << false;
        QTest::newRow("3mf") << "crane.3mf" << 1.0 << false;
    }

    void haveTheirSizeAndAreTheRightWayUp() {
        NEEDS_PROGRAM("assimp");
        QFETCH(QString, name);
        QFETCH(double, unit);
        QFETCH(bool, yUp);
        Exporting out(mast);
        VERIFY_OK(out.write(name));
        QCOMPARE(out.remarks, "");
        outputOf("assimp", {"export", out / name, out / "flat.stl", "-ptv"});
        const QString report = outputOf("assimp", {"info", out / "flat.stl", "-r"});
        const Box box = assimpBounds(report);
        const Box expected =
            yUp ? Box{{-6.35, 0, -36.35}, {57.15, 120, 6.35}} : Box{{-6.35, -6.35, 0}, {57.15, 36.35, 120}};
        COMPARE_NEAR(glm::distance(box.min * unit, expected.min), 0, 0.01);
        COMPARE_NEAR(glm::distance(box.max * unit, expected.max), 0, 0.01);
        const auto triangles = [&](const char* id) { return out.model[id].definition->mesh().triangles.size(); };
        QCOMPARE(figureAfter(report, "Faces:"), 2.0 * triangles("foot") + triangles("mast"));
        QVERIFY(
            name.endsWith("stl") ||
            outputOf("assimp", {"info", out / name, "-r"}).contains(toHex(out.model["foot"].colour).substr(1).c_str()));
    }

    void glbStoresAShapeOnce() {
        NEEDS_PROGRAM("assimp");
        Exporting out(mast);
        VERIFY_OK(out.write("a.glb"));
        const QString report = outputOf("assimp", {"info", out / "a.glb", "-r"});
        QCOMPARE(figureAfter(report, "Meshes:"), 2.0);
        QCOMPARE(figureAfter(report, "Nodes:"), 4.0);
        QCOMPARE(figureAfter(report, "Animations:"), 0.0);
    }

    void glbAnimatesARunEvenWhenItIsFast() {
        NEEDS_PROGRAM("assimp");
        Exporting out(R"(
{"command": "settings", "contacts": false},
{"command": "create", "id": "base", "type": "strip.5", "grounded": true},
{"command": "create", "id": "crank", "type": "strip.3", "drive": {"rpm": 1500}},
{"command": "bolt", "holes": ["base:0", "crank:0"], "joint": "hinge"})");
        out.options.duration = Seconds(1);
        VERIFY_OK(out.write("a.glb"));
        outputOf("assimp", {"export", out / "a.glb", out / "a.json", "-fassjson"});
        const QJsonValue run = QJsonDocument::fromJson(contentsOf(out / "a.json"))["animations"][0];
        COMPARE_NEAR(run["duration"].toDouble() / run["tickspersecond"].toDouble(), 1, 1e-6);
        QCOMPARE(run["channels"].toArray().size(), 1);
        Degrees turned;
        Vec3 before = xAxis;
        for (const QJsonValue key : run["channels"][0]["rotationkeys"].toArray()) {
            const Vec3 now =
                Quat(key[1][0].toDouble(), key[1][1].toDouble(), key[1][2].toDouble(), key[1][3].toDouble()) * xAxis;
            turned += angleAbout(zAxis, std::exchange(before, now), now);
        }
        COMPARE_NEAR(turned.value, 25 * 360, 1);
    }

    void everyPartOfTheCatalogueIsWatertight() {
        for (const CatalogEntry& entry : catalog().entries()) {
            const PartDefinition& part = **catalog().find(entry.type);
            Skins skins;
            QVERIFY2(skins.of(part).watertight, entry.type.text().c_str());
            QVERIFY(!part.bendable || skins.of(catalog().fitted(part, {.bendRadius = 80})).watertight);
        }
    }

    void partsThatTouchStayWatertightAndWeighTheSame() {
        NEEDS_PROGRAM("admesh");
        Exporting out(R"(
{"command": "create", "id": "a", "type": "strip.5"},
{"command": "create", "id": "b", "type": "strip.5"},
{"command": "create", "id": "c", "type": "angle-girder.5"},
{"command": "bolt", "holes": ["a:0", "b:0"], "joint": "fixed"},
{"command": "bolt", "holes": ["b:4", "c:0"], "joint": "fixed"})");
        out.options.only = {"a", "b", "c"};
        VERIFY_OK(out.write("a.stl"));
        QCOMPARE(out.remarks, "");
        QVERIFY(isManifoldStl(contentsOf(out / "a.stl")));
        const QString report = outputOf("admesh", {out / "a.stl"});
        for (const char* fault :
             {"Total disconnected facets", "Degenerate facets", "Facets reversed", "Backwards edges"})
            QCOMPARE(figureAfter(report, fault), 0.0);
        const Grams mass = out.model["a"].mass().mass * 2 + out.model["c"].mass().mass;
        COMPARE_NEAR(figureAfter(report, "Volume") * factsOf(Material::Steel).density / mass.value, 1, 0.003);
    }

    void aMeshWithAGapIsReported() {
        Mesh mesh = meshOf(extruded({rectangle({0, 0}, {10, 10})}, {0, 10}));
        mesh.triangles.pop_back();
        const PartDefinition part{.name = Text::verbatim("Lid"), .mesh = [&]() -> const Mesh& { return mesh; }};
        Skins skins;
        QVERIFY(!skins.of(part).watertight);
        QVERIFY(skins.remarkOnLeaks().english().starts_with("The mesh of Lid is not watertight"));
    }

    void whatIsLeftOutIsTold() {
        Exporting out(std::string(mast) + R"(, {"command": "set", "ids": ["twin"], "hidden": true},
{"command": "create", "id": "odd", "type": "no-such-part"})");
        VERIFY_OK(out.write("a.3mf"));
        QVERIFY(out.remarks.contains("1 hidden part") && out.remarks.contains("1 part of unknown type"));
        out.options.only = {"nobody"};
        QVERIFY(refusalOf(out.write("a.stl")).contains("nobody"));
        QVERIFY(refusalOf(Exporting("").write("a.glb")).contains("no visible parts"));
    }
};

TRUNNION_SUITE(MeshesTest);

} // namespace trunnion::test

#include "meshes_test.moc"
