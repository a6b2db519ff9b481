#include "core/outlines/flat_parts.h"

#include "core/meshes/skin.h"

namespace trunnion {
namespace {

using Facets = std::span<const Skin::Facet>;

constexpr Millimetres levelTolerance = 0.01;

Box boundsOf(const Skin& skin, Facets piece) {
    Box box;
    for (const Skin::Facet& facet : piece)
        for (const std::uint32_t point : facet.points)
            box.add(Vec3(skin.points[point]));
    return box;
}

bool liesAt(const Skin& skin, const Skin::Facet& facet, Millimetres height) {
    return std::ranges::all_of(
        facet.points, [&](std::uint32_t point) { return std::abs(skin.points[point].z - height) < levelTolerance; });
}

/// Whether the piece has only a top, a bottom and upright walls.
bool isEvenSheet(const Skin& skin, Facets piece, const Box& box) {
    return box.size().z < 0.7 * std::min(box.size().x, box.size().y) &&
           std::ranges::all_of(piece, [&](const Skin::Facet& facet) {
               const auto [a, b, c] = facet.points;
               const glm::vec3 area = glm::cross(skin.points[b] - skin.points[a], skin.points[c] - skin.points[a]);
               return std::abs(area.z) <= 0.02F * glm::length(area) || liesAt(skin, facet, box.min.z) ||
                      liesAt(skin, facet, box.max.z);
           });
}

/// Whether a piece is no more than a boss, or its set screw.
bool isAtBoss(const PartDefinition& part, const Box& box) {
    constexpr Millimetres reach = 12;
    return std::ranges::any_of(part.sockets, [&](const Socket& socket) {
        const Vec3 farthest = glm::max(glm::abs(box.min - socket.origin), glm::abs(box.max - socket.origin));
        return (socket.type == SocketType::Boss || socket.type == SocketType::KeyedBore) &&
               std::max(farthest.x, farthest.y) < reach;
    });
}

/// The edges of the top face that have a facet on one side only, joined up.
std::vector<Contour> rimsOf(const Skin& skin, Facets piece, Millimetres top) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
    for (const Skin::Facet& facet : piece)
        for (int corner = 0; corner < 3 && liesAt(skin, facet, top); ++corner)
            if (const std::uint32_t from = facet.points[corner], to = facet.points[(corner + 1) % 3];
                edges.erase({to, from}) == 0)
                edges.emplace(from, to);
    std::vector<Contour> rims;
    while (!edges.empty()) {
        Contour& rim = rims.emplace_back();
        std::uint32_t point = edges.begin()->first;
        for (auto edge = edges.begin(); edge != edges.end() && edge->first == point;
             edge = edges.lower_bound({point, 0})) {
            rim.emplace_back(skin.points[point]);
            point = edge->second;
            edges.erase(edge);
        }
    }
    std::ranges::stable_sort(rims, {}, [](const Contour& rim) { return signedArea(rim) > 0; });
    return rims;
}

} // namespace

std::optional<Blank> blankOf(const PartDefinition& part) {
    if (!part.isCounted() || part.mesh().open || std::ranges::any_of(part.sockets, isPin, &Socket::type))
        return std::nullopt;
    const Skin skin = skinOf(part);
    std::vector<std::pair<Facets, Box>> pieces;
    for (std::size_t start = 0; const std::size_t end : skin.pieceEnds) {
        const Facets piece = Facets(skin.facets).first(end).subspan(std::exchange(start, end));
        pieces.emplace_back(piece, boundsOf(skin, piece));
    }
    std::ranges::stable_sort(pieces, {},
                             [](const auto& piece) { return -piece.second.size().x * piece.second.size().y; });
    if (!skin.watertight || pieces.empty())
        return std::nullopt;
    const auto& [sheet, box] = pieces.front();
    const bool isCollar = part.teeth.empty() && isAtBoss(part, box);
    if (isCollar || !isEvenSheet(skin, sheet, box) ||
        !std::all_of(pieces.begin() + 1, pieces.end(), [&](const auto& piece) { return isAtBoss(part, piece.second); }))
        return std::nullopt;
    return Blank{rimsOf(skin, sheet, box.max.z), box.size().z};
}

} // namespace trunnion
