#include "core/io/xrwise_fields.h"

#include "core/assembly/item_values.h"
#include "core/base/plain_text.h"
#include "core/catalog/item_facts.h"
#include "core/model/limits.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"

namespace trunnion::xrwise {
namespace {

constexpr Millimetres metre = 1000;
constexpr std::string_view defaultImage = "/img/default-img.png";
/// Takes their axes to ours.
const Quat standUp = glm::angleAxis(pi / 2, xAxis);

struct Field {
    const char* key;
    const PropertyDescriptor& property;
    bool asText = false; ///< A number that XRWise keeps in quotes.
};

const auto itemFields = std::to_array<Field>({
    {"dimensions", property::size},
    {"color", property::colour},
    {"opacity", property::opacity},
    {"intensity", property::intensity},
    {"target", property::target},
    {"file", property::file},
    {"LiveKitRoomID", property::room},
    {"shader", property::shader},
    {"GreenScreenColor", property::keyColour},
    {"GreenScreenBorderSettings", property::keyBorder, true},
    {"GreenScreenColorNear", property::keyNear, true},
    {"widthcrop", property::widthCrop},
    {"heightcrop", property::heightCrop},
    {"text", property::text},
    {"fontWeight", property::fontWeight},
    {"fontSize", property::fontSize},
    {"zoom", property::zoom},
    {"grabable", property::grabbable},
    {"locked", property::locked},
});

const auto settingsFields = std::to_array<Field>({
    {"skyColor", property::skyColour},
    {"backgroundSound", property::backgroundSound},
    {"customItems", property::customItems},
});

std::optional<double> readNumber(const Json& json) {
    if (json.is_number())
        return json.get<double>();
    const std::string text = json.is_string() ? folded(json.get_ref<const std::string&>()) : "";
    const std::optional<double> number = parseNumber<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

template <int Size>
std::optional<glm::vec<Size, double>> readNumbers(const Json& json) {
    glm::vec<Size, double> numbers;
    for (int i = 0; i < Size; ++i) {
        const auto number = json.is_array() && json.size() >= Size ? readNumber(json[i]) : std::nullopt;
        if (!number)
            return std::nullopt;
        numbers[i] = *number;
    }
    return numbers;
}

std::optional<Value> readSize(const Json& json) {
    const auto numbers = readNumbers<3>(json);
    if (!numbers)
        return std::nullopt;
    const Vec3 size = glm::abs(Vec3(numbers->x, numbers->z, numbers->y)) * metre;
    return glm::clamp(size, property::size.minimum, property::size.maximum);
}

std::optional<Value> readWords(const PropertyDescriptor& property, const std::string& words) {
    if (std::holds_alternative<Colour>(property.fallback))
        return parseColour(words);
    if (property.choices.empty())
        return &property == &property::file && words == defaultImage ? std::string() : words;
    const auto found = std::ranges::find(property.choices, folded(words), &ChoiceName::key);
    return found == property.choices.end() ? property.fallback : Choice(found - property.choices.begin());
}

std::optional<Value> readValue(const PropertyDescriptor& property, const Json& json) {
    if (&property == &property::size)
        return readSize(json);
    if (std::holds_alternative<Vec3>(property.fallback))
        return readPoint(json);
    if (std::holds_alternative<double>(property.fallback))
        return readNumber(json);
    if (json.is_string())
        return readWords(property, json.get_ref<const std::string&>());
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_array() && !json.empty())
        return RawJson{json.dump()};
    return std::nullopt;
}

bool applies(const Field& field, std::optional<ItemKind> kind) {
    return !kind || itemHas(*kind, field.property);
}

Properties readFields(std::span<const Field> fields, const Json& object, std::optional<ItemKind> kind) {
    Properties properties;
    for (const Field& field : fields)
        if (const Json& json = memberOf(object, field.key); !json.is_null() && applies(field, kind))
            if (auto value = readValue(field.property, json); value && field.property.check(*value))
                properties.assign(field.property, std::move(value));
    return properties;
}

Json numberJson(double number) {
    const double rounded = std::round(number * 1e9) / 1e9;
    return rounded == std::round(rounded) ? Json(std::llround(rounded)) : Json(rounded);
}

/// Of three numbers, rewrites only those that have changed.
void updateNumbers(Json& json, const Vec3& was, const Vec3& now) {
    const bool isSound = readNumbers<3>(json).has_value();
    if (!isSound)
        json = Json::array();
    for (int i = 0; i < 3; ++i)
        if (!isSound || std::abs(now[i] - was[i]) > 1e-9)
            json[i] = numberJson(now[i]);
}

Vec3 theirPoint(const Vec3& point) {
    return Vec3(point.x, point.z, -point.y) / metre;
}

Vec3 theirSize(const Vec3& size) {
    return Vec3(size.x, size.z, size.y) / metre;
}

Quat ourRotation(const Vec3& degrees) {
    const Vec3 angles = glm::radians(glm::mod(degrees, 360.0));
    return standUp * glm::angleAxis(angles.x, xAxis) * glm::angleAxis(angles.y, yAxis) *
           glm::angleAxis(angles.z, zAxis) * glm::conjugate(standUp);
}

Json theirRotation(const Quat& rotation) {
    const Mat3 turn = glm::mat3_cast(glm::conjugate(standUp) * rotation * standUp);
    const double level = std::hypot(turn[0][0], turn[1][0]);
    Vec3 angles(std::atan2(-turn[2][1], turn[2][2]), std::atan2(turn[2][0], level),
                std::atan2(-turn[1][0], turn[0][0]));
    // A quarter turn about Y lines up the other two axes. A turn about Y alone is written as just that.
    if (turn[1][1] > 0 && std::hypot(turn[1][0], turn[1][2]) < 1e-9)
        angles = {0, std::atan2(turn[2][0], turn[0][0]), 0};
    else if (level < 1e-7)
        angles = {std::atan2(turn[1][2], turn[1][1]), angles.y, 0};
    const Vec3 degrees = glm::round(glm::degrees(angles) * 1e6) / 1e6;
    return {numberJson(degrees.x), numberJson(degrees.y), numberJson(degrees.z)};
}

void updateValue(Json& json, const Field& field, const Value& was, const Value& now) {
    const auto theirs = &field.property == &property::size ? theirSize : theirPoint;
    std::visit(
        [&]<class T>(const T& typed) {
            if constexpr (std::is_same_v<T, Vec3>)
                updateNumbers(json, theirs(std::get<Vec3>(was)), theirs(typed));
            else if constexpr (std::is_same_v<T, double>)
                json = field.asText || json.is_string() ? Json(numberJson(typed).dump()) : numberJson(typed);
            else if constexpr (std::is_same_v<T, Colour>)
                json = toHex(typed);
            else if constexpr (std::is_same_v<T, Choice>)
                json = field.property.choices[slot(typed)].key;
            else if constexpr (std::is_same_v<T, RawJson>)
                json = typed.text.empty() ? Json::array() : Json::parse(typed.text);
            else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>)
                json = typed;
        },
        now);
}

void clearFile(Json& object, const char* key, std::optional<ItemKind> kind) {
    if (!kind)
        object[key] = nullptr;
    else if (kind == ItemKind::Billboard)
        object[key] = defaultImage;
    else
        object.erase(key);
}

void updateFields(std::span<const Field> fields, Json& object, const Properties& wanted, std::optional<ItemKind> kind) {
    const Properties written = readFields(fields, object, kind);
    for (const Field& field : fields) {
        const auto valueIn = [&](const Properties& properties) -> Value {
            const Value* set = properties.valueOf(field.property);
            if (set == nullptr)
                return kind ? usualValue(*kind, field.property) : field.property.fallback;
            return kind && &field.property == &property::size ? factsOf(*kind).allowedSize(std::get<Vec3>(*set)) : *set;
        };
        const Value was = valueIn(written);
        const Value now = valueIn(wanted);
        if (was == now || !applies(field, kind))
            continue;
        if (field.property.namesFile && now == field.property.fallback)
            clearFile(object, field.key, kind);
        else
            updateValue(object[field.key], field, was, now);
    }
}

PartType typeOf(const Json& item) {
    const Json& type = memberOf(item, "type");
    if (!type.is_string())
        throw BadInput{Text::tr("\"type\" must be text, such as \"Cube\".")};
    const std::string name = folded(type.get_ref<const std::string&>());
    for (const ItemFacts& facts : sceneItems())
        if (folded(facts.xrwiseType) == name)
            return facts.type;
    return PartType(std::string(unknownPrefix) + name);
}

Pose poseOf(const Json& item) {
    const std::optional<Vec3> position = readPoint(memberOf(item, "position"));
    if (!position)
        throw BadInput{Text::tr("\"position\" must be a list of 3 numbers.")};
    return {*position, ourRotation(readNumbers<3>(memberOf(item, "rotation")).value_or(Vec3(0)))};
}

void nameType(Json& item, const ItemFacts& facts) {
    item["type"] = facts.xrwiseType;
    item["category"] = factsOf(facts.category).xrwiseName;
}

} // namespace

