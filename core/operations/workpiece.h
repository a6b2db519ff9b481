#pragma once

#include "core/model/draft.h"
#include "core/operations/nodes.h"

namespace trunnion {

/// A draft of the bench's document, with the steps that operations are made of.
/// After a step is refused the rest do nothing, and finish() gives that refusal.
class Workpiece {
public:
    explicit Workpiece(const Bench& bench);

    /// Adds a node to the scope, or to the parent it names. Its pose is in that parent's frame.
    NodeId add(Node node);
    NodeId addPart(NewPart part);
    /// Makes the document carry the recipe of a user's own part. Refuses a type that cannot be made.
    void require(const PartType& type);
    /// Gives the document a recipe, in place of any it had for that type.
    void carry(const PartType& type, const RawJson& recipe);
    /// Applies a rigid motion of the world to parts, instances and the contents of groups.
    void move(std::span<const NodeId> ids, const Pose& motion);
    /// Gives placed parts new poses in the world. An instance whose parts all move together moves as a whole.
    void pose(const PartPoses& poses);
    /// Ends the grip of each posed bolt at its nuts, so that a hole which swings over its tail is not caught.
    void keepJoints(const PartPoses& poses);
    /// Removes nodes with all they hold.
    void remove(std::span<const NodeId> ids);

    /// Refuses unless each id is that of a node.
    bool expect(std::span<const NodeId> ids);
    /// Refuses a node that is locked, or in a group that is.
    void expectUnlocked(const Node& node);
    void fail(Text reason);

    [[nodiscard]] Draft& draft() { return draft_; }
    /// Takes poses in the world to the scope's frame.
    [[nodiscard]] const Pose& toScope() const { return toScope_; }
    [[nodiscard]] Result<Edit> finish(Text name, std::optional<NodeIds> selection = {}, std::string mergeKey = {});

private:
    void poseInstance(const NodeId& id, const PartPoses& poses);

    const Bench& bench_;
    Draft draft_;
    Pose toScope_;
    std::optional<Text> refusal_;
};

/// A node as messages name it: by its name, else by an id that someone chose, else by what it is.
Text mention(const Document& document, const Node& node);

/// The refusal to change something that is locked.
Text lockedRefusal(const Text& name);

} // namespace trunnion
