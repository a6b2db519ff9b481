#pragma once

#include "core/io/arguments.h"
#include "core/model/view_state.h"

#include <array>

/// How the fields of an XRWise scene, in metres with Y up, stand for our poses and properties.
namespace trunnion::xrwise {

/// Node ids are these, followed by the key in the scene.
inline constexpr std::string_view itemPrefix = "item-";
inline constexpr std::string_view groupPrefix = "group-";
/// The type of an item that XRWise knows and we do not starts with this.
inline constexpr std::string_view unknownPrefix = "xrwise.";

inline constexpr auto toggles =
    std::to_array<std::pair<const char*, bool ViewState::*>>({{"showGrid", &ViewState::grid},
                                                              {"showLights", &ViewState::lights},
                                                              {"showWalls", &ViewState::walls},
                                                              {"showAreas", &ViewState::areas}});

/// Null if `object` is not an object, or has no such member.
const Json& memberOf(const Json& object, const char* key);
/// What a node has kept of the scene that it came from. Null if it came from none.
Json importedBy(const Node& node);
/// The store itself, in a scene that may be wrapped.
Json& stateOf(Json& scene);
/// The whole number that an item's or a group's key spells, else 0.
std::int64_t numberOf(std::string_view key);
/// The key that an id in a list of children, or in "selected", refers to.
std::string keyOf(const Json& id);
/// The node that an entry in a list of children refers to.
NodeId childOf(const Json& entry);

std::optional<Vec3> readPoint(const Json& json);
/// The direction in which a camera with this quaternion looks. XRWise stores all zeros until it has been moved.
std::optional<Vec3> readGaze(const Json& quaternion);

/// Whether it has the type and the position without which readItem() refuses it.
bool isItem(const Json& item);
/// Its type, pose and properties. A value that cannot be understood leaves its property unset.
Node readItem(const Json& item);
/// An item as XRWise spawns it.
Json newItem(ItemKind kind);
/// Changes those fields of `item` which do not already say what `node` does.
void updateItem(Json& item, const Node& node);

Properties readSettings(const Json& state);
void updateSettings(Json& state, const Properties& settings);
/// Rewrites the editor camera's fields, unless they already say where `camera` looks.
void updateCamera(Json& state, const Camera& camera);

} // namespace trunnion::xrwise
