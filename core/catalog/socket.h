#pragma once

#include "core/base/result.h"
#include "core/geometry/pose.h"

#include <vector>

namespace trunnion {

enum class SocketType {
    Hole,       ///< A plain hole, slot or bearing: a rod turns and slides in it.
    Boss,       ///< A bore with a set screw.
    KeyedBore,  ///< A square, hexagonal or D bore: it always turns with its shaft.
    Bolt,       ///< A shank that clamps what lies in its grip.
    Rod,        ///< A round axle.
    KeyedShaft, ///< A square, hexagonal or D axle.
};

constexpr bool isPin(SocketType type) {
    return type == SocketType::Bolt || type == SocketType::Rod || type == SocketType::KeyedShaft;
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
};

enum class Occupancy { Free, Occupied };

/// Whether `pin` may go into `hole`, or why not.
Result<> accepts(const Socket& hole, const Socket& pin, Occupancy occupancy = Occupancy::Free);

} // namespace trunnion
