#include "core/io/object_writer.h"

#include "core/model/node_properties.h"

#include <fmt/compile.h>
#include <nlohmann/json.hpp>

#include <set>

namespace trunnion {
namespace {

void appendQuoted(std::string& out, std::string_view words) {
    // Ids and keys, which are most of a file, need no escaping.
    if (std::ranges::all_of(words, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
        out.append(1, '"').append(words).append(1, '"');
    else
        out += nlohmann::json(words).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void appendJsonNumber(std::string& out, double number) {
    std::array<char, 32> digits{};
    out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number + 0.0));
}

template <class Items, class Append>
void appendList(std::string& out, const Items& items, Append append) {
    out += '[';
    for (const char* separator = ""; const auto& item : items) {
        out += std::exchange(separator, ", ");
        append(out, item);
    }
    out += ']';
}

void appendPoint(std::string& out, const TorquePoint& point) {
    appendList(out, std::array{point.rpm.value, point.torque.value}, appendJsonNumber);
}

void appendStop(std::string& out, const RouteStop& stop) {
    ObjectWriter writer(out);
    if (stop.path.size() == 1)
        writer.text("part", stop.path.front().text());
    else
        writer.ids("path", stop.path);
    if (stop.wrap != Wrap::None)
        writer.text("wrap", stop.wrap == Wrap::Clockwise ? "clockwise" : "anticlockwise");
    if (stop.at)
        writer.vector("at", *stop.at);
    if (stop.radius)
        writer.number("radius", *stop.radius);
}

/// "drive" for "drive.rpm", and nothing for a key that is not a member of a known record.
std::string_view recordOf(std::string_view key) {
    const std::size_t dot = key.find('.');
    const auto isSibling = [&](const PropertyDescriptor* property) {
        return property->key.starts_with(key.substr(0, dot + 1));
    };
    return dot != std::string_view::npos && std::ranges::any_of(allProperties(), isSibling) ? key.substr(0, dot) : "";
}

} // namespace

std::string& ObjectWriter::member(std::string_view key) {
    if (!std::exchange(first_, false))
        out_ += ", ";
    appendQuoted(out_, key);
    return out_ += ": ";
}

ObjectWriter& ObjectWriter::text(std::string_view key, std::string_view words) {
    appendQuoted(member(key), words);
    return *this;
}

ObjectWriter& ObjectWriter::number(std::string_view key, double number) {
    appendJsonNumber(member(key), number);
    return *this;
}

ObjectWriter& ObjectWriter::flag(std::string_view key, bool flag) {
    member(key) += flag ? "true" : "false";
    return *this;
}

ObjectWriter& ObjectWriter::vector(std::string_view key, const Vec3& vector) {
    appendList(member(key), std::array{vector.x, vector.y, vector.z}, appendJsonNumber);
    return *this;
}

ObjectWriter& ObjectWriter::ids(std::string_view key, const NodeIds& ids) {
    appendList(member(key), ids, [](std::string& out, const NodeId& id) { appendQuoted(out, id.text()); });
    return *this;
}

void ObjectWriter::pose(const Pose& pose) {
    if (pose.position != Pose().position)
        vector("position", pose.position);
    if (const Quat& turn = pose.rotation; turn != Pose().rotation)
        appendList(member("rotation"), std::array{turn.x, turn.y, turn.z, turn.w}, appendJsonNumber);
}

ObjectWriter& ObjectWriter::placement(const Node& node) {
    pose(node.pose);
    if (!node.posed.empty())
        appendList(member("posed"), node.posed, [](std::string& out, const auto& entry) {
            ObjectWriter(out).ids("path", entry.first).pose(entry.second);
        });
    return *this;
}

void ObjectWriter::value(std::string_view key, const PropertyDescriptor& property, const Value& value) {
    std::visit(
        [&]<class T>(const T& typed) {
            if constexpr (std::is_same_v<T, bool>)
                flag(key, typed);
            else if constexpr (std::is_same_v<T, double>)
                number(key, typed);
            else if constexpr (std::is_same_v<T, std::string>)
                text(key, typed);
            else if constexpr (std::is_same_v<T, Colour>)
                text(key, toHex(typed));
            else if constexpr (std::is_same_v<T, Vec3>)
                vector(key, typed);
            else if constexpr (std::is_same_v<T, NodeId>)
                text(key, typed.text());
            else if constexpr (std::is_same_v<T, Choice>)
                text(key, property.choices[slot(typed)].key);
            else if constexpr (std::is_same_v<T, TorqueCurve>)
                appendList(member(key), typed, appendPoint);
            else if constexpr (std::is_same_v<T, RouteStops>)
                appendList(member(key), typed, appendStop);
            else
                member(key) += typed.text;
        },
        value);
}

ObjectWriter& ObjectWriter::properties(const Properties& properties) {
    std::set<std::string_view> records;
    const auto writeMembersOf = [&](std::string_view record, ObjectWriter& writer) {
        const std::size_t prefix = record.empty() ? 0 : record.size() + 1;
        const auto belongs = [&](std::string_view key) {
            const std::string_view own = recordOf(key);
            if (!own.empty())
                records.insert(own);
            return own == record;
        };
        for (const auto& [property, set] : properties.entries())
            if (belongs(property->key))
                writer.value(property->key.substr(prefix), *property, set);
        for (const auto& [key, json] : properties.unknown)
            if (belongs(key))
                writer.member(std::string_view(key).substr(prefix)) += json.text;
    };
    writeMembersOf("", *this);
    for (const std::string_view record : records) {
        ObjectWriter nested(member(record));
        writeMembersOf(record, nested);
    }
    return *this;
}

} // namespace trunnion
