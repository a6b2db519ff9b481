#pragma once

#include "core/catalog/part_definition.h"

#include <QImage>

namespace trunnion::render {

struct LevelVertex {
    glm::vec3 point;
    glm::vec3 normal;
    Colour own{0, 0, 0, 0}; ///< Of an unpainted piece. Its alpha is 0 for none, 255 for metal, and else 128.
    glm::vec2 maskPoint{0};
};

/// A mesh at one level of detail.
struct Level {
    float error = 0; ///< How far it may stray from the true shape, in millimetres.
    std::vector<LevelVertex> vertices;
    std::vector<std::uint32_t> triangles;
    std::vector<std::uint32_t> edges; ///< Pairs of vertices along sharp edges.
    QImage mask;                      ///< When set, the triangles are sheets that it cuts to shape.

    /// The work of drawing it once, in primitives.
    [[nodiscard]] std::size_t cost() const { return triangles.size() / 3 + edges.size() / 2 + 4; }
};

/// The ways to draw one part. The coarsest is a card cut from its box, which needs no mesh at all.
class Shape {
public:
    explicit Shape(const PartDefinition& part);

    /// The cheapest level within `error` of the true shape, or null when a card will do.
    [[nodiscard]] const Level* levelWithin(float error) { return error >= cardError_ ? nullptr : &meshWithin(error); }
    [[nodiscard]] const Level& meshWithin(float error);
    /// Points on its outside, enough for its outline from any direction.
    [[nodiscard]] const std::vector<glm::vec3>& extremes();

    glm::vec3 centre;
    std::array<glm::vec3, 3> halfAxes{}; ///< Of its box, longest first.
    bool isItem;

private:
    const PartDefinition* part_;
    float cardError_;
    std::vector<Level> levels_;
    std::vector<glm::vec3> extremes_;
};

bool isBareMetal(Colour colour);

/// The part's mesh and ever coarser versions of it, none of which strays by more than `maxError`.
std::vector<Level> levelsOf(const PartDefinition& part, float maxError);

/// A mesh that is mostly flat faces, as one masked rectangle a face: the cheap way to draw many holes.
std::optional<Level> sheetsOf(const Level& exact);

} // namespace trunnion::render
