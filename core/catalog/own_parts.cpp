#include "core/catalog/own_parts.h"

#include "core/catalog/part_builder.h"
#include "core/catalog/parts_file.h"

#include <nlohmann/json.hpp>

namespace trunnion {
namespace {

using nlohmann::json;

double toMicron(double value) {
    return std::round(value * 1000) / 1000 + 0.0;
}

json listOf(const Vec3& vector) {
    return {toMicron(vector.x), toMicron(vector.y), toMicron(vector.z)};
}

RawJson namedRecipe(json recipe, const OwnPart& own) {
    recipe["key"] = own.key;
    recipe["name"] = own.name;
    recipe["material"] = factsOf(own.material).key;
    return {recipe.dump(-1, ' ', false, json::error_handler_t::replace)};
}

Family familyOfListed(const Catalog& catalog, const PartDefinition& part) {
    const std::optional<RawJson> recipe = catalog.recipeOf(part.type);
    const std::vector<Family> own = recipe ? readRecipe(*recipe).value() : std::vector<Family>();
    return *std::ranges::find(recipe ? own : builtInFamilies(), part.family, &Family::key);
}

json pieceFor(const Socket& socket) {
    // Z goes to the axis by a tilt about Y and then a turn about Z.
    const Vec3& axis = socket.axis;
    const double lean = std::hypot(axis.x, axis.y);
    const Vec3 turn(0, std::atan2(lean, axis.z), lean < 1e-6 ? 0 : std::atan2(axis.y, axis.x));
    json piece{{"at", listOf(socket.origin)},
               {"turn", listOf(glm::degrees(turn))},
               {"length", toMicron(socket.length)},
               {"diameter", toMicron(2 * socket.radius)}};
    piece["shape"] = socket.type == SocketType::Hole ? "hole" : isPin(socket.type) ? "pin" : "boss";
    if (socket.type != SocketType::Hole)
        piece["flats"] = 0;
    return piece;
}

} // namespace

std::string freeKeyFor(const Catalog& catalog, std::string_view name) {
    std::string stem = "my-";
    for (const unsigned char letter : folded(name).substr(0, 40)) {
        if (letter < 128 && std::isalnum(letter) != 0)
            stem += static_cast<char>(letter);
        else if (stem.back() != '-')
            stem += '-';
    }
    if (stem.starts_with("my-my-"))
        stem.erase(0, 3);
    if (stem == "my-")
        stem += "part";
    if (stem.back() == '-')
        stem.pop_back();
    std::string key = stem;
    for (int number = 2; std::ranges::count(catalog.entries(), key, &CatalogEntry::family) > 0; ++number)
        key = stem + '-' + std::to_string(number);
    return key;
}

std::vector<DimensionValue> dimensionsOf(const Catalog& catalog, const PartDefinition& part) {
    const Family family = familyOfListed(catalog, part);
    // Only shaping the piece tells which dimensions it reads.
    const Dimensions dimensions = family.dimensionsAt(family.sizeIn(part.type));
    PartBuilder trial({.system = part.system, .material = part.material});
    family.pieces.front().shape(trial, dimensions);
    std::vector<DimensionValue> values;
    for (const auto& [key, value] : dimensions.used())
        values.push_back({dimensionNamed(key), value});
    std::ranges::sort(values, {}, [&](const DimensionValue& entry) {
        return std::pair(std::ranges::find(family.sizeKeys, entry.dimension->key), entry.dimension);
    });
    return values;
}

RawJson variantRecipe(const OwnPart& own, const Catalog& catalog, const PartDefinition& model,
                      const std::vector<DimensionValue>& changes) {
    const Family family = familyOfListed(catalog, model);
    json recipe = json::parse(family.recipe.text);
    for (const char* key : {"size", "sizes", "number", "essential", "other_hand", "note", "estimated"})
        recipe.erase(key);
    if (own.material != model.material)
        recipe.erase("colour");
    if (family.mirrored)
        recipe["mirrored"] = true;

    Dimensions dimensions = family.dimensionsAt(family.sizeIn(model.type));
    for (const DimensionValue& change : changes)
        dimensions.set(change.dimension->key, change.value);
    json& piece = recipe["pieces"].front();
    for (const auto& [key, value] : dimensions.givenNumbers())
        piece[key] = value;
    for (const auto& [key, rows] : dimensions.givenTables())
        piece[key] = rows;
    return namedRecipe(std::move(recipe), own);
}

RawJson meshRecipe(const OwnPart& own, PartSystem system, const IndexedMesh& mesh, std::vector<Socket> sockets) {
    json vertices = json::array();
    for (const Vec3& point : mesh.points)
        vertices.push_back(listOf(point));
    json pieces = json::array();
    pieces.push_back({{"shape", "mesh"}, {"vertices", std::move(vertices)}, {"triangles", mesh.triangles}});
    std::ranges::stable_partition(sockets, [](const Socket& socket) { return socket.type == SocketType::Boss; });
    for (const Socket& socket : sockets)
        pieces.push_back(pieceFor(socket));
    return namedRecipe({{"system", factsOf(system).key}, {"pieces", std::move(pieces)}}, own);
}

std::string partsFileOf(const RawJson& recipe) {
    json family = json::parse(recipe.text);
    std::string pieces;
    for (const json& piece : family["pieces"])
        pieces.append(pieces.empty() ? "\n  " : ",\n  ").append(piece.dump());
    family.erase("pieces");
    std::string members = family.dump();
    members.pop_back();
    return "{\"format\": \"trunnion-parts\", \"version\": 1, \"families\": [\n" + members + ",\n \"pieces\": [" +
           pieces + "]}\n]}\n";
}

} // namespace trunnion
