#pragma once

#include "core/model/node.h"

namespace trunnion {

/// Appends one JSON object to a string, on one line, with its members in the order they are given.
class ObjectWriter {
public:
    explicit ObjectWriter(std::string& out) : out_(out) { out_ += '{'; }
    ~ObjectWriter() { out_ += '}'; }
    ObjectWriter(const ObjectWriter&) = delete;
    ObjectWriter& operator=(const ObjectWriter&) = delete;

    /// Starts a member, and returns the string to append its value to.
    std::string& member(std::string_view key);

    ObjectWriter& text(std::string_view key, std::string_view words);
    ObjectWriter& number(std::string_view key, double number);
    ObjectWriter& flag(std::string_view key, bool flag);
    ObjectWriter& vector(std::string_view key, const Vec3& vector);
    ObjectWriter& ids(std::string_view key, const NodeIds& ids);
    /// Its pose and posing, less what is at its default.
    ObjectWriter& placement(const Node& node);
    ObjectWriter& properties(const Properties& properties);

private:
    void pose(const Pose& pose);
    void value(std::string_view key, const PropertyDescriptor& property, const Value& value);

    std::string& out_;
    bool first_ = true;
};

} // namespace trunnion
