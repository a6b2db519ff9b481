#include "core/catalog/ldraw_parts.h"
#include "core/catalog/search.h"
#include "core/geometry/decimation.h"
#include "tests/ldraw/small_library.h"

#include <zip.h>

namespace trunnion::test {
namespace {

using ldraw::ColourCode;

double volumeOf(const Mesh& mesh) {
    double sum = 0;
    for (const auto& [a, b, c] : mesh.triangles)
        sum += glm::determinant(Mat3(mesh.vertices[a].position, mesh.vertices[b].position, mesh.vertices[c].position));
    return sum / 6;
}

Mesh meshOfText(const SmallLibrary& library, const std::string& text) {
    return ldraw::meshOf(ldraw::parseFile("x.dat", text), {library.catalog.library()});
}

/// A tube of 32 faces and radius 25 along Y, with lines of type `seam` between them.
std::string tubeText(char seam) {
    QString text = "0 BFC CERTIFY CCW\n";
    const auto at = [](int i, int y) {
        return QString(" %1 %2 %3")
            .arg(25 * std::cos(i * pi / 16), 0, 'f', 4)
            .arg(y)
            .arg(25 * std::sin(i * pi / 16), 0, 'f', 4);
    };
    for (int i = 0; i < 32; ++i)
        text += "4 16" + at(i, 0) + at(i, 50) + at(i + 1, 50) + at(i + 1, 0) + '\n' + seam + " 24" + at(i, 0) +
                at(i, 50) + at(i - 1, 0) + at(i + 1, 0) + '\n';
    return text.toStdString();
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

    SmallLibrary library_;

private Q_SLOTS:
    void windingFollowsTheStatementsAndTheMatrices() {
        const auto volume = [&](const char* name) {
            return volumeOf(library_.catalog.find(PartType(name)).value()->mesh()) / std::pow(ldraw::unit, 3);
        };
        COMPARE_NEAR(volume("block.dat"), 20 * 10 * 40, 0.1);
        COMPARE_NEAR(volume("hollow.dat"), 1000 - 125, 0.1);
        COMPARE_NEAR(volume("unsure.dat"), 0, 1e-6);
        QCOMPARE(library_.catalog.find(PartType("unsure.dat")).value()->mesh().triangles.size(), 24U);
    }

    void conditionalLinesRoundOffAndEdgeLinesDoNot() {
        const Mesh smooth = meshOfText(library_, tubeText('5'));
        QCOMPARE(smooth.vertices.size(), 64U);
        for (const Vertex& vertex : smooth.vertices)
            COMPARE_NEAR(glm::distance(vertex.normal * 10.F, vertex.position * glm::vec3(1, 0, 1)), 0, 1e-2);
        QVERIFY(std::ranges::all_of(smooth.edges, [](const EdgeLine& edge) { return edge.beside.has_value(); }));
        QCOMPARE(meshOfText(library_, tubeText('2')).vertices.size(), 128U);
    }

    void aBowTieIsUntwisted() {
        const Mesh mesh = meshOfText(library_, "0 BFC CERTIFY\n4 16 0 0 0 10 0 0 0 10 0 10 10 0\n");
        QCOMPARE(mesh.triangles.size(), 2U);
        QCOMPARE(mesh.vertices.size(), 4U);
    }

    void decimationStaysWithinItsError() {
        const std::array errors{0.02F, 0.5F};
        const std::vector<Mesh> levels = decimated(meshOfText(library_, tubeText('5')), errors);
        QCOMPARE(levels[0].triangles.size(), 64U);
        QVERIFY(levels[1].triangles.size() <= 36);
        for (const auto& [a, b, c] : levels[1].triangles) {
            const auto& corners = levels[1].vertices;
            const glm::vec3 middle = (corners[a].position + corners[b].position + corners[c].position) / 3.F;
            COMPARE_NEAR(std::hypot(middle.x, middle.z), 10, errors[1]);
        }
    }

    void everyCodeHasAColourOfItsOwn() {
        const ldraw::Colours& colours = library_.catalog.library()->colours();
        QCOMPARE(toHex(colours[ColourCode(4)]), "#b40000");
        QCOMPARE(toHex(colours[ColourCode(47)]), "#fcfcfc80");
        QCOMPARE(toHex(colours[ColourCode(117)]), "#eeeeee");
        QCOMPARE(toHex(colours[ColourCode(0x2FF8000)]), "#ff8000");
        QCOMPARE(toHex(colours[ColourCode(0x3FF8000)]), "#ff800080");
        QCOMPARE(toHex(colours[ColourCode(0x455548C)]), "#4d6e90");
        QCOMPARE(colours.find(colours[ColourCode(256)])->name, "Rubber Black");
        QCOMPARE(colours.find(colours[ColourCode(0)])->name, "Black");
        std::set<Colour> unknown;
        for (std::uint32_t code = 600; code < 1600; ++code)
            unknown.insert(colours[ColourCode(code)]);
        QCOMPARE(unknown.size(), 1000U);
    }

    void anArchiveIsAsGoodAsAFolder() {
        const std::map<std::string, std::string> files = SmallLibrary::files();
        library_.write("packed/note.txt", "");
        zip_t* archive = zip_open(library_.pathOf("packed/complete.zip").c_str(), ZIP_CREATE, nullptr);
        for (const auto& [name, text] : files)
            zip_file_add(archive, ("ldraw/" + name).c_str(), zip_source_buffer(archive, text.data(), text.size(), 0),
                         0);
        QCOMPARE(zip_close(archive), 0);
        for (const char* place : {"packed/complete.zip", "packed"}) {
            Catalog catalog;
            catalog.useLibrary(std::make_shared<ldraw::Library>(ldraw::Library::Places{library_.pathOf(place)}));
            VERIFY_OK(catalog.library()->check());
            COMPARE_NEAR(gapBetween(catalog.find(PartType("old.dat")).value()->bounds, {{0, -4, 0}, {8, 0, 16}}), 0,
                         1e-5);
            QCOMPARE(catalog.library()->colours().named().size(), 6U);
            QCOMPARE(ldrawEntries(*catalog.library()).size(), 3U);
        }
    }

    void withoutALibraryItSaysWhereToGetOne() {
        library_.write("broken.zip", "not an archive");
        for (const auto& place : {std::filesystem::path(), library_.pathOf("absent"), library_.pathOf("broken.zip")})
            QVERIFY(refusalOf(ldraw::Library({place}).check()).contains("library.ldraw.org"));
    }

    void listedPartsAreFoundByNameAndNumber() {
        library_.catalog.listLibrary(ldrawEntries(*library_.catalog.library()));
        for (const char* query : {"brick 1x2", "block.dat"}) {
            const SearchResult found = searchParts(library_.catalog, query, PartSystem::LDraw, &Text::english);
            QCOMPARE(found.entries.at(0).name.english(), "Brick 1 x 2");
            QCOMPARE(found.entries.at(0).category, PartCategory::Bricks);
        }
        QCOMPARE(library_.catalog.find(PartType("old.dat")).value()->name.english(), "Brick 1 x 2");
        QCOMPARE(library_.catalog.library()->find("block.dat")->brickLink, "77b");
    }
};

TRUNNION_SUITE(LibraryTest);

} // namespace trunnion::test

#include "library_test.moc"
