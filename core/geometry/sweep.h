#pragma once

#include "core/geometry/mass.h"
#include "core/geometry/mesh.h"
#include "core/geometry/profile.h"

#include <functional>

namespace trunnion {

/// A closed shell, made by carrying a profile through space. Every generated part is a few of these.
struct Sweep {
    Profile profile;
    /// Where a point of the profile lies when `along` of the way, from 0 to 1, has been gone.
    std::function<Vec3(const Vec2& point, double along)> place;
    int steps = 1;
    bool loops = false; ///< It ends where it began, and so has no end faces.

    /// The same sweep with every point taken through `map`, which may also bend or mirror it.
    [[nodiscard]] Sweep mapped(std::function<Vec3(const Vec3&)> map) const;
    [[nodiscard]] Sweep moved(const Pose& pose) const;
};

Sweep extruded(Profile profile, Span heights);
/// Turns a section, given as (radius, z), about the Z axis.
Sweep revolved(Contour section);
/// A round wire through `path`.
Sweep wire(const std::vector<Vec3>& path, Millimetres radius);

/// Whether the holes lie inside the outline, and no edges cross.
bool isSound(const Profile& profile);

Mesh meshOf(const Sweep& sweep);
/// `density` is in g/mm³.
MassProperties massOf(const Sweep& sweep, double density);
MassProperties massOf(const Mesh& mesh, double density);

} // namespace trunnion
