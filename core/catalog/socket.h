#pragma once

#include "core/base/result.h"
#include "core/geometry/pose.h"

#include <string>
#include <vector>

namespace trunnion {

enum class SocketType {
    Hole,       ///< A plain hole, slot or bearing: a rod turns and slides in it.
    Boss,       ///< A bore with a set screw.
    KeyedBore,  ///< A square, hexagonal or D bore: it always turns with its shaft.
    Bolt,       ///< A shank that clamps what lies in its grip.
    Rod,        ///< A round axle.
    KeyedShaft, ///< A square, hexagonal or D axle.
    Peg,        ///< Turns in its holes, and is held lengthwise: a snap-in pin, a hinge's fingers, an eccentric.
    ScrewedRod, ///< A rod with a thread of `lead`.
    Thread,     ///< A tapped hole: a screwed rod advances in it.
    Stud,       ///< Holds fast in whatever takes it.
    Ball,       ///< Centred on `origin`, like its cup.
    Cup,
    Yoke, ///< Half a universal coupling: its cross is centred on `origin`, and is pivoted along `across`.
};

constexpr bool isPin(SocketType type) {
    using enum SocketType;
    return type == Bolt || type == Rod || type == KeyedShaft || type == Peg || type == ScrewedRod || type == Stud ||
           type == Ball;
}

/// Whether it is a pin that wheels are threaded on.
constexpr bool isAxle(SocketType type) {
    return type == SocketType::Rod || type == SocketType::KeyedShaft || type == SocketType::ScrewedRod;
}

/// Which of a part's sockets: the HOLE of "ID:HOLE".
enum class SocketIndex : std::uint32_t {};

/// A hole or a pin, in its part's frame. It runs from `origin` for `length` along `axis`.
struct Socket {
    SocketType type = SocketType::Hole;
    Vec3 origin{0};
    Vec3 axis = zAxis;
    Vec3 across = xAxis; ///< Along a slot, or towards a flat of a keyed socket. Perpendicular to the axis.
    Millimetres length = 0;
    Millimetres radius = 0;           ///< Of the circle that a keyed socket turns in.
    Millimetres tolerance = 0;        ///< How far a pin's radius may differ from a hole's.
    Millimetres travel = 0;           ///< A pin may lie this far either side of a slot's origin.
    int flats = 0;                    ///< Of a keyed socket: 4 square, 6 hexagonal, 1 D-shaped.
    std::vector<SocketType> accepted; ///< The pins that a hole takes; empty takes any.
    Millimetres lead = 0;             ///< How far a thread advances in a turn; negative is left-handed.
    Millimetres play = 0;             ///< Marks a moulded press fit: how far off its axis its mate may lie.
    bool grips = false;               ///< It holds its pin against sliding.
    NewtonMetres drag{0};             ///< What it takes to turn a friction pin, a clip or a slipping clutch.
    double stiffness = 0;             ///< In N/mm along the axis, of a shock absorber.
    std::string mate;                 ///< Only sockets that agree in it fit each other.
    bool gimballed = false;           ///< Of a bore: it hangs in its part by a universal joint at `origin`.
};

enum class Occupancy { Free, Occupied };

/// Whether `pin` may go into `hole`, or why not.
Result<> accepts(const Socket& hole, const Socket& pin, Occupancy occupancy = Occupancy::Free);

} // namespace trunnion
