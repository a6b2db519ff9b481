#pragma once

#include "core/assembly/layout.h"

#include <memory>
#include <span>

namespace trunnion {

enum class BodyIndex : std::uint32_t { None = 0xffffffff };
enum class JointIndex : std::uint32_t {};
/// Which of a part's sets of teeth.
enum class TeethIndex : std::uint32_t {};

/// Parts that are rigidly fastened together. All that is grounded is one body.
struct Body {
    PartIndices parts;
    bool grounded = false;
};

enum class JointKind {
    Hinge,
    Slider,
    Cylindrical,
    Screw,     ///< Advances by `lead` along the axis for each right-handed turn about it.
    Slot,      ///< Turns about the axis, and the pin travels along `across`, which is fixed in the second body.
    Universal, ///< Turns about the axis, fixed in the first body, and about `across`, fixed in the second.
    Ball,      ///< Turns any way about the axis's origin.
};

/// Lets body `second` move relative to body `first`.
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
    Vec3 across = xAxis;  ///< In the world, perpendicular to the axis.
    Span travel;          ///< How far a pin can move along its slot from where it stands.
    Millimetres lead = 0; ///< Of a screw; negative is left-handed.
    NewtonMetres drag{0}; ///< What it takes to turn a friction pin, whatever its load.
    double stiffness = 0; ///< In N/mm along the axis, of a spring that is at rest as it stands.
};

enum class MeshKind {
    Spur,
    Internal, ///< The second is the ring.
    Bevel,
    Contrate, ///< The second is the contrate.
    Helical,
    Worm,  ///< The first is the worm, and its teeth are its starts.
    Rack,  ///< The second is the rack; the first is a pinion or a worm.
    Dog,   ///< A dog clutch: both have one axis, and as many teeth.
    Chain, ///< Two sprockets of one chain.
    Belt,  ///< Two pulleys of one belt. Their teeth are whole numbers in the ratio of their diameters.
};

/// One of the two sets of teeth of a mesh, in the world.
struct MeshSide {
    TeethIndex set{};
    Ray axis; ///< From the centre of its pitch circle. A rack's is its pitch line, from the pitch point.
    Millimetres pitchRadius = 0; ///< From the axis to the pitch point.
    /// Where along its axis, from where it stands, it is in mesh while the other stays. Without 0 when out of mesh.
    Span reach{-infinity, infinity};
};

/// Two sets of teeth that drive each other. Count right-handed turns about each one's axis, relative to what carries
/// both axes: then secondTeeth * the second's turns = sense * firstTeeth * the first's turns. A rack instead moves
/// along its axis by sense * firstTeeth * toothPitch for each turn of the first.
struct GearMesh {
    PartIndex first{};
    PartIndex second{};
    int firstTeeth = 0;
    int secondTeeth = 0;
    Millimetres deviation = 0; ///< How much farther apart they are than in theory.
    MeshKind kind = MeshKind::Spur;
    int sense = -1; ///< 1 or -1.
    MeshSide firstSide;
    MeshSide secondSide;
    Vec3 pitchPoint{0};
    /// Across the teeth at the pitch point, pressure angle aside: there both move equally fast in this direction.
    Vec3 normal = yAxis;
    Millimetres toothPitch = 0; ///< Along the second's pitch circle or line.
    /// The share of a tooth, within a half, by which the second must advance for its teeth to lie between the first's.
    double phase = 0;
};

/// A pawl that rests on a ratchet wheel. It is counted to the body that it is pivoted on.
struct Ratchet {
    PartIndex wheel{};
    PartIndex pawl{};
    int teeth = 0;
    Ray axis;            ///< The wheel runs free right-handed about it, relative to the pawl.
    Degrees backlash{0}; ///< How far it can turn back from where it stands before a tooth meets the pawl.
};

/// The routes of cords, chains, belts and springs.
struct Rigging;

/// The bodies, joints and meshes that follow from where the parts are. Never stored.
/// Their order follows the document's, so that equal documents give equal structures.
struct Structure {
    std::vector<Body> bodies;
    std::vector<Joint> joints;
    std::vector<GearMesh> meshes;
    std::vector<BodyIndex> bodyOfSlot; ///< By PartIndex; None for parts that were left out.
    std::vector<GearMesh> idleMeshes;  ///< Out of mesh as they stand, but one of the two can slide in.
    std::vector<Ratchet> ratchets;
    std::shared_ptr<const Rigging> rigging; ///< Null when there is none.
    /// Parts that only touch, but were taken to be fastened or guided: each, and then what holds it.
    std::vector<std::array<PartIndex, 2>> guessed;

    [[nodiscard]] BodyIndex bodyOf(PartIndex part) const { return bodyOfSlot[slot(part)]; }
    [[nodiscard]] const Body& operator[](BodyIndex body) const { return bodies[slot(body)]; }
    [[nodiscard]] const Joint& operator[](JointIndex joint) const { return joints[slot(joint)]; }
};

Structure deriveStructure(const Layout& layout);

/// The structure of some parts alone, such as those of one assembly.
Structure deriveStructure(const Layout& layout, std::span<const PartIndex> parts);

} // namespace trunnion
