#include "core/catalog/parts_file.h"

#include "core/catalog/colour_scheme.h"
#include "core/catalog/shapes/shapes.h"

#include <nlohmann/json.hpp>

namespace trunnion {
namespace {

using Json = nlohmann::json;
using shapes::require;

constexpr int deepestNesting = 12;
constexpr std::size_t largestFile = 16U << 20U;
constexpr std::size_t mostPieces = 500;
constexpr std::size_t mostSizes = 200;

constexpr std::string_view builtInFiles[] = {
#include "built_in_parts.inc"
};

enum class Origin { BuiltIn, User };

struct PaintName {
    Paint paint;
    std::string_view key;
};
constexpr std::array<PaintName, 4> paintNames{
    {{Paint::None, "none"}, {Paint::Strip, "strip"}, {Paint::Plate, "plate"}, {Paint::Wheel, "wheel"}}};

bool isDeeperThan(const Json& json, int levels) {
    return json.is_structured() && (levels == 0 || std::any_of(json.begin(), json.end(), [&](const Json& inner) {
                                        return isDeeperThan(inner, levels - 1);
                                    }));
}

Json parsed(std::string_view text) {
    require(text.size() <= largestFile,
            Text::tr("It is larger than %1 MB. Choose a smaller file.").arg(largestFile >> 20U));
    try {
        Json json = Json::parse(text);
        require(!isDeeperThan(json, deepestNesting), Text::tr("Its lists are nested too deeply."));
        return json;
    } catch (const Json::parse_error& error) {
        const std::string_view before = text.substr(0, error.byte);
        throw BadPart{
            Text::tr("Line %1 is not valid JSON. Correct that line.").arg(std::ranges::count(before, '\n') + 1)};
    } catch (const Json::out_of_range&) {
        throw BadPart{Text::tr("It holds a number that is too large.")};
    }
}

template <class T>
T valueAs(const Json& value, const std::string& key) {
    try {
        return value.get<T>();
    } catch (const Json::exception&) {
        throw BadPart{Text::tr("“%1” has the wrong kind of value. The manual lists what it takes.").arg(key)};
    }
}

/// Hands out an object's members, and knows which are left.
class Members {
public:
    Members(Json object, const std::string& what) : left_(std::move(object)) {
        require(left_.is_object(),
                Text::tr("“%1” has the wrong kind of value. The manual lists what it takes.").arg(what));
    }

    template <class T>
    std::optional<T> take(const std::string& key) {
        const auto found = left_.find(key);
        if (found == left_.end())
            return std::nullopt;
        T value = valueAs<T>(*found, key);
        left_.erase(found);
        return value;
    }

    template <class T>
    T need(const std::string& key) {
        std::optional<T> value = take<T>(key);
        require(value.has_value(), Text::tr("“%1” is missing. Add it.").arg(key));
        return std::move(*value);
    }

    /// The row of `table` that the member names.
    template <class Table>
    auto choose(const std::string& key, const Table& table) -> decltype(&*std::begin(table)) {
        const auto word = take<std::string>(key);
        if (!word)
            return nullptr;
        std::string choices;
        for (const auto& row : table) {
            if (row.key == folded(*word))
                return &row;
            choices += (choices.empty() ? "" : ", ") + std::string(row.key);
        }
        throw BadPart{Text::tr("“%1” cannot be “%2”. Choose from: %3.").arg(key).arg(*word).arg(choices)};
    }

    std::optional<Colour> takeColour() {
        const auto word = take<std::string>("colour");
        require(!word || parseColour(*word),
                Text::tr("“%1” is not a colour. Write a code such as #c0392b.").arg(word.value_or("")));
        return word ? parseColour(*word) : std::nullopt;
    }

    void giveRestTo(Dimensions& dimensions) const {
        for (auto member = left_.begin(); member != left_.end(); ++member) {
            if (member->is_array())
                dimensions.set(member.key(), valueAs<Dimensions::Rows>(*member, member.key()));
            else
                dimensions.set(member.key(), member->is_boolean() ? static_cast<double>(member->get<bool>())
                                                                  : valueAs<double>(*member, member.key()));
        }
    }

