#include "core/meshes/skin.h"

#include <bit>

namespace trunnion {
namespace {

using Numbering = tsl::robin_map<glm::vec3, std::uint32_t, PointHash>;

std::uint32_t numberOf(const glm::vec3& point, Numbering& numbering, std::vector<glm::vec3>& list) {
    const auto [entry, added] = numbering.try_emplace(point, list.size());
    if (added)
        list.push_back(point);
    return entry->second;
}

/// Follows the edges of one piece as its facets arrive.
class Seams {
public:
    void add(const Triangle& facet) {
        for (int corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = facet[corner];
            const std::uint32_t to = facet[(corner + 1) % 3];
            doubled_ = !edges_.insert(keyOf(from, to)).second || doubled_;
            open_ += edges_.contains(keyOf(to, from)) ? -1 : 1;
        }
    }
    [[nodiscard]] bool closed() const { return open_ == 0 && !doubled_; }

private:
    static std::uint64_t keyOf(std::uint64_t from, std::uint64_t to) { return from << 32U | to; }

    std::unordered_set<std::uint64_t> edges_;
    int open_ = 0;
    bool doubled_ = false;
};

void separatePieces(Skin& skin) {
    DistinctPoints distinct;
    for (std::size_t i = 0; i < skin.points.size(); ++i)
        skin.points[i] = distinct.take(skin.points[i], skin.outward[i]);
}

} // namespace

Skin skinOf(const PartDefinition& part) {
    const Mesh mesh = sizedMeshOf(part);
    Skin skin;
    Numbering points;
    Numbering normals;
    Seams seams;
    for (const Triangle& triangle : mesh.triangles) {
        const auto corner = [&](int i) -> const Vertex& { return mesh.vertices[triangle[i]]; };
        if (corner(0).position == corner(1).position || corner(1).position == corner(2).position ||
            corner(2).position == corner(0).position)
            continue;
        Skin::Facet& facet = skin.facets.emplace_back(Skin::Facet{.colour = corner(0).colour});
        for (int i = 0; i < 3; ++i) {
            facet.points[i] = numberOf(corner(i).position, points, skin.points);
            facet.normals[i] = numberOf(glm::round(corner(i).normal * 1e4F) / 1e4F, normals, skin.normals);
            skin.outward.resize(skin.points.size(), glm::vec3(0));
            skin.outward[facet.points[i]] += corner(i).normal;
        }
        if (mesh.open)
            continue;
        seams.add(facet.points);
        if (seams.closed()) {
            skin.pieceEnds.push_back(skin.facets.size());
            seams = {};
            points = {};
        }
    }
    for (glm::vec3& outward : skin.outward)
        outward = glm::length(outward) > 1e-3F ? glm::normalize(outward) : glm::vec3(zAxis);
    skin.watertight = !mesh.open && seams.closed();
    return skin;
}

const Skin& Skins::of(const PartDefinition& part) {
    const auto [entry, added] = skins_.try_emplace(&part);
    if (added)
        separatePieces(entry->second = skinOf(part));
    return entry->second;
}

Text Skins::remarkOnLeaks() const {
    std::map<PartType, Text> leaky;
    for (const auto& [part, skin] : skins_)
        if (!skin.watertight)
            leaky.emplace(part->type, part->name);
    if (leaky.empty())
        return {};
    const Text& name = leaky.begin()->second;
    return leaky.size() == 1 ? Text::tr("The mesh of %1 is not watertight. Repair it before printing.").arg(name)
                             : Text::tr("The meshes of %1 and %n other kind(s) of part are not watertight. Repair "
                                        "them before printing.",
                                        nullptr, static_cast<int>(leaky.size()) - 1)
                                   .arg(name);
}

Mesh sizedMeshOf(const PartDefinition& part) {
    Mesh mesh = part.mesh();
    const Mat3 reshaping = part.reshaping();
    const Mat3 forNormals = glm::transpose(glm::inverse(reshaping));
    for (Vertex& vertex : mesh.vertices) {
        const Vec3 normal = forNormals * Vec3(vertex.normal);
        vertex.position = reshaping * Vec3(vertex.position);
        vertex.normal = glm::length(normal) > 0 ? glm::normalize(normal) : zAxis;
    }
    if (glm::determinant(reshaping) < 0)
        for (Triangle& triangle : mesh.triangles)
            std::swap(triangle[1], triangle[2]);
    return mesh;
}

std::size_t PointHash::operator()(const glm::vec3& point) const {
    std::uint64_t hash = 0;
    // Adding zero turns -0 into 0.
    for (const float value : {point.x + 0.F, point.y + 0.F, point.z + 0.F}) {
        hash = (hash ^ std::bit_cast<std::uint32_t>(value)) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 32U;
    }
    return hash;
}

glm::vec3 DistinctPoints::take(const glm::vec3& wanted, const glm::vec3& outward) {
    constexpr float cell = 1.F / 512;
    constexpr int mostTries = 12;
    glm::vec3 place = wanted;
    for (int tries = 1; !taken_.insert(glm::round(place / cell)).second && tries <= mostTries; ++tries)
        place = wanted + outward * (cell * static_cast<float>(tries));
    return place;
}

} // namespace trunnion
