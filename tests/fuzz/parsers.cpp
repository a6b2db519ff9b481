#include "tests/fuzz/parsers.h"

#include "core/assembly/problems.h"
#include "core/io/change_record.h"
#include "core/io/ldraw.h"
#include "core/io/mesh_file.h"
#include "core/io/model_file.h"
#include "core/io/xrwise.h"
#include "core/lots/stock_reader.h"
#include "core/model/expansion.h"
#include "core/properties/amounts.h"
#include "core/script/script_json.h"
#include "core/site/definition_edits.h"
#include "core/world/biome.h"
#include "core/world/chunk_text.h"

#include <iostream>

namespace trunnion::test {
namespace {

constexpr std::string_view modelSample = R"({"format": "trunnion", "version": 1, "commands": [
{"command": "create", "id": "a", "type": "strip.7", "grounded": true, "colour": "#c83"},
{"command": "create", "id": "b", "type": "crank.3", "drive": {"rpm": 30, "curve": [[0, 2], [90, 1]]}, "step": 2},
{"command": "bolt", "holes": ["a:0", "b:2"], "joint": "hinge", "angle": 60},
{"command": "create", "id": "c", "type": "gear.19", "position": [50, 9, 0], "rotation": [0, 0, 0, 1]},
{"command": "create", "id": "d", "type": "cord", "route": [{"part": "c", "wrap": "clockwise"}, "b"]},
{"command": "create", "type": "item.cube", "size": [10, 20, 30]},
{"command": "group", "id": "g", "ids": ["a", "b"]},
{"command": "rotate", "ids": ["g"], "axis": [0, 1, 0], "angle": 15},
{"command": "submodel", "id": "s", "ids": ["g"]},
{"command": "place", "submodel": "s", "position": [0, 99, 0]},
{"command": "undo"}, {"command": "redo"}]})";

constexpr std::string_view ldrawSample = R"(0 FILE main.ldr
1 4 0 0 0 1 0 0 0 1 0 0 0 1 arm.ldr
0 STEP
1 0x2FF8800 20 0 0 -1 0 0 0 1 0.1 0 0 1 peg.dat
0 FILE arm.ldr
0 !COLOUR Own CODE 900 VALUE #102030 EDGE #000000 ALPHA 128
1 16 0 -8 0 1 0 0 0 1 0 0 0 1 peg.dat
1 900 0 8 0 1 0 0 0 1 0 0 0 1 lost.dat
0 FILE peg.dat
0 Technic Gear 8 Tooth
0 !LDRAW_ORG Unofficial_Part
0 BFC CERTIFY CCW
0 !LDCAD SNAP_CYL [gender=F] [secs=R 6 20 A 6 4] [pos=0 1 0] [grid=C 2 2 20 20] [center=true]
2 24 0 0 0 9 0 0
3 16 0 0 0 9 0 0 0 9 0
4 16 0 0 0 0 9 0 0 9 9 0 0 9
5 24 0 0 0 9 0 0 0 9 0 0 0 9
)";

constexpr std::string_view partsSample = R"({"format": "trunnion-parts", "version": 1, "families": [
{"key": "link", "name": "Link", "material": "aluminium", "colour": "#d04020", "size": ["holes"],
 "pieces": [{"shape": "strip", "thickness": 2}], "sizes": {"4": {}, "6": {}}}]})";

constexpr std::string_view meshSample = "v 0 0 0\nv 9 0 0\nv 0 9 0\nv 0 0 9\nf 1 3 2\nf 1/1 2 4\nf 2 3 -1\nf 1 4 3\n";

constexpr std::string_view textStlSample = "solid a\n"
                                           "vertex 0 0 0\nvertex 0 9 0\nvertex 9 0 0\n"
                                           "vertex 0 0 0\nvertex 9 0 0\nvertex 0 0 9\n"
                                           "vertex 9 0 0\nvertex 0 9 0\nvertex 0 0 9\n"
                                           "vertex 0 0 0\nvertex 0 0 9\nvertex 0 9 0\nendsolid\n";

std::string binaryStlSample() {
    const IndexedMesh mesh = readMesh(meshSample).value();
    std::string bytes(80, ' ');
    const auto append = [&](const auto& value) { bytes.append(reinterpret_cast<const char*>(&value), sizeof value); };
    append(static_cast<std::uint32_t>(mesh.triangles.size()));
    for (const Triangle& triangle : mesh.triangles) {
        append(glm::vec3(0));
        for (const std::uint32_t corner : triangle)
            append(glm::vec3(mesh.points[corner]));
        append(std::uint16_t(0));
    }
    return bytes;
}

