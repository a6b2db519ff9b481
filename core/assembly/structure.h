#pragma once

#include "core/assembly/layout.h"

#include <span>

namespace trunnion {

enum class BodyIndex : std::uint32_t { None = 0xffffffff };
enum class JointIndex : std::uint32_t {};

/// Parts that are rigidly fastened together. All that is grounded is one body.
struct Body {
    PartIndices parts;
    bool grounded = false;
};

enum class JointKind { Hinge, Slider, Cylindrical };

/// Lets body `second` turn about an axis, slide along it, or both, relative to body `first`.
/// Several holes of one body on one pin make one joint.
struct Joint {
    JointKind kind = JointKind::Hinge;
    BodyIndex first{}; ///< The body that carries the pin.
    BodyIndex second{};
    PartIndex pin{};
    PartIndex firstPart{}; ///< The part that a bolt belongs to; a rod itself.
    PartIndex secondPart{};
    PartIndex owner{}; ///< Whose properties set this joint: a loose boss, else the pin.
    Ray axis;          ///< In the world: along the pin, from the middle of the second body's holes.
    Millimetres pinRadius = 0;
    Degrees angle; ///< As it stands, from the first part's X axis to the second's.
    std::optional<Degrees> lowest;
    std::optional<Degrees> highest;
    /// How far the second body can slide along the axis from where it stands, until it meets a stop.
    Span stops{-infinity, infinity};
    /// How far it can slide before the pin has left all its holes.
    Span reach{-infinity, infinity};
};

/// Two spur gears in mesh. Relative to what carries both axes, they turn opposite ways in the ratio of their teeth.
struct GearMesh {
    PartIndex first{};
    PartIndex second{};
    int firstTeeth = 0;
    int secondTeeth = 0;
    Millimetres deviation = 0; ///< Centre distance less the theoretical one.
};

/// The bodies, joints and meshes that follow from where the parts are. Never stored.
/// Their order follows the document's, so that equal documents give equal structures.
struct Structure {
    std::vector<Body> bodies;
    std::vector<Joint> joints;
    std::vector<GearMesh> meshes;
    std::vector<BodyIndex> bodyOfSlot; ///< By PartIndex; None for parts that were left out.

    [[nodiscard]] BodyIndex bodyOf(PartIndex part) const { return bodyOfSlot[slot(part)]; }
    [[nodiscard]] const Body& operator[](BodyIndex body) const { return bodies[slot(body)]; }
    [[nodiscard]] const Joint& operator[](JointIndex joint) const { return joints[slot(joint)]; }
};

Structure deriveStructure(const Layout& layout);

/// The structure of some parts alone, such as those of one assembly.
Structure deriveStructure(const Layout& layout, std::span<const PartIndex> parts);

} // namespace trunnion
