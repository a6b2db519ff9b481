#include "core/catalog/ldraw_parts.h"

#include "core/catalog/technic/outfit.h"
#include "core/ldraw/line.h"

#include <nlohmann/json.hpp>

namespace trunnion {
namespace {

/// No library names this colour, so parts that have been given none make lots of their own.
constexpr Colour unpaintedPlastic = Colour::fromRgb(0xa9aeb4);

constexpr Millimetres greatestReach = 1e6;

struct Shelving {
    std::string_view word;
    PartCategory category;
};

/// The first word that a title or its category holds decides.
constexpr auto shelvings = std::to_array<Shelving>({
    {"sticker", PartCategory::Other},      {"minifig", PartCategory::Figures},  {"figure", PartCategory::Figures},
    {"animal", PartCategory::Figures},     {"motor", PartCategory::Motors},     {"brick", PartCategory::Bricks},
    {"slope", PartCategory::Bricks},       {"arch", PartCategory::Bricks},      {"wedge", PartCategory::Bricks},
    {"beam", PartCategory::Beams},         {"panel", PartCategory::Beams},      {"plate", PartCategory::Plates},
    {"tile", PartCategory::Plates},        {"baseplate", PartCategory::Plates}, {"gear", PartCategory::Gears},
    {"differential", PartCategory::Gears}, {"sprocket", PartCategory::Gears},   {"turntable", PartCategory::Gears},
    {"wheel", PartCategory::Wheels},       {"tyre", PartCategory::Wheels},      {"pulley", PartCategory::Wheels},
    {"bracket", PartCategory::Brackets},   {"hinge", PartCategory::Brackets},   {"connector", PartCategory::Brackets},
    {"block", PartCategory::Brackets},     {"pin", PartCategory::Fasteners},    {"axle", PartCategory::Axles},
    {"bush", PartCategory::Axles},
});

/// A first Technic set: bricks, beams, axles, pins, connectors and gears.
constexpr auto essentialNumbers = std::to_array<std::string_view>(
    {"3001",  "3003",  "3004",   "3020",  "3022",  "3023",  "3023b", "3700",  "3701", "3894",  "3702",  "32523",
     "32316", "32524", "40490",  "32525", "32278", "32140", "32526", "32062", "4519", "3705",  "32073", "3706",
     "3707",  "3713",  "32123a", "3673",  "2780",  "6558",  "43093", "3749",  "6536", "32013", "32034", "3647",
     "10928", "94925", "3648b",  "3649",  "32270", "32269", "6589",  "4716",  "3743", "62821", "4185"});

/// Titles are padded to sort well, as in "Brick  2 x  4", and may start with a mark.
std::string plainTitle(std::string_view title) {
    std::string plain;
    title.remove_prefix(std::min(title.find_first_not_of("~=_|"), title.size()));
    for (ldraw::Words words(title); !words.rest().empty();)
        plain.append(plain.empty() ? "" : " ").append(words.take());
    return plain;
}

PartCategory categoryOf(const ldraw::Heading& heading) {
    const std::string title = plainTitle(heading.title);
    const std::string words =
        ldraw::lowerCase(' ' + heading.category + ' ' + title.substr(0, title.find(" with ")) + ' ');
    const auto* found = std::ranges::find_if(shelvings, [&](const Shelving& shelving) {
        return words.find(' ' + std::string(shelving.word) + ' ') != std::string::npos;
    });
    return found == shelvings.end() ? PartCategory::Other : found->category;
}

PartDefinition bareDefinition(const PartType& type, const ldraw::File& file, const ldraw::Source& source) {
    const ldraw::File& original = source.original(file);
    const CatalogEntry entry = ldrawEntry({type.text(), original.title, original.category});
    const auto mesh = std::make_shared<const Mesh>(meshOf(file, source));
    PartDefinition part{.type = type,
                        .name = entry.name,
                        .family = entry.family,
                        .system = PartSystem::LDraw,
                        .colour = unpaintedPlastic,
                        .material = original.category == "Tyre" ? Material::Rubber : Material::Plastic,
                        .loose = file.kind == ldraw::FileKind::Piece,
                        .upright = glm::quat_cast(ldraw::axesToWorld),
                        .mesh = [mesh]() -> const Mesh& { return *mesh; }};
    for (const Vertex& vertex : mesh->vertices)
        part.bounds.add(Vec3(vertex.position));
    if (part.bounds.empty())
        for (const EdgeLine& edge : mesh->edges)
            part.bounds.add(Box{glm::min(edge.ends[0], edge.ends[1]), glm::max(edge.ends[0], edge.ends[1])});
    if (part.bounds.empty())
        part.bounds.add(Vec3(0));
    return part;
}

bool isWithinReach(const PartDefinition& part) {
    const auto isNear = [](const Vec3& point) { return glm::length(point) < greatestReach; };
    const auto endsNear = [&](const EdgeLine& edge) { return isNear(edge.ends[0]) && isNear(edge.ends[1]); };
    return std::ranges::all_of(part.mesh().vertices, isNear, &Vertex::position) &&
           std::ranges::all_of(part.mesh().edges, endsNear);
}

/// Loose faces take no part in a mechanism, but they can be picked.
void makeIntangible(PartDefinition& part) {
    part.tangible = false;
    part.solids = {solidFilling(part.bounds)};
}

} // namespace

Solid solidFilling(const Box& box) {
    const auto [min, max] = box.grown(0.01);
    return {.frame = {zAxis * min.z},
            .outline = {{min.x, min.y}, {max.x, min.y}, {max.x, max.y}, {min.x, max.y}},
            .height = max.z - min.z};
}

bool isLdrawType(const PartType& type) {
    return ldraw::isFileName(type.text());
}

std::string ldrawNumberOf(const PartType& type) {
    return type.text().substr(0, type.text().rfind('.'));
}

CatalogEntry ldrawEntry(const ldraw::Heading& heading) {
    const PartType type(heading.name);
    return {.type = type,
            .name = Text::verbatim(heading.title.empty() ? heading.name : plainTitle(heading.title)),
            .family = heading.name,
            .system = PartSystem::LDraw,
            .number = ldrawNumberOf(type),
            .category = categoryOf(heading),
            .essential = std::ranges::count(essentialNumbers, ldrawNumberOf(type)) > 0};
}

std::vector<CatalogEntry> ldrawEntries(const ldraw::Library& library) {
    std::vector<ldraw::Heading> headings = library.headings();
    // A mark means that it has moved, is another's alias or colour, or is only a piece of something.
    std::erase_if(headings, [](const ldraw::Heading& heading) { return heading.title.find_first_of("~=_|") == 0; });
    std::ranges::sort(headings, {},
                      [](const ldraw::Heading& heading) { return std::tie(heading.title, heading.name); });
    std::vector<CatalogEntry> entries(headings.size());
    std::ranges::transform(headings, entries.begin(), ldrawEntry);
    return entries;
}

RawJson ldrawRecipe(const EmbeddedTexts& texts) {
    return {nlohmann::json{{"ldraw", texts}}.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)};
}

