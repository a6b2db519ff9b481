#pragma once

#include "core/io/bad_input.h"
#include "core/operations/nodes.h"

#include <nlohmann/json.hpp>

namespace trunnion {

using Json = nlohmann::json;

/// What is left of a command once its own arguments have been taken.
struct PropertyArguments {
    std::vector<Assignment> assignments;
    std::map<std::string, RawJson> unknown;

    [[nodiscard]] bool empty() const { return assignments.empty() && unknown.empty(); }
    [[nodiscard]] Properties toProperties() const;
};

/// The members of a JSON object, taken one by one with their types checked. Keys match in any letter case.
class Arguments {
public:
    explicit Arguments(const Json& object);

    [[nodiscard]] bool has(std::string_view key) const;
    const Json& take(std::string_view key);

    double number(std::string_view key);
    bool flag(std::string_view key);
    std::string text(std::string_view key);
    Vec3 vector(std::string_view key);
    NodeId id(std::string_view key);
    /// An empty id when the key is absent.
    NodeId optionalId(std::string_view key);
    NodeIds ids(std::string_view key);
    Value value(const PropertyDescriptor& property);
    /// "position" and "rotation", each optional.
    Pose pose(const Pose& otherwise = {});
    /// An instance's "posed", optional.
    std::map<std::vector<NodeId>, Pose> posing();

    /// Takes all the rest.
    PropertyArguments properties();
    void expectNoMore() const;

private:
    struct Member {
        std::string key; ///< Folded.
        const std::string* spelling;
        const Json* value;
    };
    std::vector<Member> members_;
};

} // namespace trunnion
