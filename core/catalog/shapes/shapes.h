#pragma once

#include "core/catalog/shapes/elements.h"

/// The parametric shapes that a parts file can name. docs/parts.md lists their dimensions.
namespace trunnion::shapes {

using Shape = void(PartBuilder& part, const Dimensions& size);

struct NamedShape {
    std::string_view key;
    Shape* shape;
};

std::span<const NamedShape> all();

// By file.
Shape strip, plate, triangle, crank, curvedStrip, bracedGirder, sheet;
Shape folded, flange;
Shape bolt;
Shape rod, collar, coupling, dogs, yoke, eccentric;
Shape disc, pulley, tyre, lathed;
Shape spurGear, helicalGear, bevelGear, contrate, worm, ringGear, gearSector, rack, sprocket, ratchet, pawl;
Shape bentWire, coil;
Shape givenMesh, holeSocket, bossSocket, pinSocket;

} // namespace trunnion::shapes