std::optional<EmbeddedTexts> embeddedTextsOf(const RawJson& recipe) {
    const auto json = nlohmann::json::parse(recipe.text, nullptr, false);
    const auto files = json.find("ldraw");
    if (files == json.end() || !files->is_object() || !std::ranges::all_of(*files, &nlohmann::json::is_string))
        return std::nullopt;
    return files->get<EmbeddedTexts>();
}

Result<std::optional<PartDefinition>>
ldrawDefinition(const PartType& type, std::shared_ptr<const ldraw::Library> library, const EmbeddedTexts& embedded) {
    ldraw::Source source{std::move(library)};
    for (const auto& [name, text] : embedded)
        source.embedded.emplace(name, ldraw::parseFile(name, text));
    const ldraw::File* file = source.find(type.text());
    if (file == nullptr)
        return std::nullopt;
    if (const Result<> sound = source.check(*file); !sound)
        return refuse(sound.error());
    PartDefinition part = bareDefinition(type, *file, source);
    if (!isWithinReach(part))
        return refuse(
            Text::tr("%1 reaches more than %2 m from its origin.").arg(type.text()).arg(greatestReach / 1000));
    if (part.loose)
        makeIntangible(part);
    else
        outfit(part, *file, source);
    return part;
}

PartDefinition distorted(const PartDefinition& prototype, const Mat3& distortion) {
    PartDefinition part = prototype;
    part.prototype = &prototype;
    part.fitting.distortion = distortion;
    const Mat3 reach(glm::abs(distortion[0]), glm::abs(distortion[1]), glm::abs(distortion[2]));
    const Vec3 centre = distortion * prototype.bounds.centre();
    const Vec3 half = reach * prototype.bounds.size() / 2.0;
    part.bounds = {centre - half, centre + half};
    if (part.loose)
        makeIntangible(part);
    else
        distortOutfit(part);
    return part;
}

} // namespace trunnion
