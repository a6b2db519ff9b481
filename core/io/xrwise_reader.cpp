#include "core/io/bounded_json.h"
#include "core/io/xrwise.h"
#include "core/io/xrwise_fields.h"
#include "core/model/draft.h"
#include "core/model/expansion.h"
#include "core/model/limits.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"
#include "core/model/stream_address.h"

namespace trunnion {
namespace {

using xrwise::memberOf;

/// What is kept of a scene lies a few levels down in a model file, which must still open.
constexpr std::size_t sceneNesting = limits::nesting - 8;
/// XRWise does not store how far its camera is from the target.
constexpr Millimetres sceneViewDistance = 20000;

Json parseScene(std::string_view text) {
    Json scene;
    try {
        scene = parseBounded(text, sceneNesting);
    } catch (const Json::parse_error& error) {
        throw BadInput{trunnion::Text::tr("Line %1: this is not valid JSON. Correct that line.")
                           .arg(1 + std::ranges::count(text.substr(0, error.byte - 1), '\n'))};
    } catch (const Json::out_of_range&) {
        throw BadInput{trunnion::Text::tr("The scene has a number that is too large.")};
    }
    const Json& state = xrwise::stateOf(scene);
    if (!memberOf(state, "items").is_object())
        throw BadInput{trunnion::Text::tr("An XRWise scene must have \"items\", an object in braces.")};
    if (const Json& groups = memberOf(state, "groups"); !groups.is_object() && !groups.empty())
        throw BadInput{trunnion::Text::tr("\"groups\" must be an object in braces.")};
    return scene;
}

/// In the order of their numbers, which is not that of their spelling.
std::vector<std::string> keysOf(const Json& table) {
    std::vector<std::string> keys;
    for (const auto& member : table.items())
        keys.push_back(member.key());
    std::ranges::stable_sort(keys, {}, &xrwise::numberOf);
    return keys;
}

class SceneReader {
public:
    SceneReader(Json scene, const Catalog& catalog)
        : scene_(std::move(scene)), state_(xrwise::stateOf(scene_)), model_{std::make_unique<Document>(catalog)},
          draft_(model_.document->environment()) {}

    LoadedModel read() {
        const Json& items = memberOf(state_, "items");
        const Json& groups = memberOf(state_, "groups");
        orThrow(ExpansionGauge::check({items.size() + groups.size()}));
        const std::vector<std::string> itemKeys = keysOf(items);
        const std::vector<std::string> groupKeys = keysOf(groups);
        for (const std::string& key : itemKeys)
            addItem(key, items.at(key));
        for (const std::string& key : groupKeys)
            draft_.add({.id = groupId(key), .kind = NodeKind::Group});
        for (const std::string& key : groupKeys)
            fillGroup(key, groups.at(key));
        for (const std::string& key : groupKeys)
            holdersOf(groupId(key));
        readView();
        keepTheRest(itemKeys, groupKeys);
        model_.document->apply(draft_.finish());
        return std::move(model_);
    }

private:
    static NodeId groupId(const std::string& key) { return NodeId(std::string(xrwise::groupPrefix) + key); }

    void addItem(const std::string& key, Json item) {
        try {
            if (const Json& room = memberOf(item, "LiveKitRoomID"); room.is_string())
                item["LiveKitRoomID"] = withoutSecrets(room.get_ref<const std::string&>());
            Node node = xrwise::readItem(item);
            if (glm::any(glm::greaterThan(glm::abs(node.pose.position), Vec3(limits::coordinate))))
                throw BadInput{Text::tr("It can be at most %1 m from the origin.").arg(limits::coordinate / 1000)};
            node.id = NodeId(std::string(xrwise::itemPrefix) + key);
            node.properties.set(property::imported, {item.dump()});
            draft_.add(std::move(node));
        } catch (const BadInput& bad) {
            throw BadInput{Text::tr("Item %1: %2").arg(key).arg(bad.cause)};
        }
    }

    /// The group itself and those around it.
    NodeIds holdersOf(NodeId group) const {
        NodeIds holders;
        for (; group; group = draft_.find(group)->parent) {
            holders.push_back(group);
            if (holders.size() > limits::nesting)
                throw BadInput{
                    Text::tr("Groups can be nested at most %1 deep. Disband some of them.").arg(limits::nesting)};
        }
        return holders;
    }

