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

/// An end of a line that shows only where the surface turns away.
struct ContourVertex {
    glm::vec3 point;
    glm::vec3 otherEnd;
    std::array<glm::vec3, 2> beside;
};

/// A mesh at one level of detail.
struct Level {
    float error = 0; ///< How far it may stray from the true shape, in millimetres.
    std::vector<LevelVertex> vertices;
    std::vector<std::uint32_t> triangles;
    std::vector<std::uint32_t> edges; ///< Pairs of vertices along sharp edges.
    QImage mask;                      ///< When set, the triangles are sheets that it cuts to shape.
    std::vector<ContourVertex> contours;
    bool moulded = false;

    /// The work of drawing it once, in primitives.
    [[nodiscard]] std::size_t cost() const { return triangles.size() / 3 + edges.size() / 2 + contours.size() / 4 + 4; }
};

/// The ways to draw one part. The coarsest is a card cut from its box, which needs no mesh at all.
class Shape {
public:
    /// One that is `mirrored` is for instances whose axes turn it inside out.
    Shape(const PartDefinition& part, bool mirrored);

    /// The cheapest level within `error` of the true shape, or null when a card will do.
    [[nodiscard]] const Level* levelWithin(float error) { return error >= cardError_ ? nullptr : &meshWithin(error); }
    [[nodiscard]] const Level& meshWithin(float error);
    /// The pieces that are translucent whatever the part's colour, if it has any.
    [[nodiscard]] const Level* glazing() const { return glazing_ ? &*glazing_ : nullptr; }
    /// Points on its outside, enough for its outline from any direction.
    [[nodiscard]] const std::vector<glm::vec3>& extremes();

    glm::vec3 centre;
    std::array<glm::vec3, 3> halfAxes{}; ///< Of its box, longest first.
    bool isItem;
    bool isMoulded; ///< An LDraw part: it has many small faces, that meet anyhow, and edge lines of its own.

private:
    Level facingOut(Level level) const;

    const PartDefinition* part_;
    bool mirrored_;
    float cardError_;
    std::optional<Level> exact_; ///< Of a moulded part, which is made only if it is seen that near.
    std::optional<std::vector<Level>> levels_;
    std::optional<Level> glazing_;
    std::vector<glm::vec3> extremes_;
};

bool isBareMetal(Colour colour);

/// The part's mesh and ever coarser versions of it, none of which strays by more than `maxError`.
std::vector<Level> levelsOf(const PartDefinition& part, float maxError);

/// A moulded part's error is a mean, and its edge lines hide most of it, so it shows this much as another's would.
inline constexpr float mouldedErrorShare = 0.1F;
inline constexpr float finestMouldedError = 0.1F;

Level exactMouldedLevel(const Mesh& mesh);
std::vector<Level> coarseMouldedLevels(const Mesh& mesh, float maxError);
std::optional<Level> glazingOf(const Mesh& mesh);

/// A mesh that is mostly flat faces, as one masked rectangle a face: the cheap way to draw many holes.
std::optional<Level> sheetsOf(const Level& exact);

} // namespace trunnion::render
