#pragma once

#include "core/model/environment.h"

#include <span>

namespace trunnion {

/// The submodel that a node belongs to; none at the top level.
NodeId submodelOf(const Environment& environment, const Node& node);

/// Whether `ancestor` is the node itself, or a group or submodel that holds it.
bool isWithin(const Environment& environment, const Node& node, const NodeId& ancestor);

/// Whether a flag such as `locked` is set on the node or on a group that holds it.
bool inherits(const Environment& environment, const Node& node, const Property<bool>& flag);

/// The nodes and all they hold, each once, parents first. Unknown ids are left out; instances are not entered.
std::vector<NodePtr> withContents(const Environment& environment, std::span<const NodeId> ids);

/// The ids, each once, less those that lie within another of them.
NodeIds outermost(const Environment& environment, std::span<const NodeId> ids);

/// The frame that the contents of the path's last instance are placed in.
Pose frameOf(const Environment& environment, const InstancePath& path);

/// The submodel that the path leads into; none for an empty path.
NodeId submodelAt(const Environment& environment, const InstancePath& path);

} // namespace trunnion
