#include "core/editor/pivot_tool.h"

#include "core/assembly/connections.h"
#include "core/editor/gesture_tool.h"
#include "core/editor/ghost_marks.h"
#include "core/operations/nodes.h"

namespace trunnion {
namespace {

/// The tool plans in a copy of the document, which must be made in a moment.
constexpr std::size_t mostCopiedNodes = 20'000;

class PivotMovingTool final : public GestureTool {
public:
    PivotMovingTool(Editor& editor, const Body& base, PartIndex bolt, SocketRef linkHole, const ChangeSet& removal,
                    ToolSwitch extraSwitch)
        : GestureTool(editor), unbolted_(editor.document().catalog()), bolt_(bolt),
          extraSwitch_(std::move(extraSwitch)) {
        unbolted_.replaceWith(editor.environment());
        unbolted_.showScene(editor.document().scene());
        unbolted_.apply(removal);
        const auto inCopy = [&](PartIndex part) { return unbolted_.findPart(editor.layout()[part].path()).value(); };
        linkHole_ = {inCopy(linkHole.part), linkHole.socket};
        for (const PartIndex part : base.parts)
            if (part != bolt)
                base_.insert(inCopy(part));
    }

    void move(const Pointer& pointer) override {
        const Layout& layout = unbolted_.layout();
        const auto isBase = [this](PartIndex part) { return base_.contains(part); };
        const auto hit = pick(layout, pointer.ray(), isBase);
        const auto previous = std::exchange(target_, hit ? nearestHole(layout, hit->part, hit->point) : std::nullopt);
        rims_ = hit ? freeHoleRims(layout, hit->point, pointer.camera, isBase) : std::vector<Ring>();
        if (target_ == previous)
            return;
        link_ = target_ ? std::optional(previewLink(bench(), *target_, linkHole_, Tightness::Hinge)) : std::nullopt;
        lifted_.clear();
        if (!link_ || !*link_)
            return;
        lifted_.push_back(bolt_);
        for (const PartPose& moved : (*link_)->moves)
            lifted_.push_back(editor().document().findPart(layout[moved.part].path()).value());
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (link_)
            link_ = decided(editor(), *link_, bench(), *target_, linkHole_, Tightness::Hinge);
        const auto edit = [this](const Link& link) {
            return makeLink(bench(), link).map([this](Edit made) { return withTheSameBolt(std::move(made)); });
        };
        if (link_ && editor().perform(link_->and_then(edit)) && (*link_)->warning)
            editor().notify({*(*link_)->warning, Tone::Warning});
        putAway();
    }

    [[nodiscard]] Overlay overlay() const override {
        Overlay overlay{.rings = rims_};
        if (link_) {
            overlay.ghostTone = toneOf(*link_);
            showLink(unbolted_, *link_, unbolted_.layout().axisOf(*target_).origin, overlay);
        }
        return overlay;
    }
    [[nodiscard]] std::vector<ToolSwitch> switches() override { return {extraSwitch_}; }
    [[nodiscard]] Text hint() const override {
        return Text::tr("Let go on another hole to move the pivot there. Esc cancels.");
    }
    [[nodiscard]] std::span<const PartIndex> lifted() const override { return lifted_; }

private:
    [[nodiscard]] Bench bench() const { return {unbolted_, editor().bench().ids, editor().mode().scope}; }

    /// The old bolt takes the new one's place and length, and so keeps its id, its name and any drive or limits.
    [[nodiscard]] Edit withTheSameBolt(Edit edit) const {
        const NodePtr& old = editor().layout()[bolt_].node;
        Change& added = *std::ranges::find(edit.changes, nullptr, &Change::before);
        Node moved = *old;
        moved.type = added.after->type;
        moved.pose = added.after->pose;
        moved.properties.set(property::grip, added.after->get(property::grip));
        added = {old, std::make_shared<const Node>(std::move(moved))};
        return {Text::tr("Move Pivot"), std::move(edit.changes)};
    }

    Document unbolted_; ///< The model without the bolt. The holes and the link are in its layout.
    PartIndex bolt_;
    ToolSwitch extraSwitch_;
    SocketRef linkHole_;
    std::set<PartIndex> base_;
    std::optional<SocketRef> target_;
    std::optional<Result<Link>> link_;
    std::vector<Ring> rims_;
    PartIndices lifted_;
};

} // namespace

std::shared_ptr<Tool> pivotMovingTool(Editor& editor, const Structure& structure, BodyIndex base, PartIndex bolt,
                                      ToolSwitch extraSwitch) {
    const PlacedPart& part = editor.layout()[bolt];
    if (!part.definition->isBolt() || part.instances != editor.mode().scope ||
        editor.environment().nodes().size() > mostCopiedNodes)
        return nullptr;
    std::vector<Engagement> holes = holesOn(editor.layout(), {bolt, SocketIndex(0)});
    const std::size_t inBase =
        std::erase_if(holes, [&](const Engagement& hole) { return structure.bodyOf(hole.hole.part) == base; });
    const Result<Edit> removal = deleteNodes(editor.bench(), {part.node->id});
    if (inBase == 0 || holes.size() != 1 || !removal)
        return nullptr;
    return std::make_shared<PivotMovingTool>(editor, structure[base], bolt, holes.front().hole, removal->changes,
                                             std::move(extraSwitch));
}

} // namespace trunnion
