#pragma once

#include "core/editor/history.h"
#include "core/editor/tool.h"
#include "core/model/view_state.h"
#include "core/operations/edit.h"

namespace trunnion {

struct Notice {
    Text text;
    Tone tone = Tone::Neutral;
};

/// Who has put something over the model, besides the active tool.
enum class OverlayOwner { Simulation, Traces, Problems, Explanation };

/// An edit of so many holds the window for about a twentieth of a second.
constexpr std::size_t manyParts = 5'000;

/// What the views of one document share: selection, hover, mode and tool. Every edit goes through perform().
class Editor {
public:
    Editor(Document& document, IdSource& ids, History& history) : document_(document), ids_(ids), history_(history) {}

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Environment& environment() const { return document_.environment(); }
    [[nodiscard]] const Layout& layout() const { return document_.layout(); }
    [[nodiscard]] Bench bench() const { return {document_, ids_, state_.mode.scope}; }

    /// Makes an operation's result one step of history, or shows its refusal. Returns whether it was accepted.
    bool perform(Result<Edit> edit);
    /// For History alone: applies a step in either direction.
    void restore(const ChangeSet& changes, const EditorState& state);
    /// Starts afresh on other contents, with no history.
    void open(const Environment& contents, const ViewState& view);
    /// Sends `busy` ahead of work on so many parts, if they are enough to hold the window.
    void announceWorkOn(std::size_t parts);

    [[nodiscard]] const Selection& selection() const { return state_.selection; }
    [[nodiscard]] PartIndices selectedParts() const { return document_.partsOf(selection().ids(), mode().scope); }
    void select(const Selection& selection);
    /// Selects what stands for these parts in the current scope.
    void selectParts(std::span<const PartIndex> parts);

    [[nodiscard]] const NodeId& hovered() const { return hovered_; }
    void hover(const NodeId& id);

    [[nodiscard]] const EditingMode& mode() const { return state_.mode; }
    /// A change of scope drops the selection.
    void setMode(const EditingMode& mode);

    /// Its `current` is that of the selection.
    [[nodiscard]] ViewState view() const;
    void setView(const ViewState& view);

    /// Null while the viewport's own selecting is in charge. A tool may replace itself: callers hold it meanwhile.
    [[nodiscard]] std::shared_ptr<Tool> tool() const { return tool_; }
    void setTool(std::shared_ptr<Tool> tool);

    /// Where a run or a drag shows parts for now, in place of where the document has them. Null shows the document.
    [[nodiscard]] const std::shared_ptr<const PartPoses>& shownPoses() const { return shownPoses_; }
    void showPoses(std::shared_ptr<const PartPoses> poses);

    [[nodiscard]] const std::map<OverlayOwner, Overlay>& overlays() const { return overlays_; }
    void setOverlay(OverlayOwner owner, Overlay overlay);

    Signal<> opened;
    Signal<> selectionChanged;
    Signal<> hoverChanged;
    Signal<> modeChanged;
    Signal<> viewChanged;
    Signal<> toolChanged;
    Signal<> shownPosesChanged;
    Signal<> overlaysChanged;
    Signal<ChangeSet> aboutToApply;
    /// Anyone may send these: a toast, a request to bring a region into view, and word that long work has begun.
    Signal<Notice> notify;
    Signal<Box> reveal;
    Signal<> busy;

private:
    Document& document_;
    IdSource& ids_;
    History& history_;
    EditorState state_;
    ViewState view_;
    NodeId hovered_;
    std::shared_ptr<Tool> tool_;
    std::shared_ptr<const PartPoses> shownPoses_;
    std::map<OverlayOwner, Overlay> overlays_;
};

} // namespace trunnion
