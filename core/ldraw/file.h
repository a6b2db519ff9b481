#pragma once

#include "core/geometry/pose.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// The LDraw format, in its own units and axes unless said otherwise.
namespace trunnion::ldraw {

/// One LDraw unit. A part's frame is that of its file, scaled by this.
inline constexpr Millimetres unit = 0.4;

enum class ColourCode : std::uint32_t { Main = 16, Edge = 24 };

struct Transform {
    Mat3 linear{1};
    Vec3 offset{0};

    [[nodiscard]] Vec3 point(const Vec3& local) const { return linear * local + offset; }
    friend Transform operator*(const Transform& outer, const Transform& inner) {
        return {outer.linear * inner.linear, outer.point(inner.offset)};
    }
};

/// A line of type 1.
struct Reference {
    ColourCode colour = ColourCode::Main;
    Transform transform;
    std::string name;      ///< As fileName() gives it.
    bool inverted = false; ///< It follows BFC INVERTNEXT.
    bool clipped = false;  ///< The file that holds it vouches for its winding.
};

/// The line types that draw.
enum class Stroke : std::uint8_t { Edge = 2, Triangle, Quad, ConditionalEdge };

struct Element {
    Stroke stroke = Stroke::Edge;
    bool wound = false; ///< A face that is known to run anticlockwise from outside.
    ColourCode colour = ColourCode::Main;
    std::array<glm::vec3, 4> points{};
};

enum class FileKind { Unstated, Model, Part, Piece /**< A subpart or a primitive. */ };

/// A part, subpart or primitive.
struct File {
    std::string name; ///< As fileName() gives it, such as "3648b.dat", "s/3648s01.dat" or "48/4-4cyli.dat".
    std::string title;
    std::string category;  ///< As stated, else the first word of the title.
    std::string brickLink; ///< Its number there, if its keywords give one.
    FileKind kind = FileKind::Unstated;
    std::vector<Reference> references;
    std::vector<Element> elements;
    std::vector<std::string> snapLines; ///< Its own "0 !LDCAD SNAP_" lines, whole.
};

/// A name as it is compared: in lower case, with forward slashes, and without a leading "parts/" or "p/".
std::string fileName(std::string_view written);

/// Skips lines that are damaged, as every LDraw program does in a part.
File parseFile(std::string name, std::string_view text);

} // namespace trunnion::ldraw
