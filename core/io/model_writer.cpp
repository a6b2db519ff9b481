#include "core/io/format.h"
#include "core/io/model_file.h"
#include "core/io/object_writer.h"
#include "core/model/hierarchy.h"

#include <unordered_set>

namespace trunnion {
namespace {

class ModelWriter {
public:
    explicit ModelWriter(const Environment& environment) : environment_(environment) {}

    std::string write(const ViewState& view) {
        out_.reserve(environment_.nodes().size() * 200);
        out_ += R"({"format": ")" + std::string(formatName) + R"(", "version": )" + std::to_string(formatVersion) +
                R"(, "commands": [)";
        if (environment_.settings() != Properties())
            ObjectWriter(newLine()).text("command", "settings").properties(environment_.settings());
        for (const auto& [sequence, node] : environment_.childrenOf(settingsId()))
            ObjectWriter(newLine())
                .text("command", "record")
                .text("id", node->id.text())
                .text("type", node->type.text())
                .properties(node->properties);
        for (const auto& [sequence, node] : environment_.childrenOf({}))
            if (node->kind == NodeKind::PartRecipe)
                ObjectWriter(newLine())
                    .text("command", "define")
                    .text("type", node->type.text())
                    .properties(node->properties);
        for (const auto& [sequence, node] : environment_.childrenOf({}))
            if (node->kind == NodeKind::Submodel)
                writeSubmodel(*node);
        writeContents({});
        writeView(view);
        return std::move(out_ += "\n]}\n");
    }

private:
    std::string& newLine() { return out_ += out_.back() == '[' ? "\n" : ",\n"; }

    void collectPlaced(const NodeId& container, std::vector<const Node*>& placed) const {
        for (const auto& [sequence, node] : environment_.childrenOf(container)) {
            if (node->isPlaced())
                placed.push_back(node.get());
            else if (node->kind == NodeKind::Group)
                collectPlaced(node->id, placed);
        }
    }

    void writeSubmodel(const Node& submodel) {
        if (!written_.insert(submodel.id).second)
            return;
        writeContents(submodel.id);
        writeHolder("submodel", submodel);
    }

    void writeContents(const NodeId& container) {
        std::vector<const Node*> placed;
        collectPlaced(container, placed);
        std::ranges::sort(placed, {}, &Node::sequence);
        for (const Node* node : placed)
            if (node->kind == NodeKind::Instance)
                writeSubmodel(environment_.at(node->submodel));
        for (const Node* node : placed) {
            ObjectWriter line(newLine());
            if (node->kind == NodeKind::Part)
                line.text("command", "create").text("id", node->id.text()).text("type", node->type.text());
            else
                line.text("command", "place").text("id", node->id.text()).text("submodel", node->submodel.text());
            line.placement(*node).properties(node->properties);
        }
        writeGroups(container);
    }

    void writeGroups(const NodeId& container) {
        for (const auto& [sequence, node] : environment_.childrenOf(container))
            if (node->kind == NodeKind::Group) {
                writeGroups(node->id);
                writeHolder("group", *node);
            }
    }

    void writeHolder(std::string_view command, const Node& holder) {
        // Groups last, as reading the file orders them, so that saving it again gives the same bytes.
        NodeIds members;
        for (const bool placed : {true, false})
            for (const auto& [sequence, node] : environment_.childrenOf(holder.id))
                if (node->isPlaced() == placed)
                    members.push_back(node->id);
        ObjectWriter(newLine())
            .text("command", command)
            .text("id", holder.id.text())
            .properties(holder.properties)
            .ids("ids", members);
    }

    void writeView(ViewState view) {
        if (!environment_.find(view.current))
            view.current = {};
        if (view == ViewState())
            return;
        ObjectWriter line(newLine());
        line.text("command", "view");
        if (const auto& camera = view.camera) {
            const auto rounded = [](auto value) { return glm::round(value * 1000.0) / 1000.0; };
            ObjectWriter(line.member("camera"))
                .vector("target", rounded(camera->target))
                .number("distance", rounded(camera->distance))
                .number("yaw", rounded(camera->yaw.value))
                .number("pitch", rounded(camera->pitch.value))
                .flag("orthographic", camera->orthographic);
        }
        if (view.current)
            line.text("current", view.current.text());
        for (const auto& [key, toggle] : viewToggles)
            if (view.*toggle != ViewState().*toggle)
                line.flag(key, view.*toggle);
    }

    const Environment& environment_;
    std::string out_;
    std::unordered_set<NodeId> written_;
};

} // namespace

std::string writeModel(const Environment& environment, const ViewState& view) {
    return ModelWriter(environment).write(view);
}

} // namespace trunnion
