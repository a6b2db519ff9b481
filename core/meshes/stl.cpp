#include "core/meshes/mesh_formats.h"

#include "core/meshes/skin.h"

#include <bit>
#include <ostream>

namespace trunnion {
namespace {

static_assert(std::endian::native == std::endian::little);

template <class Plain>
void appendBytes(std::string& bytes, const Plain& value) {
    bytes.append(std::bit_cast<std::array<char, sizeof value>>(value).data(), sizeof value);
}

std::string stlHeading(std::size_t facets) {
    constexpr std::size_t titleLength = 80;
    std::string bytes = "Trunnion";
    bytes.resize(titleLength, ' ');
    appendBytes(bytes, static_cast<std::uint32_t>(facets));
    return bytes;
}

std::string stlFacets(const Skin& skin, const std::vector<glm::vec3>& points) {
    std::string bytes;
    for (const Skin::Facet& facet : skin.facets) {
        const auto [a, b, c] = facet.points;
        const glm::vec3 area = glm::cross(points[b] - points[a], points[c] - points[a]);
        const glm::vec3 normal = glm::length(area) > 0 ? glm::normalize(area) : area;
        appendBytes(bytes, std::array{normal, points[a], points[b], points[c]});
        appendBytes(bytes, std::uint16_t{0});
    }
    return bytes;
}

} // namespace

Result<> writeStl(const MeshSource& source, std::ostream& out, std::vector<Text>& remarks) {
    if (Result<> fits = source.checkSize(); !fits)
        return fits;
    Skins skins;
    // The format has only positions to tell it which facets are neighbours, so parts that touch must not share any.
    DistinctPoints distinct;
    std::size_t facets = 0;
    out << stlHeading(facets);
    return source
        .forEach([&](const PlacedPart& part) {
            const Skin& skin = skins.of(*part.definition);
            std::vector<glm::vec3> points(skin.points.size());
            for (std::size_t i = 0; i < points.size(); ++i) {
                points[i] = part.pose.point(skin.points[i]);
                if (skin.watertight)
                    points[i] = distinct.take(points[i], part.pose.direction(skin.outward[i]));
            }
            out << stlFacets(skin, points);
            facets += skin.facets.size();
        })
        .map([&] {
            out.seekp(0) << stlHeading(facets);
            remarks.push_back(skins.remarkOnLeaks());
        });
}

std::string stlOf(const PartDefinition& part, double scale) {
    Skins skins;
    const Skin& skin = skins.of(part);
    std::vector<glm::vec3> points = skin.points;
    for (glm::vec3& point : points)
        point *= scale;
    return stlHeading(skin.facets.size()) + stlFacets(skin, points);
}

} // namespace trunnion