    void refuseRest() const {
        if (!left_.empty())
            throw BadPart{
                Text::tr("“%1” means nothing here. Check its spelling, or leave it out.").arg(left_.begin().key())};
    }

private:
    Json left_;
};

Text wordsOf(const std::string& words, Origin origin) {
    if (origin == Origin::User || words.empty())
        return Text::verbatim(words);
    // Text keeps a pointer to what it translates. The built-in files are read once.
    static std::set<std::string> kept;
    return Text::tr(kept.insert(words).first->c_str());
}

std::string keyIn(Members& members) {
    std::string key = folded(members.need<std::string>("key"));
    const auto allowed = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '-' || letter > 127;
    };
    require(!key.empty() && std::ranges::all_of(key, allowed),
            trunnion::Text::tr("The key “%1” must be made of letters, digits and hyphens.").arg(key));
    return key;
}

Pose poseIn(Members& members) {
    const auto triple = [&](const std::string& key) {
        const auto numbers = members.take<std::vector<double>>(key).value_or(std::vector<double>(3));
        require(numbers.size() == 3 && std::ranges::all_of(numbers, [](double n) { return std::abs(n) <= 5000; }),
                Text::tr("“%1” needs three numbers, none beyond 5000.").arg(key));
        return Vec3(numbers[0], numbers[1], numbers[2]);
    };
    return {triple("at"), Quat(glm::radians(triple("turn")))};
}

Piece readPiece(const Json& object) {
    Members members(object, "pieces");
    const shapes::NamedShape* shape = members.choose("shape", shapes::all());
    require(shape != nullptr, Text::tr("“%1” is missing. Add it.").arg("shape"));
    Piece piece{.shape = shape->shape, .pose = poseIn(members), .colour = members.takeColour()};
    if (const auto* material = members.choose("material", materials()))
        piece.material = material->material;
    members.giveRestTo(piece.dimensions);
    return piece;
}

ListedSize readSize(const Family& family, const std::string& text, const Json& details) {
    const auto size = parseSize(folded(text));
    require(size && size->size() == family.sizeKeys.size(), Text::tr("The size “%1” needs %n number(s), parted by “x”.",
                                                                     nullptr, static_cast<int>(family.sizeKeys.size()))
                                                                .arg(text));
    Members members(details.is_string() ? Json{{"number", details}} : details, text);
    ListedSize listed{*size, members.take<std::string>("number").value_or(""),
                      members.take<bool>("essential").value_or(false), family.pieces.front().dimensions};
    members.giveRestTo(listed.dimensions);
    return listed;
}

void readSizes(Members& members, Family& family) {
    family.sizeKeys = members.take<std::vector<std::string>>("size").value_or(family.sizeKeys);
    if (family.sizeKeys.empty())
        return family.listed.push_back({{},
                                        members.take<std::string>("number").value_or(""),
                                        members.take<bool>("essential").value_or(false),
                                        family.pieces.front().dimensions});
    const auto sizes = members.need<Json::object_t>("sizes");
    require(!sizes.empty() && sizes.size() <= mostSizes, Text::tr("List from 1 to %1 sizes.").arg(mostSizes));
    for (const auto& [size, details] : sizes)
        family.listed.push_back(readSize(family, size, details));
    std::ranges::sort(family.listed, {}, &ListedSize::size);
}

void readLooks(Members& members, Family& family) {
    if (const auto* system = members.choose("system", partSystems()))
        family.system = system->system;
    if (const auto* category = members.choose("category", partCategories()))
        family.category = category->category;
    if (const auto* material = members.choose("material", materials()))
        family.material = material->material;
    if (const auto* paint = members.choose("paint", paintNames))
        family.paint = paint->paint;
    family.colour = members.takeColour().value_or(
        colourSchemes().front().colourOf(family.paint).value_or(factsOf(family.material).colour));
}

Family otherHandOf(Family& family, const Json& object, Origin origin) {
    Members members(object, "other_hand");
    Family twin = family;
    twin.key = keyIn(members);
    require(twin.key != family.key, Text::tr("The other hand needs a key of its own."));
    twin.name = wordsOf(members.need<std::string>("name"), origin);
    twin.mirrored = !family.mirrored;
    twin.otherHand = family.key;
    family.otherHand = twin.key;
    for (ListedSize& listed : twin.listed)
        listed.number = members.take<std::string>("number").value_or("");
    members.refuseRest();
    return twin;
}

std::vector<Family> readFamily(const Json& object, Origin origin) {
    Members members(object, "families");
    Family family{keyIn(members)};
    try {
        family.name = wordsOf(members.need<std::string>("name"), origin);
        require(!family.name.empty(), Text::tr("“%1” is missing. Add it.").arg("name"));
        family.note = wordsOf(members.take<std::string>("note").value_or(""), origin);
        readLooks(members, family);
        family.estimated =
            !members.take<std::vector<std::string>>("estimated").value_or(std::vector<std::string>()).empty();
        family.bendable = members.take<bool>("bendable").value_or(false);
        family.formedRadius = members.take<double>("bend").value_or(0);
        require(std::abs(family.formedRadius) < 1e5, Text::tr("“bend” is too large a radius."));
        const auto pieces = members.need<Json::array_t>("pieces");
        require(!pieces.empty() && pieces.size() <= mostPieces, Text::tr("List from 1 to %1 pieces.").arg(mostPieces));
        std::ranges::transform(pieces, std::back_inserter(family.pieces), readPiece);
        readSizes(members, family);
        family.recipe = {object.dump()};
        family.own = origin == Origin::User;
        family.mirrored = members.take<bool>("mirrored").value_or(false);
        const auto otherHand = members.take<Json::object_t>("other_hand");
        members.refuseRest();
        if (!otherHand)
            return {family};
        const Family twin = otherHandOf(family, *otherHand, origin);
        return {family, twin};
    } catch (const BadPart& bad) {
        throw BadPart{Text::tr("In family “%1”: %2").arg(family.key).arg(bad.reason)};
    }
}

void readFile(std::string_view text, Origin origin, std::vector<Family>& families) {
    const Json file = parsed(text);
    require(file.is_object() && file.value("format", Json()) == "trunnion-parts",
            Text::tr("It is not a parts file: its “format” must be “trunnion-parts”."));
    Members members(file, "format");
    require(members.take<double>("version").value_or(1) <= 1,
            Text::tr("It needs a newer version of Trunnion. Update the program to open it."));
    for (const Json& family : members.need<Json::array_t>("families"))
        std::ranges::move(readFamily(family, origin), std::back_inserter(families));
}

void tryEverySize(const Family& family) {
    for (const ListedSize& listed : family.listed) {
        const PartType type = family.typeOf(listed.size);
        try {
            std::ignore = family.build(type, {});
        } catch (const BadPart& bad) {
            throw BadPart{Text::tr("In part “%1”: %2").arg(type.text()).arg(bad.reason)};
        }
    }
}

} // namespace

const std::vector<Family>& builtInFamilies() {
    static const std::vector<Family> all = [] {
        std::vector<Family> families;
        for (const std::string_view file : builtInFiles)
            readFile(file, Origin::BuiltIn, families);
        std::ranges::stable_sort(families, {},
                                 [](const Family& family) { return std::pair(family.system, family.category); });
        return families;
    }();
    return all;
}

Result<std::vector<Family>> readOwnParts(std::string_view text) {
    try {
        std::vector<Family> families;
        readFile(text, Origin::User, families);
        std::set<std::string> keys;
        for (const Family& family : families) {
            require(keys.insert(family.key).second,
                    Text::tr("Two families have the key “%1”. Rename one of them.").arg(family.key));
            tryEverySize(family);
        }
        return families;
    } catch (const BadPart& bad) {
        return refuse(bad.reason);
    }
}

Result<std::vector<Family>> readRecipe(const RawJson& recipe) {
    try {
        return readFamily(parsed(recipe.text), Origin::User);
    } catch (const BadPart& bad) {
        return refuse(bad.reason);
    }
}

} // namespace trunnion
