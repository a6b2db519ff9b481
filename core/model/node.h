#pragma once

#include "core/properties/properties.h"

namespace trunnion {

enum class NodeKind {
    Part,
    Group,
    Submodel,   ///< A definition: its contents appear only through instances.
    Instance,   ///< One placing of a submodel.
    PartRecipe, ///< A user's own part, carried by the document.
    Settings,
    Record, ///< Data that is not placed, such as a chunk of terrain. Its parent is the settings node.
};

/// The instances to pass through, outermost first, to reach something inside a submodel. Empty at the top level.
using InstancePath = std::vector<NodeId>;

/// Orders nodes as they were made.
enum class Sequence : std::uint64_t {};

struct Node {
    NodeId id;
    NodeKind kind = NodeKind::Part;
    NodeId parent; ///< A group, a submodel, or none.
    Sequence sequence{};
    PartType type;   ///< Of a part, a recipe or a record.
    NodeId submodel; ///< Of an instance.
    Pose pose;       ///< In the frame of the submodel that holds it, else of the world. Groups have no frame.
    Properties properties;

    /// How an instance's mechanism is posed: the motion of each moved part in the instance's frame, by the path from
    /// the instance to the part.
    std::map<std::vector<NodeId>, Pose> posed;

    template <class T>
    [[nodiscard]] T get(const Property<T>& property) const {
        return properties.get(property);
    }
    [[nodiscard]] bool isPlaced() const { return kind == NodeKind::Part || kind == NodeKind::Instance; }

    friend bool operator==(const Node&, const Node&) = default;
};

/// Nodes never change once made, so the document, its history and worker threads share them.
using NodePtr = std::shared_ptr<const Node>;
using NodeIds = std::vector<NodeId>;

/// Starts the ids of the program's own nodes; files may not use it.
inline constexpr char reservedIdMark = '\1';

/// The node that holds the document's settings. Every environment has it.
const NodeId& settingsId();

/// The node that holds the recipe for `type`, if the document carries one.
NodeId recipeId(const PartType& type);

} // namespace trunnion