constexpr std::string_view scriptSample = R"([{"at": [20, 30], "blocks": [
{"block": "when-enters", "who": "visitor", "area": "mat"},
{"block": "repeat", "times": 3, "do": [{"block": "drive", "part": "crank", "rpm": 30}]}]}])";

constexpr std::string_view definitionsSample =
    R"({"items": [{"id": "metal.ingot.tin", "tint": "#d0d4d8", "weight": {"grams": 7300, "uid": "tin"}}],
"recipes": [{"id": "pillar", "model": "column", "slots": ["object"], "rules": [{"requirement": "on_floor"}]}]})";

constexpr std::string_view biomesSample =
    R"({"biomes": [{"id": "ash", "name": "Ash", "rainfall": {"min": 0, "max": 40}, "flora": [{"kind": "bush"}]}]})";

constexpr auto drop = [](const auto&) {};

/// Beyond this many, a model's own size would be all that a fuzzer measured.
constexpr std::size_t mostPartsExamined = 300;

Result<> use(const Result<LoadedModel>& model, const Catalog& catalog) {
    return model.map([&](const LoadedModel& read) {
        if (const Layout& layout = read.document->layout(); layout.size() <= mostPartsExamined)
            findProblems(layout, deriveStructure(layout));
        if (const auto again = readModel(writeModel(read.document->environment(), read.view), catalog); !again) {
            std::cerr << "What was read cannot be reopened: " << again.error().english() << '\n';
            std::abort();
        }
    });
}

Result<> readAsModel(std::string_view bytes, Catalog& catalog) {
    return use(readModel(bytes, catalog), catalog);
}

Result<> readAsParts(std::string_view bytes, Catalog& catalog) {
    return catalog.addOwn(bytes).map([&] {
        if (const auto part = catalog.find(PartType("link.4")))
            (*part)->mesh();
    });
}

Result<> readAsMesh(std::string_view bytes, Catalog& /*catalog*/) {
    return readMesh(bytes).map(drop);
}

Result<> readAsJournal(std::string_view bytes, Catalog& catalog) {
    Document document(catalog);
    return replayChanges(bytes, document.environment()).map([&](const ChangeSet& changes) {
        document.apply(changes);
        writeModel(document.environment());
        if (ExpansionGauge(document.environment()).sizeOf({}).parts <= mostPartsExamined)
            deriveStructure(document.layout());
    });
}

Result<> readAsDefinitions(std::string_view bytes, Catalog& catalog) {
    const Document document(catalog);
    return site::importDefinitions({document, *seededIds(1)}, bytes).map([](const Edit&) {});
}

std::vector<Parser> makeParsers() {
    const Catalog samples;
    const LoadedModel model = readModel(modelSample, samples).value();
    return {{"model", std::string(modelSample), readAsModel},
            {"xrwise", writeXrwise(*model.document, model.view), readAsModel},
            {"ldraw", std::string(ldrawSample),
             [](std::string_view bytes, Catalog& catalog) {
                 return use(readLdraw(bytes, "none/main.mpd", catalog), catalog);
             }},
            {"journal", recordSnapshot(model.document->environment()), readAsJournal},
            {"parts", std::string(partsSample), readAsParts},
            {"obj", std::string(meshSample), readAsMesh},
            {"text-stl", std::string(textStlSample), readAsMesh},
            {"binary-stl", binaryStlSample(), readAsMesh},
            {"stock", "number;quantity;price\r\n2;8;0,60\r\n\"37a\";200;\r\n",
             [](std::string_view bytes, Catalog& catalog) { return readStock(bytes, catalog).map(drop); }},
            {"amount", "2 * (1 1/2 in + 3 holes) - 12,7/pi",
             [](std::string_view bytes, Catalog&) { return parseAmount(bytes, Unit::Millimetre).map(drop); }},
            {"scripts", std::string(scriptSample),
             [](std::string_view bytes, Catalog&) {
                 return script::readScripts({std::string(bytes)}).map(script::writeScripts).map(drop);
             }},
            {"definitions", std::string(definitionsSample), readAsDefinitions},
            {"biomes", std::string(biomesSample),
             [](std::string_view bytes, Catalog&) { return withBiomesOf(bytes, builtInBiomes()).map(drop); }},
            {"chunk", encodeChunk(*Terrain::levelChunk()), [](std::string_view bytes, Catalog&) {
                 return decodeChunk(bytes) ? Result<>() : refuse(Text::verbatim("Damaged"));
             }}};
}

} // namespace

std::span<const Parser> parsers() {
    static const std::vector<Parser> all = makeParsers();
    return all;
}

} // namespace trunnion::test