const Json& memberOf(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

Json importedBy(const Node& node) {
    Json kept = Json::parse(node.get(property::imported).text, nullptr, false);
    return kept.is_object() ? std::move(kept) : Json();
}

Json& stateOf(Json& scene) {
    return memberOf(scene, "state").is_object() && !scene.contains("items") ? scene["state"] : scene;
}

std::int64_t numberOf(std::string_view key) {
    constexpr std::int64_t exactInJavaScript = std::int64_t(1) << 53U;
    const std::int64_t number = parseNumber<std::int64_t>(key).value_or(0);
    return number < exactInJavaScript ? number : 0;
}

std::string keyOf(const Json& id) {
    if (id.is_string())
        return id.get<std::string>();
    const std::string number = id.dump();
    return number.ends_with(".0") ? number.substr(0, number.size() - 2) : number;
}

NodeId childOf(const Json& entry) {
    // Each prefix is its kind with a dash, and another kind names nothing.
    return NodeId(folded(keyOf(memberOf(entry, "kind"))) + '-' + keyOf(memberOf(entry, "id")));
}

std::optional<Vec3> readPoint(const Json& json) {
    const auto numbers = readNumbers<3>(json);
    return numbers ? std::optional(Vec3(numbers->x, 0 - numbers->z, numbers->y) * metre) : std::nullopt;
}

std::optional<Vec3> readGaze(const Json& quaternion) {
    const auto numbers = readNumbers<4>(quaternion);
    if (!numbers || !std::isnormal(glm::dot(*numbers, *numbers)))
        return std::nullopt;
    return standUp * glm::normalize(Quat(numbers->w, numbers->x, numbers->y, numbers->z)) * -zAxis;
}

bool isItem(const Json& item) {
    return memberOf(item, "type").is_string() && readPoint(memberOf(item, "position"));
}

Node readItem(const Json& item) {
    const PartType type = typeOf(item);
    return {.type = type, .pose = poseOf(item), .properties = readFields(itemFields, item, itemKindOf(type))};
}

Json newItem(ItemKind kind) {
    const ItemFacts& facts = factsOf(kind);
    Json item{{"color", toHex(facts.colour)}, {"rotation", theirRotation(facts.spawnPose({}).rotation)}};
    nameType(item, facts);
    updateNumbers(item["position"], {}, theirPoint(facts.spawnPose({}).position));
    updateNumbers(item["dimensions"], {}, theirSize(facts.size));
    if (itemHas(kind, property::intensity))
        item.update({{"intensity", numberJson(facts.intensity)}, {"target", {0, 0, 0}}});
    else if (kind == ItemKind::Camera)
        item.update({{"zoom", 1}, {"target", {0, 0, 0}}});
    else if (kind == ItemKind::LiveKitStream)
        item["LiveKitRoomID"] = std::get<std::string>(property::room.fallback);
    else if (kind == ItemKind::Billboard)
        item["file"] = defaultImage;
    else if (kind == ItemKind::Lettering)
        item.update({{"color", "black"}, {"text", "Text"}, {"fontWeight", "regular"}, {"fontSize", 5}});
    return item;
}

void updateItem(Json& item, const Node& node) {
    const std::optional<ItemKind> kind = itemKindOf(node.type);
    if (kind && itemKindOf(typeOf(item)) != kind)
        nameType(item, factsOf(*kind));
    const Pose written = poseOf(item);
    updateNumbers(item["position"], theirPoint(written.position), theirPoint(node.pose.position));
    if (const Quat turn = node.pose.rotation * glm::conjugate(written.rotation);
        std::hypot(turn.x, turn.y, turn.z) > 1e-9)
        item["rotation"] = theirRotation(node.pose.rotation);
    updateFields(itemFields, item, node.properties, kind);
}

void updateCamera(Json& state, const Camera& camera) {
    // A model file keeps a camera to a thousandth of a millimetre and of a degree.
    constexpr Millimetres sameTarget = 0.01;
    constexpr double sameGaze = 1e-4;
    const Vec3 target = readPoint(memberOf(state, "cameraTarget")).value_or(Vec3(0));
    if (glm::distance(glm::clamp(target, -limits::coordinate, limits::coordinate), camera.target) > sameTarget)
        updateNumbers(state["cameraTarget"], theirPoint(target), theirPoint(camera.target));
    if (glm::distance(readGaze(memberOf(state, "cameraQuaternion")).value_or(Vec3(0)), camera.forward()) <= sameGaze)
        return;
    const Quat attitude = glm::quat_cast(Mat3(camera.right(), camera.up(), -camera.forward()));
    const Quat theirs = glm::conjugate(standUp) * attitude;
    state["cameraQuaternion"] = {numberJson(theirs.x), numberJson(theirs.y), numberJson(theirs.z),
                                 numberJson(theirs.w)};
    state["cameraRotation"] = theirRotation(attitude * glm::conjugate(standUp));
}

Properties readSettings(const Json& state) {
    return readFields(settingsFields, state, {});
}

void updateSettings(Json& state, const Properties& settings) {
    updateFields(settingsFields, state, settings, {});
}

} // namespace trunnion::xrwise
