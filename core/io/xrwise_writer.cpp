#include "core/catalog/item_facts.h"
#include "core/io/xrwise.h"
#include "core/io/xrwise_fields.h"
#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"

namespace trunnion {
namespace {

using xrwise::importedBy;
using xrwise::memberOf;

constexpr std::string_view emptyScene = R"({"version": 0, "state": {
    "items": {}, "selected": null, "skyColor": "#ffffff", "showGrid": true, "customItems": [], "showLights": true,
    "showWalls": true, "showAreas": true, "cameraTarget": [0, 0, 0], "cameraRotation": [0, 0, 0],
    "cameraQuaternion": [0, 0, 0, 0], "graphicalCoding": null, "blockCoding": null, "backgroundSound": null,
    "groups": {}, "nextGroupId": 1}})";

bool isSceneItem(const Node& node) {
    return itemKindOf(node.type) ||
           (node.type.text().starts_with(xrwise::unknownPrefix) && xrwise::isItem(importedBy(node)));
}

Json idJson(const std::string& key) {
    const std::int64_t number = xrwise::numberOf(key);
    return std::to_string(number) == key ? Json(number) : Json(key);
}

/// The keys of items, or of groups: the one that a node came with, else the next number.
struct Series {
    std::string_view prefix;
    std::int64_t last = 0;

    /// A copy carries its original's JSON, but has an id of its own.
    [[nodiscard]] std::optional<std::string> ownKey(const Node& node) const {
        const std::string& id = node.id.text();
        const bool cameWithKey = id.starts_with(prefix) && node.properties.valueOf(property::imported) != nullptr;
        return cameWithKey ? std::optional(id.substr(prefix.size())) : std::nullopt;
    }
    void reserve(const Json& id) { last = std::max(last, xrwise::numberOf(xrwise::keyOf(id))); }
    std::string next() { return std::to_string(++last); }
};

class SceneWriter {
public:
    explicit SceneWriter(const Document& document)
        : document_(document), environment_(document.environment()), kept_(importedBy(environment_.at(settingsId()))),
          scene_(memberOf(kept_, "scene").is_object() ? kept_["scene"] : Json::parse(emptyScene)),
          state_(xrwise::stateOf(scene_)) {}

    std::string write(const ViewState& view) {
        reserveKeys();
        numberItems();
        const std::int64_t lastGroup = groups_.last;
        writeContents({});
        state_["items"] = std::move(writtenItems_);
        if (!writtenGroups_.empty())
            state_["groups"] = std::move(writtenGroups_);
        if (groups_.last != lastGroup)
            state_["nextGroupId"] = groups_.last + 1;
        xrwise::updateSettings(state_, environment_.settings());
        writeView(view);
        return scene_.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    }

private:
    void reserveKeys() {
        items_.reserve(memberOf(kept_, "last_item"));
        groups_.reserve(memberOf(kept_, "last_group"));
        groups_.reserve(xrwise::numberOf(memberOf(state_, "nextGroupId").dump()) - 1);
        for (const auto& [id, node] : environment_.nodes())
            for (Series* series : {&items_, &groups_})
                if (const auto key = series->ownKey(*node))
                    series->reserve(*key);
    }

    /// New items are numbered in the order they were made, whatever groups they are in.
    void numberItems() {
        std::map<Sequence, const Node*> placed;
        for (const auto& [id, node] : environment_.nodes())
            if (node->kind == NodeKind::Part && isSceneItem(*node) && !submodelOf(environment_, *node))
                placed[node->sequence] = node.get();
        for (const auto& [sequence, node] : placed) {
            const std::optional<std::string> ownKey = items_.ownKey(*node);
            itemKeys_[node->id] = ownKey ? *ownKey : items_.next();
        }
    }

    /// Returns the entries for a list of children.
    Json writeContents(const NodeId& container) {
        Json entries = Json::array();
        const auto list = [&](const char* kind, const std::string& key) {
            entries.push_back({{"kind", kind}, {"id", idJson(key)}});
        };
        for (const auto& [sequence, node] : environment_.childrenOf(container)) {
            if (itemKeys_.contains(node->id))
                list("item", writeItem(*node, itemKeys_.at(node->id)));
            if (node->kind == NodeKind::Instance)
                for (const Node& item : itemsIn(node))
                    list("item", writeItem(item, items_.next()));
            if (node->kind == NodeKind::Group)
                if (const auto key = writeGroup(*node))
                    list("group", *key);
        }
        return entries;
    }

