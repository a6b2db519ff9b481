#pragma once

#include "core/assembly/layout.h"
#include "core/base/signal.h"

#include <QImage>

namespace trunnion {

/// Removes a screen's colour. Distances are between colours' chroma, from 0 to about 1.
struct ChromaKey {
    Colour colour = Colour::fromRgb(0x00ff00);
    float tolerance = 0.3F; ///< What is nearer than this is clear.
    float border = 0.1F;    ///< Over this much more, it fades back in.
};

/// How an image goes on outside 0 to 1.
enum class ImageWrap { Repeat, Clamp, Mirror };

/// What covers a surface. It is seen from both sides.
struct Finish {
    Colour colour = Colour::fromRgb(0xffffff); ///< Multiplies the image and the vertices' colours.
    QImage image;                              ///< In any format; may be null.
    bool lit = true;                           ///< Otherwise it shows its own colours, whatever the lights.
    float metal = 0;                           ///< From 0 to 1.
    bool blended = false; ///< Its alpha is a degree of translucency. Otherwise what is under half is cut out.
    std::optional<ChromaKey> key;
    std::array<ImageWrap, 2> wrap{}; ///< Across, and down.
};

struct SurfaceVertex {
    glm::vec3 point{0};
    glm::vec3 normal{0, -1, 0};
    glm::vec2 onImage{0}; ///< From the image's top left corner, 0 to 1.
    Colour colour = Colour::fromRgb(0xffffff);
};

struct SurfaceMesh {
    std::vector<SurfaceVertex> vertices;
    std::vector<std::uint32_t> triangles;
    bool faceted = false; ///< Its faces are small, flat and opaque, and seen only from outside.
};

struct Surface {
    std::shared_ptr<const SurfaceMesh> mesh; ///< Sent to the graphics card again only when the pointer differs.
    Finish finish;                           ///< Likewise its image, when the cache key differs.
};

/// What an item shows in place of its definition's mesh.
struct Appearance {
    std::vector<Surface> surfaces;
    Vec3 scale{1};       ///< From the meshes' units to millimetres in the item's frame.
    bool moving = false; ///< Replaced many times a second, so it is drawn over the kept picture of the scene.
};

/// A rectangle of `size` in the item's XZ plane, facing -Y. `crop` is the share of the image's width and height to
/// cut away, half from each side; the rectangle shrinks with it.
Appearance pictureAppearance(const Finish& finish, const Vec2& size, const Vec2& crop = Vec2(0));

/// The appearances of a layout's items. Whoever sets one removes it when its item goes.
class Appearances {
public:
    void set(PartIndex item, Appearance appearance);
    void remove(PartIndex item);
    /// Null for an item that has none.
    [[nodiscard]] std::shared_ptr<const Appearance> of(PartIndex item) const;

    Signal<PartIndex> changed;

private:
    std::map<PartIndex, std::shared_ptr<const Appearance>> appearances_;
};

} // namespace trunnion
