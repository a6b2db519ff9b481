#include "core/editor/editor.h"

#include "core/model/expansion.h"
#include "core/model/hierarchy.h"
#include "core/model/presence.h"

namespace trunnion {
namespace {

Selection withoutRemoved(const Selection& selection, const ChangeSet& changes) {
    std::unordered_set<NodeId> removed;
    for (const Change& change : changes)
        if (!change.after && selection.contains(change.id()))
            removed.insert(change.id());
    if (removed.empty())
        return selection;
    NodeIds rest = selection.ids();
    std::erase_if(rest, [&](const NodeId& id) { return removed.contains(id); });
    return Selection(rest);
}

Selection withoutAbsent(const Selection& selection, const Document& document) {
    const auto isAbsent = [&](const NodeId& id) {
        const NodePtr& node = document.environment().find(id);
        return node && !isPresent(document.environment(), *node, document.scene());
    };
    if (!document.scene() || std::ranges::none_of(selection.ids(), isAbsent))
        return selection;
    NodeIds rest = selection.ids();
    std::erase_if(rest, isAbsent);
    return Selection(rest);
}

bool standsInModel(const Environment& environment, const Node& node) {
    return (node.isPlaced() || node.kind == NodeKind::Group) && !submodelOf(environment, node);
}

/// What is added to a submodel counts for each placing, and a model past the limits could not be opened again.
Result<> checkGrowth(const Environment& environment, const ChangeSet& changes, bool inSubmodel) {
    const auto adds = [](const Change& change) { return !change.before; };
    const auto places = [](const Change& change) { return !change.before && change.after->kind == NodeKind::Instance; };
    const std::size_t added = std::ranges::count_if(changes, adds);
    if (added == 0)
        return {};
    if (inSubmodel || std::ranges::any_of(changes, places))
        return ExpansionGauge::check(ExpansionGauge(environment, changes).sizeOf({}));
    return ExpansionGauge::check({environment.nodes().size() + added});
}

} // namespace

bool Editor::perform(Result<Edit> edit) {
    if (const Result<> allowed = edit.and_then(
            [this](const Edit& made) { return checkGrowth(environment(), made.changes, !mode().scope.empty()); });
        !allowed) {
        notify({allowed.error(), Tone::Invalid});
        return false;
    }
    EditorState after = state_;
    after.selection = edit->selection ? Selection(*edit->selection) : withoutRemoved(selection(), edit->changes);
    // Pushing an empty step would still wipe what can be redone.
    if (edit->changes.empty())
        select(after.selection);
    else
        history_.push({edit->name, std::move(edit->changes), edit->mergeKey, state_, after}, *this);
    return true;
}

void Editor::restore(const ChangeSet& changes, const EditorState& state) {
    aboutToApply(changes);
    // Listeners to the environment must already find a selection and scope that agree with it.
    const EditorState previous = std::exchange(state_, state);
    const NodeId wasHovered = std::exchange(hovered_, {});
    document_.showScene(state_.mode.scene);
    document_.apply(changes);
    if (wasHovered)
        hoverChanged();
    if (previous.mode != state_.mode)
        modeChanged();
    if (previous.selection != state_.selection)
        selectionChanged();
}

void Editor::open(const Environment& contents, const ViewState& view) {
    setTool(nullptr);
    hover({});
    setMode({.tightness = mode().tightness, .moveStep = mode().moveStep, .turnStep = mode().turnStep});
    select({});
    document_.replaceWith(contents);
    history_.clear();
    setView(view);
    if (const NodePtr& current = environment().find(view.current); current && standsInModel(environment(), *current))
        select(Selection({view.current}));
    opened();
}

void Editor::announceWorkOn(std::size_t parts) {
    if (parts > manyParts)
        busy();
}

void Editor::select(const Selection& selection) {
    const Selection present = withoutAbsent(selection, document_);
    if (std::exchange(state_.selection, present) != present)
        selectionChanged();
}

void Editor::selectParts(std::span<const PartIndex> parts) {
    NodeIds ids;
    const Layout& placed = layout();
    for (const PartIndex part : parts)
        if (NodeId id = nodeInScope(placed[part], mode().scope))
            ids.push_back(std::move(id));
    select(Selection(ids));
}

void Editor::hover(const NodeId& id) {
    if (std::exchange(hovered_, id) != id)
        hoverChanged();
}

void Editor::setMode(const EditingMode& mode) {
    if (mode.scope != state_.mode.scope) {
        select({});
        hover({});
    }
    if (mode.scene != document_.scene()) {
        document_.showScene(mode.scene);
        select(selection());
        hover({});
    }
    if (std::exchange(state_.mode, mode) != mode)
        modeChanged();
}

ViewState Editor::view() const {
    ViewState view = view_;
    view.current = mode().scope.empty() ? selection().current() : mode().scope.front();
    return view;
}

void Editor::setView(const ViewState& view) {
    if (std::exchange(view_, view) != view)
        viewChanged();
}

void Editor::setTool(std::shared_ptr<Tool> tool) {
    const std::shared_ptr<Tool> previous = std::exchange(tool_, std::move(tool));
    if (previous != tool_)
        toolChanged();
}

void Editor::showPoses(std::shared_ptr<const PartPoses> poses) {
    shownPoses_ = std::move(poses);
    shownPosesChanged();
}

void Editor::setOverlay(OverlayOwner owner, Overlay overlay) {
    overlays_[owner] = std::move(overlay);
    overlaysChanged();
}

} // namespace trunnion
