#pragma once

#include "core/model/view_state.h"
#include "core/scene/stage.h"

namespace trunnion {

/// Whom a picture is for.
enum class Audience {
    Author,  ///< Sees helpers, as far as the view's toggles allow.
    Viewer,  ///< Sees no helpers.
    Visitor, ///< Sees no helpers, and every wall.
};

/// Whether a thing's kind is drawn at all. A light shines whether or not its helper is drawn.
bool isShown(const PartDefinition& definition, const ViewState& view, Audience audience);

/// Where a directional light or a camera is aimed; nothing for anything else.
std::optional<Vec3> targetOf(const PlacedPart& item);

/// `pose`, with its +Y turned to the item's target if it has one.
Pose aimed(const PlacedPart& item, const Pose& pose);

/// What a Camera item sees; nothing for anything else.
std::optional<Viewpoint> viewpointOf(const PlacedPart& item);

struct Lamp {
    Vec3 place{0}; ///< Where a point light is, or the direction towards a directional one.
    bool directional = false;
    Vec3 power{0}; ///< The red, green and blue light on a surface that faces it, from a metre away. 1 is daylight.

    friend bool operator==(const Lamp&, const Lamp&) = default;
};

/// The light that an item gives when it is at `pose` and of `colour`; nothing when it is not a light.
std::optional<Lamp> lampOf(const PlacedPart& item, const Pose& pose, Colour colour);

/// No more than `count` lamps: those that throw most light on `point`.
std::vector<Lamp> brightestAt(const Vec3& point, std::vector<Lamp> lamps, std::size_t count);

} // namespace trunnion
