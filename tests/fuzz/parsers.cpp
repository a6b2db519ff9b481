#include "tests/fuzz/parsers.h"

#include "core/assembly/problems.h"
#include "core/catalog/parts_file.h"
#include "core/io/change_record.h"
#include "core/io/ldraw.h"
#include "core/io/mesh_file.h"
#include "core/io/model_file.h"
#include "core/io/overrides.h"
#include "core/io/xrwise.h"
#include "core/lots/stock_reader.h"
#include "core/model/expansion.h"
#include "core/properties/amounts.h"
#include "core/script/script_json.h"
#include "core/site/buildings.h"
#include "core/site/definition_edits.h"
#include "core/site/shapes.h"
#include "core/world/biome.h"
#include "core/world/chunk_text.h"
#include "core/world/world.h"
#include "tests/support/glb_bytes.h"
#include "ui/media/glb.h"

#include <QTemporaryFile>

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

constexpr std::string_view snapsSample = R"(0 FILE hinge.dat
0 !LDRAW_ORG Unofficial_Part
0 !LDCAD SNAP_CYL [id=hole] [gender=F] [caps=none] [secs=R 8 2 R 6 16 A 6 2] [ori=1 0 0 0 0 -1 0 1 0] [slide=true]
0 !LDCAD SNAP_CYL [gender=M] [caps=one] [secs=L_ 6.25 2 R 6 16 S 8 2] [pos=0 20 0] [scale=YOnly]
0 !LDCAD SNAP_CLP [radius=4] [length=8] [pos=0 0 20] [center=true]
0 !LDCAD SNAP_FGR [group=lock] [genderOfs=M] [seq=4.5 8 4.5] [radius=6] [pos=30 0 0]
0 !LDCAD SNAP_GEN [group=ball] [gender=M] [bounding=sph 8] [placement=free]
0 !LDCAD SNAP_INCL [ref=bore.dat] [pos=0 0 40] [scale=1 2 1] [grid=C 2 1 20 0]
0 !LDCAD SNAP_CLEAR [id=lost]
1 16 0 0 0 1 0 0 0 1 0 0 0 1 bore.dat
4 16 -20 0 -20 20 0 -20 20 0 20 -20 0 20
4 16 -20 24 -20 20 24 -20 20 24 20 -20 24 20
0 FILE bore.dat
0 !LDRAW_ORG Unofficial_Primitive
0 !LDCAD SNAP_CYL [id=lost] [gender=F] [secs=R 6 1] [scale=YandR]
3 16 0 0 0 9 0 0 0 9 0
)";

constexpr std::string_view siteSample = R"({"format": "trunnion", "version": 1, "commands": [
{"command": "record", "id": "m", "type": "map", "data": {"size": 8, "tile_size": 1000, "height_step": 1,
 "generator": {"seed": 3}, "biomes": [{"id": "ash", "flora": [{"kind": "bush", "density": 0.5}]}]}},
{"command": "record", "id": "s", "type": "scene", "data": {"map": "m", "rules": {"gravity": 9.8}, "space_x": 0}},
{"command": "record", "id": "a@m", "type": "entity", "data": {"cell": {"x": 1, "y": 2}, "angle": 90,
 "construction": {"recipe": "wall", "materials": ["stone.block.granite"]}}},
{"command": "record", "id": "b@m", "type": "entity", "data": {"cell": {"x": 3, "y": 3},
 "construction": {"recipe": "floor"}, "furniture": {"model": "table", "footprint": [{"x": 0, "y": 1}]}}},
{"command": "record", "id": "c@m", "type": "entity", "data": {"actor": {"offset": [0, 0, 0], "range": 6}}},
{"command": "record", "id": "d@m", "type": "location", "data": {"cell": {"x": 4, "y": 4},
 "archaeology": {"ancient_footprint": 2}}}]})";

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
"textures": [{"id": "tiles", "courses": 3, "image": "eNrtwTEBAAAAwqD1T20MH6AAAAAAAAAAAAAAAAAAAACAtwFAAAAB"}],
"recipes": [{"id": "pillar", "model": "column", "slots": ["object"], "rules": [{"requirement": "on_floor"}]}]})";

constexpr std::string_view biomesSample =
    R"({"biomes": [{"id": "ash", "name": "Ash", "rainfall": {"min": 0, "max": 40}, "flora": [{"kind": "bush"}]}]})";

constexpr std::string_view glbSample = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
"nodes": [{"mesh": 0, "children": [1], "scale": [1, -2, 1], "rotation": [0, 0, 0, 1], "translation": [1, 0, 0]},
          {"mesh": 0, "matrix": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 3, 1]}],
"meshes": [{"primitives": [{"mode": 5, "material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}},
                           {"mode": 6, "indices": 2, "attributes": {"POSITION": 0, "NORMAL": 0, "COLOR_0": 0}}]}],
"materials": [{"alphaMode": "OPAQUE", "pbrMetallicRoughness": {"baseColorFactor": [1, 1, 0, 1], "baseColorTexture":
  {"index": 0, "extensions": {"KHR_texture_transform": {"rotation": 1, "scale": [2, 2], "offset": [0, 1]}}}}}],
"samplers": [{"wrapS": 33071}], "textures": [{"source": 0, "sampler": 0}],
"images": [{"bufferView": 1, "mimeType": "image/png"}], "buffers": [{"byteLength": 80}],
"bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}, {"buffer": 0, "byteOffset": 4, "byteLength": 8}],
"accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 4},
              {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "type": "VEC2", "count": 4},
              {"bufferView": 1, "componentType": 5123, "type": "SCALAR", "count": 3}]})";

