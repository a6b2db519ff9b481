#include "core/editor/select_tool.h"

#include "core/editor/ghost_tools.h"
#include "core/model/hierarchy.h"
#include "core/scene/optics.h"

namespace trunnion {
namespace {

constexpr double dragDistance = 5; ///< In pixels.

std::optional<PartHit> pickInScope(const Editor& editor, const Pointer& pointer) {
    return pickShown(editor, pointer.ray(),
                     [&](PartIndex part) { return bool(nodeInScope(editor.layout()[part], editor.mode().scope)); });
}

/// The groups around a part, outermost first, and last the node that stands for it in the scope.
NodeIds nestingOf(const Editor& editor, PartIndex part) {
    const Environment& environment = editor.environment();
    const Node* node = environment.find(nodeInScope(editor.layout()[part], editor.mode().scope)).get();
    NodeIds nesting;
    for (; node && node->kind != NodeKind::Submodel; node = environment.find(node->parent).get())
        nesting.insert(nesting.begin(), node->id);
    return nesting;
}

/// The outermost thing around a part, passing into the groups that the selection is already inside.
NodeId choiceFor(const Editor& editor, PartIndex part, bool innermost) {
    const NodeIds nesting = nestingOf(editor, part);
    const NodePtr& current = editor.environment().find(editor.selection().current());
    for (const NodeId& id : nesting) {
        const bool entered = current && current->id != id && isWithin(editor.environment(), *current, id);
        if (id == nesting.back() || (!innermost && !entered))
            return id;
    }
    return {};
}

bool isSelected(const Editor& editor, PartIndex part) {
    return std::ranges::any_of(nestingOf(editor, part),
                               [&](const NodeId& id) { return editor.selection().contains(id); });
}

/// The visible parts whose middles lie in the band.
PartIndices partsWithin(const Editor& editor, const Pointer& pointer, const Pixel& corner) {
    const Layout& layout = editor.layout();
    const Pixel low = glm::min(corner, pointer.pixel);
    const Pixel high = glm::max(corner, pointer.pixel);
    const ViewState view = editor.view();
    PartIndices parts = layout.all();
    std::erase_if(parts, [&](PartIndex part) {
        const std::optional<Pixel> pixel = pointer.camera.project(layout[part].bounds.centre());
        return layout[part].hidden || !isShown(*layout[part].definition, view, Audience::Author) || !pixel ||
               glm::clamp(*pixel, low, high) != *pixel;
    });
    return parts;
}

NodeIds choicesWithin(Editor& editor, const Pointer& pointer, const Pixel& corner) {
    const PartIndices parts = partsWithin(editor, pointer, corner);
    editor.announceWorkOn(parts.size());
    NodeIds ids;
    for (const PartIndex part : parts)
        if (NodeId id = choiceFor(editor, part, pointer.control))
            ids.push_back(std::move(id));
    return ids;
}

bool leaveSubmodel(Editor& editor) {
    EditingMode mode = editor.mode();
    if (mode.scope.empty())
        return false;
    mode.scope.pop_back();
    editor.setMode(mode);
    return true;
}

} // namespace

std::optional<PartHit> pickShown(const Editor& editor, const Ray& ray, const PartFilter& filter) {
    const Layout& layout = editor.layout();
    const PartFilter wanted = [&, view = editor.view()](PartIndex part) {
        // What is looked through is not looked at.
        return isShown(*layout[part].definition, view, Audience::Author) &&
               glm::distance(layout[part].pose.position, ray.origin) > 1e-3 && (!filter || filter(part));
    };
    if (!editor.shownPoses())
        return pick(layout, ray, wanted);
    std::optional<PartHit> nearest;
    std::vector<bool> posed(layout.slotCount());
    for (const auto& [part, pose] : *editor.shownPoses()) {
        if (!layout.contains(part) || layout[part].hidden || !wanted(part))
            continue;
        posed[slot(part)] = true;
        const std::optional<SurfaceHit> hit = hitPart(ray, *layout[part].definition, pose);
        if (hit && (!nearest || hit->distance < nearest->distance))
            nearest = {part, ray.at(hit->distance), hit->normal, hit->distance};
    }
    const auto still = pick(layout, ray, [&](PartIndex part) { return !posed[slot(part)] && wanted(part); });
    return still && (!nearest || still->distance < nearest->distance) ? still : nearest;
}

SelectTool::SelectTool(Editor& editor) : editor_(editor) {
    subscriptions_ = {editor.environment().applied.connect([this](const ChangeSet&) { reset(); }),
                      editor.selectionChanged.connect([this] { reset(); }),
                      editor.modeChanged.connect([this] { reset(); }), editor.toolChanged.connect([this] { reset(); })};
}

void SelectTool::reset() {
    gesture_ = Gesture::None;
    handle_.reset();
    handles_.reset();
    carried_.clear();
}

std::span<const Handle> SelectTool::handles() const {
    if (editor_.shownPoses())
        return {};
    if (!handles_)
        handles_ = handlesOf(editor_);
    return *handles_;
}

NodeId SelectTool::choiceAt(const Pointer& pointer) const {
    const std::optional<PartHit> hit = pickInScope(editor_, pointer);
    return hit ? choiceFor(editor_, hit->part, pointer.control) : NodeId();
}

void SelectTool::move(const Pointer& pointer) {
    to_ = pointer.pixel;
    if (gesture_ == Gesture::None) {
        handle_ = handleAt(handles(), pointer);
        editor_.hover(handle_ ? NodeId() : choiceAt(pointer));
    }
    if (gesture_ == Gesture::Pressed && glm::distance(from_.pixel, to_) >= dragDistance)
        beginDrag(pointer);
    if (gesture_ == Gesture::Handle)
        amount_ = dragAmount(editor_, *handle_, from_, pointer).value_or(amount_);
}

void SelectTool::press(const Pointer& pointer) {
    gesture_ = Gesture::Pressed;
    from_ = pointer;
    handle_ = handleAt(handles(), pointer);
}

void SelectTool::beginDrag(const Pointer& pointer) {
    editor_.hover({});
    if (handle_) {
        gesture_ = Gesture::Handle;
        amount_ = 0;
        carried_ = editor_.selectedParts();
        return;
    }
    const std::optional<PartHit> hit = pickInScope(editor_, from_);
    if (!hit || from_.shift || editor_.shownPoses()) {
        gesture_ = Gesture::Band;
        return;
    }
    gesture_ = Gesture::None;
    selectForMenu(from_);
    const Result<std::shared_ptr<Tool>> tool = movingTool(editor_, hit->part, hit->point);
    if (!tool) {
        editor_.notify({tool.error(), Tone::Warning});
        return;
    }
    editor_.setTool(*tool);
    (*tool)->move(pointer);
}

void SelectTool::release(const Pointer& pointer) {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    carried_.clear();
    if (ended == Gesture::Pressed) {
        click(pointer);
    } else if (ended == Gesture::Band) {
        const NodeIds ids = choicesWithin(editor_, pointer, from_.pixel);
        editor_.select(from_.shift ? editor_.selection().with(ids) : Selection(ids));
    } else if (ended == Gesture::Handle && amount_ != 0) {
        editor_.perform(applyHandle(editor_, *handle_, amount_));
    }
}

void SelectTool::click(const Pointer& pointer) {
    if (handle_) {
        amountWanted(Handle(*handle_));
    } else if (const NodeId id = choiceAt(pointer)) {
        editor_.select(pointer.shift ? editor_.selection().toggled(id) : Selection({id}));
    } else if (!pointer.shift) {
        editor_.select({});
    }
}

void SelectTool::doubleClick(const Pointer& pointer) {
    if (pointer.shift || handleAt(handles(), pointer)) {
        press(pointer);
        return;
    }
    const std::optional<PartHit> hit = pickInScope(editor_, pointer);
    if (!hit) {
        leaveSubmodel(editor_);
        return;
    }
    const NodeIds nesting = nestingOf(editor_, hit->part);
    const auto chosen = std::ranges::find(nesting, choiceFor(editor_, hit->part, false));
    if (chosen + 1 != nesting.end()) {
        editor_.select(Selection({*(chosen + 1)}));
    } else if (editor_.environment().at(*chosen).kind == NodeKind::Instance) {
        EditingMode mode = editor_.mode();
        mode.scope.push_back(*chosen);
        editor_.setMode(mode);
    } else {
        press(pointer);
    }
}

void SelectTool::selectForMenu(const Pointer& pointer) {
    const std::optional<PartHit> hit = pickInScope(editor_, pointer);
    if (hit && !isSelected(editor_, hit->part))
        editor_.select(Selection({choiceFor(editor_, hit->part, pointer.control)}));
}

bool SelectTool::cancel() {
    if (gesture_ != Gesture::None)
        reset();
    else if (!editor_.selection().empty())
        editor_.select({});
    else
        return leaveSubmodel(editor_);
    return true;
}

Overlay SelectTool::overlay() const {
    return gesture_ == Gesture::Handle ? previewHandle(editor_, carried_, *handle_, amount_) : Overlay();
}

std::span<const PartIndex> SelectTool::lifted() const {
    return carried_.size() <= mostPreviewed ? carried_ : std::span<const PartIndex>();
}

std::optional<double> SelectTool::heldAmount() const {
    if (!handle_ || gesture_ == Gesture::None)
        return std::nullopt;
    return gesture_ == Gesture::Handle ? amount_ : 0;
}

std::optional<std::pair<Pixel, Pixel>> SelectTool::band() const {
    return gesture_ == Gesture::Band ? std::optional(std::pair(from_.pixel, to_)) : std::nullopt;
}

Text SelectTool::hint() const {
    if (!handles().empty())
        return Text::tr("Drag a handle, with Ctrl for fine steps, or hold it and type an amount.");
    if (editor_.mode().gizmo == Gizmo::Resize)
        return Text::tr("Select one unlocked strip, plate, girder, rod or scene item to resize.");
    return Text::tr("Click to select, drag to move. Right-drag orbits, Shift+right-drag pans, the wheel zooms.");
}

} // namespace trunnion
