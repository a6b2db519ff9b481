#include "core/io/mesh_file.h"

#include "core/base/plain_text.h"
#include "core/base/words.h"
#include "core/geometry/box.h"

#include <cstring>
#include <map>

namespace trunnion {
namespace {

/// The corners of each triangle in turn.
using Corners = std::vector<Vec3>;

constexpr std::size_t stlHeaderSize = 84;
constexpr std::size_t stlFacetSize = 50;

tl::unexpected<Text> tooManyTriangles() {
    return refuse(trunnion::Text::tr("It has more than %1 triangles. Export it more coarsely.").arg(mostMeshTriangles));
}

template <class T>
T bytesAs(std::string_view bytes, std::size_t offset) {
    T value;
    std::memcpy(&value, bytes.data() + offset, sizeof value);
    return value;
}

Result<Corners> readBinaryStl(std::string_view bytes) {
    const std::size_t count = bytes.size() < stlHeaderSize ? 0 : bytesAs<std::uint32_t>(bytes, stlHeaderSize - 4);
    if (bytes.size() < stlHeaderSize + count * stlFacetSize)
        return refuse(Text::tr("It is not an STL or OBJ file, or it has been cut short. Export it again."));
    if (count > mostMeshTriangles)
        return tooManyTriangles();
    Corners corners;
    for (std::size_t facet = 0; facet < count; ++facet)
        for (std::size_t corner = 1; corner <= 3; ++corner) {
            const auto [x, y, z] =
                bytesAs<std::array<float, 3>>(bytes, stlHeaderSize + facet * stlFacetSize + 12 * corner);
            corners.emplace_back(x, y, z);
        }
    return corners;
}

std::string_view takeWord(std::string_view& line) {
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    line.remove_prefix(word.size());
    return word;
}

template <class T>
std::optional<T> numberIn(std::string_view word) {
    return parseNumber<T>(word.substr(word.starts_with('+') ? 1 : 0));
}

bool addPoint(std::string_view words, std::vector<Vec3>& points) {
    Vec3& point = points.emplace_back();
    for (int axis = 0; axis < 3; ++axis)
        point[axis] = numberIn<double>(takeWord(words)).value_or(infinity);
    return !glm::any(glm::isinf(point));
}

/// An OBJ face, as a fan. Its numbers count from 1, or back from the last point.
bool addFace(std::string_view words, const std::vector<Vec3>& points, Corners& corners) {
    std::vector<Vec3> face;
    // The rest of a face that is already past the limit is not worth the memory.
    for (std::string_view word = takeWord(words); !word.empty() && face.size() < 2 * mostMeshTriangles;
         word = takeWord(words)) {
        const std::ptrdiff_t number = numberIn<int>(word.substr(0, word.find('/'))).value_or(0);
        if (number == 0 || std::abs(number) > std::ssize(points))
            return false;
        face.push_back(points[number > 0 ? number - 1 : std::ssize(points) + number]);
    }
    for (std::size_t i = 2; i < face.size(); ++i)
        corners.insert(corners.end(), {face[0], face[i - 1], face[i]});
    return face.size() > 2;
}

Result<Corners> readMeshText(std::string_view text) {
    text = withoutByteOrderMark(text);
    std::vector<Vec3> points;
    Corners corners;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = takeLine(text);
        line = line.substr(0, line.find('#'));
        const std::string keyword = folded(takeWord(line));
        if ((keyword == "vertex" && !addPoint(line, corners)) || (keyword == "v" && !addPoint(line, points)))
            return refuse(Text::tr("Line %1 needs three numbers.").arg(number));
        if (keyword == "f" && !addFace(line, points, corners))
            return refuse(Text::tr("Line %1 needs three or more of the vertices above it.").arg(number));
        if (std::max(corners.size(), points.size()) > 3 * mostMeshTriangles)
            return tooManyTriangles();
    }
    return corners;
}

Result<IndexedMesh> welded(const Corners& corners) {
    if (corners.empty() || corners.size() % 3 != 0)
        return refuse(Text::tr("It is not an STL or OBJ file, or it has been cut short. Export it again."));
    IndexedMesh mesh;
    std::map<std::array<double, 3>, std::uint32_t> known;
    for (std::size_t first = 0; first < corners.size(); first += 3) {
        Triangle triangle;
        for (int i = 0; i < 3; ++i) {
            const Vec3& point = corners[first + i];
            if (!(glm::length(point) < 1e9))
                return refuse(Text::tr("It holds a coordinate that is not a sensible number. Export it again."));
            const auto [entry, isNew] = known.try_emplace({point.x, point.y, point.z}, mesh.points.size());
            if (isNew)
                mesh.points.push_back(point);
            triangle[i] = entry->second;
        }
        if (triangle[0] != triangle[1] && triangle[1] != triangle[2] && triangle[2] != triangle[0])
            mesh.triangles.push_back(triangle);
    }
    return mesh;
}

Result<IndexedMesh> facingOut(IndexedMesh mesh) {
    // The faces of a closed surface, taken as vectors, add up to nothing.
    Vec3 leak(0);
    double area = 0;
    double volume = 0;
    for (const auto& [a, b, c] : mesh.triangles) {
        const Vec3 face = glm::cross(mesh.points[b] - mesh.points[a], mesh.points[c] - mesh.points[a]);
        leak += face;
        area += glm::length(face);
        volume += glm::dot(face, mesh.points[a] - mesh.points.front());
    }
    if (glm::length(leak) > 0.005 * area || volume == 0)
        return refuse(Text::tr("Its surface is not closed, so it has no volume. Export it as a solid."));
    if (volume < 0)
        for (Triangle& triangle : mesh.triangles)
            std::swap(triangle[1], triangle[2]);
    return mesh;
}

} // namespace

Result<IndexedMesh> readMesh(std::string_view bytes) {
    // The triangle count of a binary STL has a zero byte, which no text has.
    const bool binary = bytes.substr(0, stlHeaderSize).find('\0') != std::string_view::npos;
    return (binary ? readBinaryStl(bytes) : readMeshText(bytes)).and_then(welded).and_then(facingOut);
}

} // namespace trunnion
