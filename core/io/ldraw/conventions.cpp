#include "core/io/ldraw/conventions.h"

#include "core/geometry/distortion.h"
#include "core/model/ldraw_properties.h"

#include <fmt/compile.h>

namespace trunnion::ldraw {
namespace {

Mat3 ownAxesOf(NodeKind kind) {
    return kind == NodeKind::Instance ? axesToWorld : Mat3(1);
}

void appendShape(std::string& text, Stroke stroke, const std::string& colour, std::span<const Vec3> points) {
    text += fmt::format("{} {}", static_cast<int>(stroke), colour);
    for (const Vec3& point : points)
        for (int axis = 0; axis < 3; ++axis)
            appendNumber(text, point[axis] / unit, 3);
    text += '\n';
}

/// Other programs outline a part, and round off its faces, only as its lines tell them to.
void appendEdges(std::string& text, const Mesh& mesh, const Mat3& reshaping) {
    struct Side {
        glm::vec3 normal;
        Vec3 opposite;
        glm::vec3 area;
    };
    using Place = std::array<long, 3>;
    const auto placeOf = [](const Vec3& at) {
        return Place{std::lround(at.x * 1e3), std::lround(at.y * 1e3), std::lround(at.z * 1e3)};
    };
    std::map<std::pair<Place, Place>, Side> sides;
    for (const Triangle& triangle : mesh.triangles)
        for (std::size_t i = 0; i < 3; ++i) {
            const auto corner = [&](std::size_t step) { return mesh.vertices[triangle.at((i + step) % 3)]; };
            const Vec3 from = reshaping * corner(0).position;
            const Vec3 to = reshaping * corner(1).position;
            const Vec3 opposite = reshaping * corner(2).position;
            const Side side{glm::normalize(corner(0).normal + corner(1).normal), opposite,
                            glm::normalize(glm::cross(to - from, opposite - from))};
            const auto other = sides.find({placeOf(to), placeOf(from)});
            if (other == sides.end())
                sides.emplace(std::pair(placeOf(from), placeOf(to)), side);
            else if (glm::dot(side.normal, other->second.normal) < 0.85F)
                appendShape(text, Stroke::Edge, "24", std::array{from, to});
            else if (glm::dot(side.area, other->second.area) < 0.999F)
                appendShape(text, Stroke::ConditionalEdge, "24",
                            std::array{from, to, opposite, other->second.opposite});
        }
}

} // namespace

bool endsStep(std::string_view line) {
    Words words(line);
    return words.skip("0") && ((words.skip("STEP") && words.rest().empty()) || words.skip("ROTSTEP"));
}

void place(Node& node, const Transform& transform) {
    // What six decimals leave of a true rotation.
    constexpr double roundingNoise = 1e-5;
    const auto [rotation, distortion] =
        decompose(axesToWorld * transform.linear * glm::transpose(ownAxesOf(node.kind)));
    node.pose = {axesToWorld * transform.offset * unit, rotation};
    if (strainOf(distortion) > roundingNoise)
        setDistortion(node.properties, rounded(distortion, 1e-6));
}

Transform transformOf(NodeKind kind, const Pose& pose, const Mat3& distortion) {
    const Mat3 fromWorld = glm::transpose(axesToWorld);
    return {fromWorld * glm::mat3_cast(pose.rotation) * distortion * ownAxesOf(kind), fromWorld * pose.position / unit};
}

std::string partText(const PartDefinition& part, const std::string& name, const Colours& colours) {
    std::string title = part.name.english();
    std::ranges::replace_if(
        title, [](unsigned char c) { return c < ' '; }, ' ');
    std::string text = fmt::format("0 {}\n0 Name: {}\n0 !LDRAW_ORG Unofficial_Part\n0 BFC CERTIFY CCW\n", title, name);
    const Mesh& mesh = part.mesh();
    const Mat3 reshaping = part.reshaping();
    for (const Triangle& triangle : mesh.triangles) {
        const Colour own = mesh.vertices[triangle[0]].colour;
        std::array<Vec3, 3> corners{};
        std::ranges::transform(triangle, corners.begin(),
                               [&](std::uint32_t vertex) { return reshaping * mesh.vertices[vertex].position; });
        appendShape(text, Stroke::Triangle, toText(own.alpha == 0 ? ColourCode::Main : colours.codeOf(own)), corners);
    }
    appendEdges(text, mesh, reshaping);
    return text;
}

void appendNumber(std::string& line, double number, int decimals) {
    const double scale = std::pow(10, decimals);
    const double kept = std::round(number * scale) / scale + 0.0;
    if (kept == std::round(kept)) {
        fmt::format_to(std::back_inserter(line), FMT_COMPILE(" {}"), std::llround(kept));
        return;
    }
    fmt::format_to(std::back_inserter(line), " {:.{}f}", kept, decimals);
    line.erase(line.find_last_not_of('0') + 1);
}

} // namespace trunnion::ldraw
