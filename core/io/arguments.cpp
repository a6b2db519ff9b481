#include "core/io/arguments.h"

#include "core/model/limits.h"
#include "core/model/node_properties.h"

namespace trunnion {
namespace {

[[noreturn]] void wrongType(std::string_view key, const Text& wanted) {
    throw BadInput{Text::tr("\"%1\" must be %2.").arg(std::string(key)).arg(wanted)};
}

double toNumber(std::string_view key, const Json& json) {
    if (!json.is_number())
        wrongType(key, Text::tr("a number"));
    return json.get<double>();
}

bool toFlag(std::string_view key, const Json& json) {
    if (!json.is_boolean())
        wrongType(key, Text::tr("true or false"));
    return json.get<bool>();
}

const std::string& toText(std::string_view key, const Json& json) {
    if (!json.is_string())
        wrongType(key, trunnion::Text::tr("text in quotes"));
    return json.get_ref<const std::string&>();
}

template <int Size>
glm::vec<Size, double> toVector(std::string_view key, const Json& json) {
    if (!json.is_array() || json.size() != Size || !std::ranges::all_of(json, &Json::is_number))
        wrongType(key, Text::tr("a list of %1 numbers").arg(Size));
    glm::vec<Size, double> vector;
    for (int i = 0; i < Size; ++i)
        vector[i] = json[i].template get<double>();
    return vector;
}

NodeId toId(std::string_view key, const Json& json) {
    const std::string& text = toText(key, json);
    if (text.empty() || text.front() == reservedIdMark)
        wrongType(key, Text::tr("text that starts with a printable character"));
    return NodeId(text);
}

Choice toChoice(const PropertyDescriptor& property, const Json& json) {
    const auto found = std::ranges::find(property.choices, folded(toText(property.key, json)), &ChoiceName::key);
    if (found != property.choices.end())
        return static_cast<Choice>(found - property.choices.begin());
    std::string keys;
    for (const ChoiceName& choice : property.choices)
        keys += (keys.empty() ? "\"" : ", \"") + std::string(choice.key) + '"';
    wrongType(property.key, Text::tr("one of %1").arg(keys));
}

TorqueCurve toCurve(std::string_view key, const Json& json) {
    if (!json.is_array() || !std::ranges::all_of(json, &Json::is_array))
        wrongType(key, Text::tr("a list of [rpm, torque] pairs"));
    TorqueCurve curve;
    for (const Json& pair : json) {
        const auto numbers = toVector<2>(key, pair);
        curve.push_back({Rpm(numbers.x), NewtonMetres(numbers.y)});
    }
    return curve;
}

RouteStop toStop(std::string_view key, const Json& json) {
    if (json.is_string())
        return {{toId(key, json)}};
    Arguments given(json);
    RouteStop stop{given.has("path") ? given.ids("path") : NodeIds{given.id("part")}};
    if (given.has("wrap")) {
        const std::string way = folded(given.text("wrap"));
        if (way != "anticlockwise" && way != "clockwise")
            wrongType("wrap", Text::tr("one of %1").arg(std::string("\"anticlockwise\", \"clockwise\"")));
        stop.wrap = way == "clockwise" ? Wrap::Clockwise : Wrap::Anticlockwise;
    }
    if (given.has("at"))
        stop.at = given.vector("at");
    if (given.has("radius"))
        stop.radius = given.number("radius");
    given.expectNoMore();
    return stop;
}

RouteStops toStops(std::string_view key, const Json& json) {
    if (!json.is_array())
        wrongType(key, Text::tr("a list of stops"));
    RouteStops stops;
    for (const Json& stop : json)
        stops.push_back(toStop(key, stop));
    return stops;
}

Value toPropertyValue(const PropertyDescriptor& property, const Json& json) {
    const std::string_view key = property.key;
    Value value = property.fallback;
    std::visit(
        [&]<class T>(T& typed) {
            if constexpr (std::is_same_v<T, bool>)
                typed = toFlag(key, json);
            else if constexpr (std::is_same_v<T, double>)
                typed = toNumber(key, json) + 0.0;
            else if constexpr (std::is_same_v<T, std::string>)
                typed = toText(key, json);
            else if constexpr (std::is_same_v<T, Vec3>)
                typed = toVector<3>(key, json);
            else if constexpr (std::is_same_v<T, NodeId>)
                typed = toId(key, json);
            else if constexpr (std::is_same_v<T, Choice>)
                typed = toChoice(property, json);
            else if constexpr (std::is_same_v<T, RawJson>)
                typed = {json.dump()};
            else if constexpr (std::is_same_v<T, TorqueCurve>)
                typed = toCurve(key, json);
            else if constexpr (std::is_same_v<T, RouteStops>)
                typed = toStops(key, json);
            else if (const auto colour = parseColour(toText(key, json)))
                typed = *colour;
            else
                wrongType(key, Text::tr("a colour such as \"#c0392b\" or \"red\""));
        },
        value);
    orThrow(property.check(value));
    return value;
}

/// Reads a record such as "drive", which replaces all its members at once. Returns false if `key` names no record.
bool readRecord(const std::string& key, const Json& json, PropertyArguments& result) {
    const std::string prefix = key + '.';
    std::vector<Assignment> members;
    for (const PropertyDescriptor* property : allProperties())
        if (property->key.starts_with(prefix))
            members.push_back({property, std::nullopt});
    if (members.empty())
        return false;
    if (!json.is_object() && !json.is_null())
        wrongType(key, Text::tr("an object in braces"));
    for (const auto& [name, value] : json.items()) {
        const auto member = std::ranges::find(members, findProperty(prefix + folded(name)), &Assignment::property);
        if (member == members.end())
            result.unknown[prefix + name] = {value.dump()};
        else if (!value.is_null())
            member->value = toPropertyValue(*member->property, value);
    }
    std::ranges::move(members, std::back_inserter(result.assignments));
    return true;
}

} // namespace

Properties PropertyArguments::toProperties() const {
    Properties properties;
    for (const auto& [property, value] : assignments)
        properties.assign(*property, value);
    properties.unknown = unknown;
    return properties;
}

Arguments::Arguments(const Json& object) {
    if (!object.is_object())
        throw BadInput{Text::tr("Expected an object in braces.")};
    members_.reserve(object.size());
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>())
        members_.push_back({folded(key), &key, &value});
}