constexpr auto drop = [](const auto&) {};

/// Beyond this many, a model's own size would be all that a fuzzer measured.
constexpr std::size_t mostPartsExamined = 300;

void examine(const Document& document) {
    if (ExpansionGauge(document.environment()).sizeOf({}).parts > mostPartsExamined)
        return;
    findProblems(document.layout(), deriveStructure(document.layout()));
    writeXrwise(document, {});
}

Result<> use(const Result<LoadedModel>& model, const Catalog& catalog) {
    return model.map([&](const LoadedModel& read) {
        examine(*read.document);
        if (const auto again = readModel(writeModel(read.document->environment(), read.view), catalog); !again) {
            std::cerr << "What was read cannot be reopened: " << again.error().english() << '\n';
            std::abort();
        }
    });
}

Result<> readAsModel(std::string_view bytes, Catalog& catalog) {
    return use(readModel(bytes, catalog), catalog);
}

Result<> readAsLdraw(std::string_view bytes, Catalog& catalog) {
    const Result<LoadedModel> model = readLdraw(bytes, "none/main.mpd", catalog);
    return use(model, catalog).map([&] { writeLdraw(*model->document, "none/main.mpd"); });
}

Result<> readAsSite(std::string_view bytes, Catalog& catalog) {
    return readModel(bytes, catalog).and_then([](const LoadedModel& model) -> Result<> {
        const World world(model.document->environment());
        if (!world.terrain())
            return refuse(Text::verbatim("No map"));
        const site::Site site(model.document->environment(), world.terrain());
        site::buildingsOn(site);
        site::obstaclesOf(site);
        for (const auto& [id, entity] : site.entities())
            std::ignore = site.allows(*entity, id);
        return site.faults().empty() ? Result<>() : refuse(site.faults().front());
    });
}

Result<> readAsOverride(std::string_view bytes, Catalog& catalog) {
    const Result<LoadedModel> model = readModel(modelSample, catalog);
    return applyOverride(*model->document, bytes).and_then([&] { return use(model, catalog); });
}

Result<> readAsParts(std::string_view bytes, Catalog& /*catalog*/) {
    return readOwnParts(bytes).map([](const std::vector<Family>& families) {
        for (const Family& family : families)
            family.build(family.typeOf(family.listed.front().size), {}).mesh();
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
        examine(document);
    });
}

Result<> readAsDefinitions(std::string_view bytes, Catalog& catalog) {
    const Document document(catalog);
    return site::importDefinitions({document, *seededIds(1)}, bytes).map([](const Edit&) {});
}

/// The bytes are the buffer and then the JSON, since a change to a whole file would seldom get past its lengths.
Result<> readAsGlb(std::string_view bytes, Catalog& /*catalog*/) {
    const std::string_view buffer = bytes.substr(0, squareCorners().size());
    QTemporaryFile file;
    file.open();
    file.write(QByteArray::fromStdString(glbOf(std::string(bytes.substr(buffer.size())), buffer)));
    file.flush();
    return readGlb(file.fileName()).map(drop);
}

std::vector<Parser> makeParsers() {
    const Catalog samples;
    const LoadedModel model = readModel(modelSample, samples).value();
    return {{"model", std::string(modelSample), readAsModel},
            {"xrwise", writeXrwise(*model.document, model.view), readAsModel},
            {"ldraw", std::string(ldrawSample), readAsLdraw},
            {"snaps", std::string(snapsSample), readAsLdraw},
            {"site", std::string(siteSample), readAsSite},
            {"override", "b.drive.rpm=2 * 30", readAsOverride},
            {"journal", recordSnapshot(model.document->environment()), readAsJournal},
            {"parts", std::string(partsSample), readAsParts},
            {"obj", std::string(meshSample), readAsMesh},
            {"text-stl", std::string(textStlSample), readAsMesh},
            {"binary-stl", binaryStlSample(), readAsMesh},
            {"glb", squareCorners() + std::string(glbSample), readAsGlb},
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

std::string mutated(std::string text, std::mt19937& random) {
    static constexpr std::array words{"0",    "-1",    "2",      "0.001",       "1e-300", "499",  "4999", "999999",
                                      "1e30", "1e308", "-1e308", "99999999999", "nan",    "null", "[",    "{",
                                      "\xff", "\n",    ","};
    const std::size_t at = random() % text.size();
    const std::size_t length = random() % 12;
    switch (random() % 6) {
    case 0:
        return text.substr(0, at);
    case 1:
        return text.erase(at, length);
    case 2:
        return text.insert(at, text.substr(at, length));
    default:
        const std::size_t digit = std::min(text.find_first_of("0123456789", at), text.size());
        return text.replace(digit, text.find_first_not_of("0123456789.", digit) - digit,
                            words[random() % words.size()]);
    }
}

} // namespace trunnion::test
