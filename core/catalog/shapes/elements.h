#pragma once

#include "core/catalog/dimensions.h"
#include "core/catalog/part_builder.h"

/// What many shapes have in common.
namespace trunnion::shapes {

/// Refuses dimensions that are each sensible, but not together.
void require(bool sensible, const Text& otherwise);

Solid cylinder(Millimetres radius, Span heights, SolidRole role = SolidRole::Body);
Solid prism(Ring convexOutline, Span heights, Millimetres rounding = 0);

/// A hole for a bolt or a rod, or a slot when it has travel.
struct Piercing {
    Vec2 centre{0};
    Vec2 travel{0};           ///< From the centre to one end of a slot.
    Millimetres diameter = 0; ///< 0 is the system's.
};

/// Adds a socket for each hole, and returns their outlines.
std::vector<Ring> pierce(PartBuilder& part, const std::vector<Piercing>& holes, Span heights);
/// Holes on circles about the origin, from the table "circles": radius, count, first angle, travel, diameter.
std::vector<Piercing> holeCircles(const Dimensions& size);

/// The section of a shaft, or of the bore that fits it.
struct Shaft {
    Millimetres diameter = 0; ///< Across the flats of a square or a hexagon.
    int flats = 0;

    /// The system's own, unless "flats" and the dimension `key` say otherwise.
    static Shaft of(const PartBuilder& part, const Dimensions& size, std::string_view key = "bore");
    [[nodiscard]] Millimetres turningRadius() const;
    [[nodiscard]] Ring outline() const;
};

void addPin(PartBuilder& part, const Shaft& shaft, Span heights);
/// A bore that can hold its shaft: with a set screw, or by its flats.
void addGrippingBore(PartBuilder& part, const Shaft& shaft, Span heights);
/// The metal of a boss and its solid, with no socket.
void addBossBody(PartBuilder& part, const Shaft& shaft, Millimetres diameter, Span heights);
/// Adds the socket through a wheel that fills `heights`, and the boss above it unless "boss" is 0. Returns the bore.
Ring addHub(PartBuilder& part, const Dimensions& size, Span heights);

} // namespace trunnion::shapes
