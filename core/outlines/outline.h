#pragma once

#include "core/geometry/profile.h"

#include <string>

namespace trunnion {

/// A line of straight stretches and true arcs, in millimetres with Y up.
struct CutLine {
    struct Corner {
        Vec2 point{0};
        double sweep = 0; ///< The radians, anticlockwise, of the arc from here to the next corner; 0 goes straight.
    };

    std::vector<Corner> corners;
    bool closed = true;
};

/// Restores the arcs and circles that a contour's short edges stand for.
CutLine cutLineOf(const Contour& contour);

/// What a DXF or SVG file holds. Everything lies between the origin and `size`.
struct CutSheet {
    struct Shape {
        std::string layer; ///< A plain name.
        std::vector<CutLine> lines;
    };

    Vec2 size{0};
    std::vector<Shape> shapes;
};

std::string writeDxf(const CutSheet& sheet);
std::string writeSvg(const CutSheet& sheet);

} // namespace trunnion
