#pragma once

#include "core/assembly/routes.h"

#include <functional>

namespace trunnion {

/// Where each part is for now, in the world.
using PoseOfPart = std::function<Pose(PartIndex)>;

/// The route of a layout, once its stops have gone to other poses.
Route posedRoute(const Layout& layout, Route route, const PoseOfPart& poseOf);

/// The line to draw it along, in the world; see routeDefinition(). A cord sags by `slack`, and a chain's pins follow
/// the teeth of its first sprocket, which stands at `firstStop`.
std::vector<Vec3> courseOf(const Route& route, Millimetres slack, const Pose& firstStop);

/// The course of a route as its layout has it, in the frame of its flexible part. It is rounded, so that it stays the
/// same when the whole model moves.
std::vector<Vec3> restingCourse(const Layout& layout, const Route& route);

/// The middle of its longest span, where a label goes.
Vec3 middleOf(const Route& route);

} // namespace trunnion
