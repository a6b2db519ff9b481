#pragma once

#include "core/geometry/pose.h"

namespace trunnion {

enum class GearKind {
    Spur,
    Internal,
    Contrate, ///< Its teeth point to -Z, and its pitch circle lies in z = 0. It takes a spur pinion.
    Bevel,    ///< As a contrate, but it takes a bevel. A double bevel has two such sets and a spur one.
    Helical,
    Worm, ///< `count` is its starts. Its thread crosses +X in the middle of its face.
    Rack, ///< Its pitch line is the X axis, and its teeth point to +Y. The first is centred on x = 0.
    Sprocket,
    Knob,    ///< Lobes that drive their like, on parallel or crossing axes.
    Dog,     ///< Drives coaxial dogs whose face overlaps its own.
    Ratchet, ///< Runs free right-handed about Z.
    Pawl,    ///< Its tip is the origin, and it points along +X.
};

/// A set of teeth about the Z axis of `frame`, one of them centred on +X.
struct GearTeeth {
    GearKind kind = GearKind::Spur;
    int count = 0;
    Millimetres module = 0; ///< The system's nominal one, against which centre distances are judged.
    Span face;              ///< Along Z.
    Degrees helix{0};       ///< Of a helical gear or a worm; positive is right-handed.
    Pose frame;             ///< In the part.
    Millimetres radius = 0; ///< The pitch radius of what has no `count` times `module`: a worm, dogs, a ratchet.
    Degrees arc{360};       ///< What a sector keeps of its `count` teeth, centred on +X.
    Millimetres play = 0;   ///< How much farther than usual it may stand from its place and still mesh.

    [[nodiscard]] Millimetres pitchRadius() const { return radius > 0 ? radius : count * module / 2; }
    [[nodiscard]] Millimetres toothPitch() const { return pi * module; }
};

} // namespace trunnion