bool Arguments::has(std::string_view key) const {
    return std::ranges::find(members_, key, &Member::key) != members_.end();
}

const Json& Arguments::take(std::string_view key) {
    const auto found = std::ranges::find(members_, key, &Member::key);
    if (found == members_.end())
        throw BadInput{Text::tr("\"%1\" is missing. Add it.").arg(std::string(key))};
    const Json& value = *found->value;
    members_.erase(found);
    if (has(key))
        throw BadInput{Text::tr("\"%1\" is given twice. Keep one of them.").arg(std::string(key))};
    return value;
}

double Arguments::number(std::string_view key) {
    return toNumber(key, take(key));
}

bool Arguments::flag(std::string_view key) {
    return toFlag(key, take(key));
}

std::string Arguments::text(std::string_view key) {
    return toText(key, take(key));
}

Vec3 Arguments::vector(std::string_view key) {
    return toVector<3>(key, take(key));
}

NodeId Arguments::id(std::string_view key) {
    return toId(key, take(key));
}

NodeId Arguments::optionalId(std::string_view key) {
    return has(key) ? id(key) : NodeId();
}

NodeIds Arguments::ids(std::string_view key) {
    const Json& list = take(key);
    if (!list.is_array())
        wrongType(key, Text::tr("a list of ids"));
    NodeIds result;
    for (const Json& item : list)
        result.push_back(toId(key, item));
    return result;
}

Value Arguments::value(const PropertyDescriptor& property) {
    return toPropertyValue(property, take(property.key));
}

Pose Arguments::pose(const Pose& otherwise) {
    Pose result = otherwise;
    if (has("position"))
        result.position = vector("position");
    if (has("rotation")) {
        const auto numbers = toVector<4>("rotation", take("rotation"));
        if (!std::isnormal(glm::dot(numbers, numbers)))
            wrongType("rotation", Text::tr("a quaternion of length 1, such as [0, 0, 0, 1]"));
        result.rotation = Quat(numbers.w, numbers.x, numbers.y, numbers.z);
    }
    return tidied(result);
}

std::map<std::vector<NodeId>, Pose> Arguments::posing() {
    std::map<std::vector<NodeId>, Pose> posed;
    if (!has("posed"))
        return posed;
    for (const Json& json : take("posed")) {
        Arguments entry(json);
        const NodeIds path = entry.ids("path");
        if (path.empty())
            wrongType("path", Text::tr("a list of ids"));
        posed[path] = entry.pose();
        // A turn about a far point is a motion of several times its distance.
        if (glm::length(posed[path].position) > 10 * limits::coordinate)
            throw BadInput{Text::tr("Parts must stay within %1 m of the origin.").arg(limits::coordinate / 1000)};
        entry.expectNoMore();
    }
    return posed;
}

PropertyArguments Arguments::properties() {
    // Kept as unknown properties, these would be written back beside the arguments of the same name.
    for (const char* reserved : {"id", "ids", "type", "submodel", "position", "rotation", "posed"})
        if (has(reserved))
            throw BadInput{Text::tr("This command does not take \"%1\". Leave it out.").arg(reserved)};
    PropertyArguments result;
    for (const auto& [key, spelling, json] : std::exchange(members_, {})) {
        const PropertyDescriptor* property = findProperty(key == "color" ? "colour" : key);
        if (property != nullptr)
            result.assignments.push_back(
                {property, json->is_null() ? std::nullopt : std::optional(toPropertyValue(*property, *json))});
        else if (!readRecord(key, *json, result))
            result.unknown[*spelling] = {json->dump()};
    }
    return result;
}

void Arguments::expectNoMore() const {
    if (!members_.empty())
        throw BadInput{Text::tr("This command does not take \"%1\". Leave it out.").arg(*members_.front().spelling)};
}

} // namespace trunnion
