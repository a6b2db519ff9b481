#include "core/model/script_targets.h"

#include "core/model/scene_properties.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace trunnion::script {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t longestPath = 2000;

bool namesTarget(const std::string& key, const Json& value) {
    return value.is_string() &&
           (key == "part" || key == "area" || (key == "who" && value != visitorChoice && value != anythingChoice));
}

void forEachTarget(Json& json, const std::function<void(std::string&)>& visit) {
    for (const auto& member : json.items())
        if (member.value().is_structured())
            forEachTarget(member.value(), visit);
        else if (namesTarget(member.key(), member.value()))
            visit(member.value().get_ref<std::string&>());
}

} // namespace

NodeIds idsAlong(const Environment& environment, std::string_view path) {
    NodeIds ids;
    // An id may itself hold slashes.
    for (std::size_t end = 0; !environment.find(NodeId(path));) {
        end = path.find('/', end + 1);
        if (end == std::string_view::npos || path.size() > longestPath)
            return {};
        if (const NodePtr& node = environment.find(NodeId(path.substr(0, end))); node && node->submodel) {
            ids.push_back(node->id);
            path.remove_prefix(std::exchange(end, 0) + 1);
        }
    }
    ids.emplace_back(path);
    return ids;
}

RawJson withTargetsChanged(const Environment& environment, const std::function<bool(NodeIds&)>& change) {
    RawJson stored = environment.settings().get(property::scripts);
    Json scripts = Json::parse(stored.text, nullptr, false);
    bool changed = false;
    forEachTarget(scripts, [&](std::string& path) {
        NodeIds ids = idsAlong(environment, path);
        if (ids.empty() || !change(ids))
            return;
        changed = true;
        path = std::accumulate(ids.begin() + 1, ids.end(), ids.front().text(),
                               [](const std::string& before, const NodeId& id) { return before + '/' + id.text(); });
    });
    return changed ? RawJson{scripts.dump()} : stored;
}

} // namespace trunnion::script
