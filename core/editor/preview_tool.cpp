#include "core/editor/preview_tool.h"

#include "core/editor/building_tools.h"
#include "core/editor/ghost_marks.h"
#include "core/model/hierarchy.h"

namespace trunnion {

void PreviewTool::show(const ChangeSet& changes, std::vector<Polyline> guides) {
    const Document& document = editor().document();
    const InstancePath& scope = editor().mode().scope;
    // Ghosts of placed submodels need their contents, which the edit may only be about to define.
    Document after(document.catalog());
    ChangeSet definitions;
    for (const auto& [sequence, node] : document.environment().childrenOf({}))
        if (node->kind == NodeKind::Submodel || node->kind == NodeKind::PartRecipe)
            for (const NodePtr& held : withContents(document.environment(), std::span(&node->id, 1)))
                definitions.push_back({nullptr, held});
    NodeIds replaced;
    for (const auto& [before, node] : changes) {
        if (before)
            replaced.push_back(before->id);
        else
            definitions.push_back({nullptr, node});
    }
    after.apply(definitions);

    preview_ = {.lines = std::move(guides)};
    const Pose frame = frameOf(document.environment(), scope);
    const NodeId submodel = submodelAt(document.environment(), scope);
    for (const auto& [before, node] : changes)
        if (node && node->isPlaced() && submodelOf(after.environment(), *node) == submodel)
            for (const PlacedPart& part : after.expanded(node))
                preview_.ghosts.push_back({part.definition, frame * part.pose});
    lifted_ = document.partsOf(replaced, scope);
    editor().toolChanged();
}

void PreviewTool::pickHoles(Text hint, Picked picked) {
    hint_ = std::move(hint);
    picked_ = std::move(picked);
}

void PreviewTool::move(const Pointer& pointer) {
    camera_ = pointer.camera;
    hovered_ = picked_ ? holeUnder(editor().layout(), pointer) : std::nullopt;
}

void PreviewTool::release(const Pointer& pointer) {
    move(pointer);
    if (!hovered_)
        return;
    const auto axisOf = [&layout = editor().layout()](SocketRef hole) {
        const Ray axis = layout.axisOf(hole);
        return Ray{axis.at(layout[hole].length / 2), axis.direction};
    };
    const std::optional<SocketRef> before = std::exchange(unpaired_, unpaired_ ? std::nullopt : hovered_);
    picked_(axisOf(*hovered_), before ? std::optional(axisOf(*before)) : std::nullopt);
}

Overlay PreviewTool::overlay() const {
    const Layout& layout = editor().layout();
    Overlay overlay = preview_;
    for (const auto& hole : {unpaired_, hovered_})
        if (hole)
            overlay.rings.push_back(rimOf(layout[hole->part], layout[*hole], camera_, Tone::Accent, true));
    return overlay;
}

} // namespace trunnion
