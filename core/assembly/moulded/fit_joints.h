#pragma once

#include "core/assembly/connections.h"
#include "core/assembly/structure.h"
#include "core/model/node_properties.h"

namespace trunnion {

/// Nothing for an override that leaves no joint.
std::optional<JointKind> kindForcedBy(JointOverride forced);

/// What the user has set for a fit, on the part with the bore or else on the one with the pin.
JointOverride overrideAt(const Layout& layout, const Engagement& fit);

/// The joint that one fit makes by itself; nothing if it is rigid. `onPin` is all the fits of the same pin, and
/// `bodyOf` says which parts are known to be one so far, for those stop a sliding one.
std::optional<Joint> jointAt(const Layout& layout, const Engagement& fit, std::span<const Engagement> onPin,
                             const std::function<BodyIndex(PartIndex)>& bodyOf);

/// Whether a part is a gear or a wheel, which is meant to stay where it is along its axle.
bool isWheel(const PartDefinition& part);

} // namespace trunnion
