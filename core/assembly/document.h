#pragma once

#include "core/assembly/layout.h"
#include "core/catalog/catalog.h"
#include "core/model/environment.h"

#include <span>

namespace trunnion {

class LayoutTracker;

/// The building step that is being worked on. New parts go into it. Moving it is not an edit.
struct StepCursor {
    NodeId submodel; ///< None for the model itself.
    int step = 1;
    bool hidesLater = false; ///< What is fitted after it is hidden in the layout.

    friend bool operator==(const StepCursor&, const StepCursor&) = default;
};

/// An environment, and the layout of placed parts that follows it.
class Document {
public:
    explicit Document(const Catalog& catalog);
    ~Document();

    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] const Environment& environment() const { return environment_; }
    void apply(const ChangeSet& changes) { environment_.apply(changes); }
    /// Swaps every node for those of `other`, as one change.
    void replaceWith(const Environment& other);

    /// The scene that is shown. What is kept to another is left out of the layout. None stands for the oldest.
    [[nodiscard]] const NodeId& scene() const { return scene_; }
    void showScene(const NodeId& scene);

    /// Catches up with the environment first, so a script that never asks pays nothing.
    [[nodiscard]] const Layout& layout() const;
    /// Sent while layout() catches up, with the slots that were filled, changed or emptied.
    [[nodiscard]] const Signal<PartIndices>& layoutChanged() const;

    [[nodiscard]] const StepCursor& stepCursor() const { return stepCursor_; }
    void setStepCursor(const StepCursor& cursor);

    /// The placed parts that parts, groups and instances stand for, when they are seen through `scope`.
    [[nodiscard]] PartIndices partsOf(std::span<const NodeId> ids, const InstancePath& scope = {}) const;
    /// The placed part whose path() is `path`.
    [[nodiscard]] std::optional<PartIndex> findPart(std::string_view path) const;

    /// From the document's own recipe if it has one, else from the catalogue.
    [[nodiscard]] Result<const PartDefinition*> definitionOf(const PartType& type) const;
    /// A part node as it would stand at `pose`, alone: its own colour and bend, and nothing inherited.
    [[nodiscard]] PlacedPart placed(NodePtr node, const Pose& pose) const;
    /// The parts that a part or an instance puts into the frame that holds it.
    [[nodiscard]] std::vector<PlacedPart> expanded(const NodePtr& node) const;
    /// The user's name for a node, else one that says what it is.
    [[nodiscard]] Text labelOf(const Node& node) const;

private:
    const Catalog& catalog_;
    Environment environment_;
    StepCursor stepCursor_;
    NodeId scene_;
    std::unique_ptr<LayoutTracker> tracker_;
};

/// The part or instance that stands for a placed part inside `scope`; none if it lies outside.
NodeId nodeInScope(const PlacedPart& part, const InstancePath& scope);

} // namespace trunnion