    /// A child that is missing, taken already or around the group itself is a stray: not held, but written back.
    void fillGroup(const std::string& key, const Json& group) {
        const Json& children = memberOf(group, "children");
        if (!children.is_array())
            throw BadInput{Text::tr("Group %1: \"children\" must be a list.").arg(key)};
        const NodeId id = groupId(key);
        const NodeIds holders = holdersOf(id);
        Json strays = Json::array();
        for (const Json& entry : children) {
            const Node* child = draft_.find(xrwise::childOf(entry));
            if (child == nullptr || child->parent || std::ranges::count(holders, child->id) > 0)
                strays.push_back(entry);
            else
                draft_.edit(child->id).parent = id;
        }
        Properties& properties = draft_.edit(id).properties;
        if (const Json& name = memberOf(group, "name"); name.is_string())
            properties.set(property::name, name.get<std::string>());
        properties.set(property::imported, {Json{{"group", group}, {"strays", strays}}.dump()});
    }

    void readView() {
        ViewState& view = model_.view;
        for (const auto& [key, toggle] : xrwise::toggles)
            view.*toggle = memberOf(state_, key) != false;
        const NodeId selected(std::string(xrwise::itemPrefix) + xrwise::keyOf(memberOf(state_, "selected")));
        if (draft_.find(selected) != nullptr)
            view.current = selected;
        if (const auto gaze = xrwise::readGaze(memberOf(state_, "cameraQuaternion"))) {
            const Vec3 target = xrwise::readPoint(memberOf(state_, "cameraTarget")).value_or(Vec3(0));
            view.camera = {.target = glm::clamp(target, -limits::coordinate, limits::coordinate),
                           .distance = sceneViewDistance,
                           .yaw = fromRadians(std::atan2(-gaze->x, gaze->y)),
                           .pitch = fromRadians(std::atan2(-gaze->z, std::hypot(gaze->x, gaze->y)))};
        }
    }

    /// The last numbers are kept so that those of deleted things are not given out again.
    void keepTheRest(const std::vector<std::string>& itemKeys, const std::vector<std::string>& groupKeys) {
        const auto last = [](const auto& keys) { return keys.empty() ? 0 : xrwise::numberOf(keys.back()); };
        Properties settings = xrwise::readSettings(state_);
        for (const char* table : {"items", "groups"})
            if (state_.contains(table))
                state_[table].clear();
        const Json kept{{"scene", scene_},
                        {"last_item", last(itemKeys)},
                        {"last_group", last(groupKeys)},
                        {"had_selected", static_cast<bool>(model_.view.current)}};
        settings.set(property::imported, {kept.dump()});
        draft_.edit(settingsId()).properties = std::move(settings);
    }

    Json scene_;
    Json& state_;
    LoadedModel model_;
    Draft draft_;
};

} // namespace

bool isXrwise(std::string_view text) {
    struct Verdict {
        bool isScene;
    };
    const auto judge = [](std::size_t depth, Json::parse_event_t event, const Json& key) {
        if (depth == 1 && event == Json::parse_event_t::key) {
            const std::string word = folded(key.get_ref<const std::string&>());
            if (word == "format" || word == "commands" || word == "items" || word == "state")
                throw Verdict{word == "items" || word == "state"};
        }
        return true;
    };
    try {
        parseBounded(text, limits::nesting, judge);
    } catch (const Verdict& verdict) {
        return verdict.isScene;
    } catch (const Json::exception&) {
        return false;
    } catch (const ExcessiveJson&) {
        return false;
    }
    return false;
}

Result<LoadedModel> readXrwise(std::string_view text, const Catalog& catalog) {
    try {
        return SceneReader(parseScene(text), catalog).read();
    } catch (const BadInput& bad) {
        return refuse(bad.cause);
    }
}

Text remarkOnImport(const Environment& environment) {
    Json scene = memberOf(xrwise::importedBy(environment.at(settingsId())), "scene");
    const Json& state = xrwise::stateOf(scene);
    if (memberOf(memberOf(state, "blockCoding"), "scripts").empty() &&
        memberOf(memberOf(state, "graphicalCoding"), "nodes").empty())
        return {};
    return Text::tr("This scene's XRWise scripts do not run here. They are kept, and exported again unchanged.");
}

} // namespace trunnion
