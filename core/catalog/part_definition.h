#pragma once

#include "core/base/colour.h"
#include "core/base/item_kind.h"
#include "core/catalog/gear_teeth.h"
#include "core/catalog/material.h"
#include "core/catalog/part_system.h"
#include "core/catalog/ratings.h"
#include "core/catalog/socket.h"
#include "core/geometry/mass.h"
#include "core/geometry/mesh.h"
#include "core/geometry/solid.h"

#include <functional>

namespace trunnion {

/// Which colour of a colour scheme a part takes.
enum class Paint { None, Strip, Plate, Wheel };

/// What changes a part's shape beyond its type.
struct Fitting {
    Millimetres nutSeat = 0;    ///< Where a bolt's nuts start; 0 puts them at the end of the shank.
    int nuts = 1;               ///< Two, locked together, make a pivot.
    std::vector<Span> washers;  ///< The stretches of a bolt's shank that are packed.
    Millimetres bendRadius = 0; ///< 0 is flat; positive curls a bendable part's X axis towards +Z.
    Vec3 size{0};               ///< Of a scene item; 0 is its usual size.
    Mat3 distortion{1};         ///< How an LDraw file stretches, skews or mirrors the part.
    std::vector<Vec3> course;   ///< The centre line of a flexible part, such as a cord.

    friend bool operator==(const Fitting&, const Fitting&) = default;
};

/// Everything that all parts of one type and fitting share, in the part's own frame. Immutable, and owned by the
/// Catalog, so its address identifies it.
struct PartDefinition {
    PartType type;
    Text name;
    std::string family; ///< Parts of one family differ only in size.
    PartSystem system = PartSystem::Classic;
    Fitting fitting;
    Colour colour;
    Paint paint = Paint::None;
    Material material = Material::Steel; ///< Of its main piece.
    double friction = 0.4;               ///< The coefficient with which it slides on a floor.
    bool missing = false;                ///< A placeholder for a type that is not known here.
    bool loose = false;                  ///< Faces or a primitive that an LDraw model holds: drawn, but not a part.
    bool bendable = false;
    Millimetres tightestBend = 0; ///< Of a bendable part. A smaller radius is taken as this one.

    int nuts = 0; ///< Those that are drawn on its shank, and weigh with it.
    int washers = 0;

    std::optional<ItemKind> item; ///< Set for a scene item, which is not counted among the parts.
    bool tangible = true;         ///< Otherwise its solids only serve to pick it, and nothing collides with it.
    /// For a resized item or a distorted part: the definition whose mesh is drawn for this one, after reshaping().
    const PartDefinition* prototype = nullptr;
    Vec3 stretch{1};

    Ray axle;                 ///< What drives, loads and brakes turn it about.
    Quat upright{1, 0, 0, 0}; ///< How it is turned when it is taken from the palette.

    std::optional<RouteKind> route; ///< Set for a flexible part, whose course follows its stops.
    std::optional<Groove> groove;
    std::optional<MotorRating> motor;

    Box bounds;
    MassProperties mass;
    std::vector<Socket> sockets;
    std::vector<Solid> solids; ///< The collision shape. Holes are not cut out of it.
    std::vector<GearTeeth> teeth;
    std::function<const Mesh&()> mesh; ///< Built on first use, from any thread.

    [[nodiscard]] const Socket& socket(SocketIndex index) const { return sockets[slot(index)]; }
    /// Whether it counts among the parts of a model.
    [[nodiscard]] bool isCounted() const { return !item && !loose; }
    /// Takes the vertices of mesh() to the part's frame. If it mirrors, the triangles run clockwise.
    [[nodiscard]] Mat3 reshaping() const {
        return fitting.distortion * Mat3(xAxis * stretch.x, yAxis * stretch.y, zAxis * stretch.z);
    }
    /// A bolt's only socket is its shank.
    [[nodiscard]] bool isBolt() const { return !sockets.empty() && sockets.front().type == SocketType::Bolt; }
};

} // namespace trunnion
