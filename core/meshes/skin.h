#pragma once

#include "core/catalog/part_definition.h"

#include <tsl/robin_set.h>

namespace trunnion {

/// A part's surface over shared points. Each of its closed pieces has points of its own.
struct Skin {
    struct Facet {
        Triangle points;
        Triangle normals;
        Colour colour; ///< Alpha 0 takes the part's.
    };

    std::vector<glm::vec3> points;
    std::vector<glm::vec3> outward; ///< For each point.
    std::vector<glm::vec3> normals;
    std::vector<Facet> facets;
    std::vector<std::size_t> pieceEnds; ///< How many facets there are up to the end of each closed piece.
    bool watertight = true;             ///< Every edge has one facet on each side.
};

Skin skinOf(const PartDefinition& part);

/// Makes each definition's skin once. No two of its points are the same, so that pieces which touch are still separate
/// solids to a program that joins equal points.
class Skins {
public:
    const Skin& of(const PartDefinition& part);
    /// Names those made so far that are not watertight. Empty if all are.
    [[nodiscard]] Text remarkOnLeaks() const;

private:
    std::unordered_map<const PartDefinition*, Skin> skins_;
};

/// The part's mesh at its real size.
Mesh sizedMeshOf(const PartDefinition& part);

inline Colour paintedWith(Colour part, Colour piece) {
    return piece.alpha == 0 ? part : piece;
}

struct PointHash {
    std::size_t operator()(const glm::vec3& point) const;
};

/// Hands out places of which no two are the same.
class DistinctPoints {
public:
    /// `wanted` if that is free, else a few micrometres further along `outward`.
    glm::vec3 take(const glm::vec3& wanted, const glm::vec3& outward);

private:
    tsl::robin_set<glm::vec3, PointHash> taken_;
};

} // namespace trunnion