    /// XRWise has no submodels, so their items are written out where they stand.
    [[nodiscard]] std::vector<Node> itemsIn(const NodePtr& instance) const {
        std::vector<Node> items;
        for (const PlacedPart& part : document_.expanded(instance))
            if (isSceneItem(*part.node))
                items.emplace_back(*part.node).pose = part.pose;
        return items;
    }

    std::string writeItem(const Node& node, std::string key) {
        Json item = importedBy(node);
        if (!xrwise::isItem(item))
            item = xrwise::newItem(itemKindOf(node.type).value());
        xrwise::updateItem(item, node);
        writtenItems_[key] = std::move(item);
        return key;
    }

    /// A group of nothing but construction parts is left out with them.
    std::optional<std::string> writeGroup(const Node& node) {
        const Json entries = writeContents(node.id);
        const std::optional<std::string> ownKey = groups_.ownKey(node);
        if (entries.empty() && !ownKey)
            return std::nullopt;
        const Json kept = ownKey ? importedBy(node) : Json();
        Json group = memberOf(kept, "group");
        if (!group.is_object())
            group = {{"name", document_.labelOf(node).english()}};
        else if (const Json& name = memberOf(group, "name"); name.is_string() || !node.get(property::name).empty())
            group["name"] = node.get(property::name);
        group["children"] = merged(group["children"], memberOf(kept, "strays"), entries);
        std::string key = ownKey ? *ownKey : groups_.next();
        writtenGroups_[key] = std::move(group);
        return key;
    }

    /// The old entries that still hold, in their old order, and then the new ones.
    static Json merged(const Json& old, const Json& strays, const Json& entries) {
        NodeIdSet unlisted;
        NodeIdSet astray;
        for (const Json& entry : entries)
            unlisted.insert(xrwise::childOf(entry));
        for (const Json& entry : strays)
            astray.insert(xrwise::childOf(entry));
        Json children = Json::array();
        for (const Json& entry : old)
            if (unlisted.erase(xrwise::childOf(entry)) > 0 || astray.contains(xrwise::childOf(entry)))
                children.push_back(entry);
        for (const Json& entry : entries)
            if (unlisted.contains(xrwise::childOf(entry)))
                children.push_back(entry);
        return children;
    }

    void writeView(const ViewState& view) {
        for (const auto& [key, toggle] : xrwise::toggles)
            if (view.*toggle != (memberOf(state_, key) != false))
                state_[key] = view.*toggle;
        // A scene that came without a camera is framed by whoever opens it, and stays so.
        if (view.camera && (kept_.is_null() || xrwise::readGaze(memberOf(state_, "cameraQuaternion"))))
            xrwise::updateCamera(state_, *view.camera);
        const auto selected = itemKeys_.find(view.current);
        if (selected != itemKeys_.end() && selected->second != xrwise::keyOf(memberOf(state_, "selected")))
            state_["selected"] = idJson(selected->second);
        else if (selected == itemKeys_.end() && memberOf(kept_, "had_selected") == true)
            state_["selected"] = nullptr;
    }

    const Document& document_;
    const Environment& environment_;
    const Json kept_;
    Json scene_;
    Json& state_;
    Json writtenItems_ = Json::object();
    Json writtenGroups_ = Json::object();
    NodeIdMap<std::string> itemKeys_;
    Series items_{xrwise::itemPrefix};
    Series groups_{xrwise::groupPrefix};
};

} // namespace

std::string writeXrwise(const Document& document, const ViewState& view) {
    return SceneWriter(document).write(view);
}

Text remarkOnExport(const Document& document) {
    const Layout& layout = document.layout();
    const auto isPart = [&](PartIndex part) { return !isSceneItem(*layout[part].node); };
    const int parts = static_cast<int>(std::ranges::count_if(layout.all(), isPart));
    const Text withoutParts =
        Text::tr("XRWise has no construction parts, so the scene leaves out %n part(s).", nullptr, parts);
    const Text withoutScripts = Text::tr("Block scripts made here are not exported.");
    if (document.environment().settings().valueOf(property::scripts) == nullptr)
        return parts == 0 ? Text() : withoutParts;
    return parts == 0 ? withoutScripts : Text::tr("%1 %2").arg(withoutParts).arg(withoutScripts);
}

} // namespace trunnion
