#include "core/editor/selection_commands.h"

#include "core/model/hierarchy.h"

namespace trunnion {
namespace {

void selectShown(Editor& editor, PartIndices parts) {
    const Layout& layout = editor.layout();
    std::erase_if(parts, [&](PartIndex part) { return layout[part].hidden; });
    editor.selectParts(parts);
}

/// Selects the parts that share a trait with a selected one.
template <class Trait>
void selectAlike(Editor& editor, Trait (*traitOf)(const PlacedPart&)) {
    const Layout& layout = editor.layout();
    std::set<Trait> wanted;
    for (const PartIndex part : editor.selectedParts())
        wanted.insert(traitOf(layout[part]));
    PartIndices parts = layout.all();
    std::erase_if(parts, [&](PartIndex part) { return !wanted.contains(traitOf(layout[part])); });
    selectShown(editor, std::move(parts));
}

} // namespace

void selectAll(Editor& editor) {
    const Environment& environment = editor.environment();
    NodeIds ids;
    for (const auto& [sequence, node] : environment.childrenOf(submodelAt(environment, editor.mode().scope)))
        if ((node->isPlaced() || node->kind == NodeKind::Group) && !node->get(property::hidden))
            ids.push_back(node->id);
    editor.select(Selection(ids));
}

void invertSelection(Editor& editor) {
    std::vector<bool> selected(editor.layout().slotCount());
    for (const PartIndex part : editor.selectedParts())
        selected[slot(part)] = true;
    PartIndices parts = editor.layout().all();
    std::erase_if(parts, [&](PartIndex part) { return selected[slot(part)]; });
    selectShown(editor, std::move(parts));
}

void selectSameType(Editor& editor) {
    selectAlike<PartType>(editor, [](const PlacedPart& part) { return part.node->type; });
}

void selectSameColour(Editor& editor) {
    selectAlike<Colour>(editor, [](const PlacedPart& part) { return part.colour; });
}

void selectJoined(Editor& editor, Joined how) {
    selectShown(editor, joinedTo(editor.layout(), editor.selectedParts(), how));
}

void selectParentGroups(Editor& editor) {
    const Environment& environment = editor.environment();
    NodeIds ids = editor.selection().ids();
    for (NodeId& id : ids)
        if (const NodePtr& parent = environment.find(environment.at(id).parent);
            parent && parent->kind == NodeKind::Group)
            id = parent->id;
    editor.select(Selection(ids));
}

} // namespace trunnion
