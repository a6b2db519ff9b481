#pragma once

#include "ui/render/draw_list.h"

namespace trunnion::render {

/// A corner of a Relief.
struct ReliefVertex {
    glm::vec2 clip;
    glm::vec2 texel;
    glm::vec3 nearest; ///< The points of the world that are seen there, at the least and the greatest depth.
    glm::vec3 farthest;
};

/// A picture that has depth, and is still to be lit.
struct Relief {
    QImage colours;
    QImage normals;
    QImage depths; ///< Red and green are the depth; blue is how much of the pixel is covered.
    std::vector<ReliefVertex> corners;
};

/// Draws parts whose faces are about as small as pixels. Without a graphics card OpenGL spends twenty times as long on
/// each such face, and it cannot pass over the parts that are hidden.
class Miniatures {
public:
    /// The parts must be opaque, have levels, and lie wholly before the camera. Their items must outlive this.
    Miniatures(std::vector<Sighting> parts, const Shot& shot, bool smooth);

    /// Draws about `most` primitives. Returns whether any are left.
    bool drawSome(std::size_t most);
    [[nodiscard]] Relief finish();

private:
    struct Paint {
        glm::u8vec3 colour;
        glm::i8vec3 normal;
        friend bool operator==(const Paint&, const Paint&) = default;
    };
    using PaintIndex = std::uint32_t;
    /// Those whose middles lie in a rectangle. Middles have whole coordinates.
    struct Samples {
        glm::ivec2 first;
        glm::ivec2 last;

        [[nodiscard]] bool empty() const { return first.x > last.x || first.y > last.y; }
    };

    [[nodiscard]] glm::vec3 projected(const glm::vec3& view) const;
    [[nodiscard]] std::pair<glm::vec3, glm::vec3> extentOf(const Item& item) const;
    [[nodiscard]] Samples within(const glm::vec3& low, const glm::vec3& high) const;
    [[nodiscard]] bool isHidden(const Item& item) const;
    PaintIndex keep(Paint paint);
    void drawFaces(const Instance& instance, const Level& level);
    void drawEdges(const Sighting& part);
    void fill(glm::vec3 a, glm::vec3 b, glm::vec3 c, float area, PaintIndex paint);
    void stroke(const glm::vec3& from, const glm::vec3& to, PaintIndex paint);
    [[nodiscard]] float depthOf(float nearness) const { return orthographic_ ? -nearness : 1 / nearness; }
    [[nodiscard]] std::vector<ReliefVertex> corners() const;

    std::vector<Sighting> parts_; ///< Nearest first.
    std::size_t drawn_ = 0;

    bool orthographic_;
    int fineness_; ///< Samples along a pixel's side.
    glm::vec3 eye_;
    glm::mat3 toView_{1};
    glm::vec2 middle_{0};   ///< The sample that the camera looks at.
    glm::ivec2 picture_{0}; ///< In pixels, as is the corner of the stretch of it that the parts lie in.
    glm::ivec2 corner_{0};
    glm::ivec2 size_{0}; ///< Of that stretch, in samples.
    Span depths_;

    std::vector<float> nearness_;
    std::vector<PaintIndex> painted_; ///< Like the nearness, for each sample.
    std::vector<Paint> paints_;
    std::vector<glm::vec3> seen_; ///< The vertices of the part in hand.
};

} // namespace trunnion::render
