#pragma once

#include "core/assembly/picking.h"
#include "core/editor/editor.h"
#include "core/snapping/linking.h"

namespace trunnion {

/// The rim of a hole, on the face that is turned to the camera.
Ring rimOf(const PlacedPart& part, const Socket& hole, const Camera& camera, Tone tone, bool filled = false);

/// Rims for the free holes near a point.
std::vector<Ring> freeHoleRims(const Layout& layout, const Vec3& point, const Camera& camera,
                               const PartFilter& wanted = {});

/// Ghosts of a link's moved parts and bolts, or the reason that there is none, labelled at `anchor`.
void showLink(const Document& document, const Result<Link>& link, const Vec3& anchor, Overlay& overlay);

Tone toneOf(const Result<Link>& link);

/// What previewLink() gave for these holes, with the whole search made if it was undecided.
Result<Link> decided(Editor& editor, const Result<Link>& preview, const Bench& bench, SocketRef first, SocketRef second,
                     Tightness tightness);

/// Commits a link, and passes on its warning. Returns whether it was accepted.
bool performLink(Editor& editor, const Result<Link>& link);

/// The switch between tight and pivot, for one of the mode's settings. `changed` is called after it.
ToolSwitch tightnessSwitch(Editor& editor, Tightness EditingMode::*setting, std::function<void()> changed);

} // namespace trunnion
