#include "core/assembly/problems.h"
#include "core/catalog/item_facts.h"
#include "tests/support/test_model.h"

#include <random>

namespace trunnion::test {

class SceneItemsTest : public QObject {
    Q_OBJECT

    static const PartDefinition& sized(ItemKind kind, const Vec3& size) {
        return catalog().fitted(**catalog().find(factsOf(kind).type), {.size = size});
    }

private Q_SLOTS:
    void allAreKnownButNotListedAmongTheParts() {
        QCOMPARE(sceneItems().size(), 18U);
        for (const ItemFacts& facts : sceneItems()) {
            const PartDefinition& item = **catalog().find(facts.type);
            QVERIFY(!item.missing && item.item == facts.kind && &factsOf(facts.kind) == &facts);
            QVERIFY(!item.mesh().triangles.empty() && !item.solids.empty() && item.sockets.empty());
            QCOMPARE(std::ranges::count(catalog().entries(), facts.type, &CatalogEntry::type), 0);
            QVERIFY(std::filesystem::exists(sourcePath("resources/icons/" + facts.icon() + ".svg")));
        }
        QVERIFY((*catalog().find(PartType("item.teapot")))->missing);
    }

    void everySizeFillsItsBoxWithOneSharedMesh() {
        using enum ItemKind;
        std::mt19937 random(6);
        std::uniform_real_distribution<double> length(1, 20000);
        for (const ItemKind kind : {Cube, Sphere, Cylinder, Cone, Floor, Wall}) {
            for (int trial = 0; trial < 20; ++trial) {
                const Vec3 size{length(random), length(random), length(random)};
                const PartDefinition& item = sized(kind, size);
                QCOMPARE(&item.mesh(), &item.prototype->mesh());
                Box solid;
                Box drawn;
                for (const Solid& piece : item.solids)
                    solid.add(piece.bounds());
                for (const Vertex& vertex : item.mesh().vertices)
                    drawn.add(Vec3(vertex.position) * item.stretch);
                for (const Box& box : {item.bounds, solid, drawn})
                    COMPARE_NEAR(glm::length(box.max - size / 2.0) + glm::length(box.min + size / 2.0), 0, 0.01);
            }
        }
    }

    void aStretchedCubeHasTheInertiaOfABox() {
        const MassProperties& mass = sized(ItemKind::Cube, {100, 200, 300}).mass;
        COMPARE_NEAR(mass.mass.value, 6e6 * factsOf(Material::Plastic).density, 1e-6);
        COMPARE_NEAR(mass.inertia[0][0] / mass.mass.value, (200 * 200 + 300 * 300) / 12.0, 1e-6);
    }

    void anAreaKeepsItsHeight() {
        QCOMPARE(sized(ItemKind::Area, {2000, 3000, 4000}).fitting.size, Vec3(2000, 3000, 100));
    }

    void itemsMakeNoProblemsAndHideNone() {
        const std::string stage = R"({"command": "create", "type": "item.floor"},
            {"command": "create", "type": "item.wall"}, {"command": "create", "id": "a", "type": "strip.5"})";
        const TestModel staged(stage);
        QVERIFY(findProblems(staged.layout(), staged.structure()).empty());
        const TestModel loose(stage +
                              R"(, {"command": "create", "id": "b", "type": "strip.5", "position": [0, 50, 0]})");
        const std::vector<Problem> problems = findProblems(loose.layout(), loose.structure());
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems.front().parts, PartIndices{loose.part("b")});
    }
};

TRUNNION_SUITE(SceneItemsTest);

} // namespace trunnion::test

#include "scene_items_test.moc"
