#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// Teeth drive each other when they stand within this of their theoretical distance.
inline constexpr Span meshingDeviation{-0.15, 0.6};

/// Whether two sets of teeth are near enough in size to mesh.
bool ofOneSize(const GearTeeth& first, const GearTeeth& second);

/// How two sets of teeth that suit each other stand, in mesh or not.
struct Meeting {
    GearMesh mesh; ///< Without its parts.
    /// Whether the first of the mesh is the second of the parts that were asked about.
    bool swapped = false;
    Millimetres aside = 0; ///< The gap between the faces, along the axes. Negative where they overlap.
    /// For each side of the mesh, the slides along its axis at which it sits best: flush with its mate at the start of
    /// its face, and at the end.
    std::array<Span, 2> seats;

    [[nodiscard]] bool inMesh() const;
    /// Whether the teeth are clear of each other's roots, however far their faces overlap.
    [[nodiscard]] bool clears() const { return mesh.deviation >= meshingDeviation.from; }
    /// How far they are from driving each other.
    [[nodiscard]] Millimetres miss() const;

    /// `asked` is 0 or 1: the first or the second of the parts that were asked about.
    [[nodiscard]] const MeshSide& sideOf(int asked) const { return isFirst(asked) ? mesh.firstSide : mesh.secondSide; }
    [[nodiscard]] const Span& seatOf(int asked) const { return seats[isFirst(asked) ? 0 : 1]; }
    [[nodiscard]] int teethOf(int asked) const { return isFirst(asked) ? mesh.firstTeeth : mesh.secondTeeth; }
    [[nodiscard]] bool isFirst(int asked) const { return (asked == 0) != swapped; }
};

/// The sets of teeth of two parts that come nearest to meshing. Nothing when none are of a kind, a size and a direction
/// that suit each other.
std::optional<Meeting> meetingOf(const PlacedPart& one, const PlacedPart& other);

} // namespace trunnion
