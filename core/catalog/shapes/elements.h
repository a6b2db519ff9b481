#pragma once

#include "core/catalog/dimensions.h"
#include "core/catalog/part_builder.h"

/// What many shapes have in common.
namespace trunnion::shapes {

/// Refuses dimensions that are each sensible, but not together.
void require(bool sensible, const Text& otherwise);

Solid cylinder(Millimetres radius, Span heights, SolidRole role = SolidRole::Body);
Solid prism(Contour convexOutline, Span heights, Millimetres rounding = 0);

/// Solids round a hollow middle.
void addRingSolids(PartBuilder& part, Span radii, Span heights);
/// The points of a table whose rows are x, y and the radius that rounds that corner.
Contour outlineIn(const Dimensions::Rows& rows);

/// A hole for a bolt or a rod, or a slot when it has travel.
struct Piercing {
    Vec2 centre{0};
    Vec2 travel{0};           ///< From the centre to one end of a slot.
    Millimetres diameter = 0; ///< 0 is the system's.
};

/// Adds a socket for each hole, and returns their outlines.
std::vector<Contour> pierce(PartBuilder& part, const std::vector<Piercing>& holes, Span heights);
/// `columns` by `rows` holes on the system's grid, row by row from the origin.
std::vector<Piercing> holeGrid(const PartBuilder& part, int columns, int rows);
/// The holes of the tables "points", "grids" and "circles".
std::vector<Piercing> listedHoles(const PartBuilder& part, const Dimensions& size);
/// The openings between "spokes" spokes, which run between two radii.
std::vector<Contour> spokeWindows(const Dimensions& size, Span radii);

/// The section of a shaft, or of the bore that fits it.
struct Shaft {
    Millimetres diameter = 0; ///< Across the flats of a square or a hexagon.
    int flats = 0;
    Millimetres lead = 0; ///< Of its thread, if it has one.

    /// The system's own, unless "flats", "thread" and the dimension `key` say otherwise.
    static Shaft of(const PartBuilder& part, const Dimensions& size, std::string_view key = "bore");
    [[nodiscard]] Millimetres turningRadius() const;
    [[nodiscard]] Contour outline() const;
};

void addPin(PartBuilder& part, const Shaft& shaft, Span heights);
/// A bore that can hold its shaft: with a set screw, by its flats or by its thread.
void addGrippingBore(PartBuilder& part, const Shaft& shaft, Span heights);
/// The metal of a boss and its solid, with no socket.
void addBossBody(PartBuilder& part, const Shaft& shaft, Millimetres diameter, Span heights);
/// Adds the socket through a wheel that fills `heights`, and the boss above it unless "boss" is 0. Returns the bore.
Contour addHub(PartBuilder& part, const Dimensions& size, Span heights);
/// The same, for a flat wheel with any outline and its listed holes.
void addWheelPlate(PartBuilder& part, const Dimensions& size, Contour outline, Millimetres clearRadius, Span heights);

} // namespace trunnion::shapes
