#pragma once

#include "core/catalog/part_definition.h"
#include "core/geometry/camera_moves.h"
#include "core/scene/optics.h"

#include <QRect>

namespace trunnion {

struct Appearance;

/// One part as it is to be drawn.
struct Figure {
    const PartDefinition* definition = nullptr; ///< Null draws nothing.
    Pose pose;
    Colour colour;
    Colour wash{0, 0, 0, 0};                      ///< Mixed into the colour, as strongly as its alpha.
    std::optional<Colour> outline;                ///< In place of a darker shade of the colour.
    bool ghost = false;                           ///< It marks a place, and goes over all else that is translucent.
    std::shared_ptr<const Appearance> appearance; ///< In place of the definition's mesh.
    std::optional<double> shine;                  ///< From 0 to 1. When unset, it follows from the colour.

    /// In its own frame.
    [[nodiscard]] Box bounds() const;
};

/// What surrounds the model.
struct Backdrop {
    Colour top = Colour::fromRgb(0xd8dfe9);
    Colour bottom = Colour::fromRgb(0xf4f6f9);
    Colour grid{70, 86, 110, 84};
    std::uint8_t shadow = 105; ///< The opacity of the darkest shadow on the floor.

    static constexpr Backdrop dark() {
        return {Colour::fromRgb(0x23272e), Colour::fromRgb(0x3c424c), {190, 204, 226, 56}, 150};
    }
    static constexpr Backdrop transparent() { return {{0, 0, 0, 0}, {0, 0, 0, 0}, {0, 0, 0, 0}, 0}; }
    static Backdrop ofSky(Colour sky);

    friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

/// Everything about a picture but the parts in it.
struct Shot {
    Camera camera;
    double pixelRatio = 1; ///< Image pixels for each of the camera's.
    Backdrop backdrop;
    bool grid = true;
    bool seeThrough = false; ///< Parts that have no outline of their own turn to glass.
    bool staged = false;     ///< There are scene items, so the view reaches far and the wide grid is in metres.
    std::vector<Lamp> lamps;
    /// How far the picture goes beyond the camera's own on each side. It makes a wider lens, or a narrower one.
    Pixel margin{0};
    std::optional<QRect> tile; ///< The only part of the picture to draw, in image pixels.

    [[nodiscard]] Pixel size() const { return camera.picture + 2.0 * margin; }
    /// Sets the camera and the margin, for a picture of the same size.
    void lookFrom(const Viewpoint& viewpoint);
    /// Takes as many of these lamps as can be drawn, favouring those that light what the camera looks at.
    void lightWith(std::vector<Lamp> all);

    friend bool operator==(const Shot&, const Shot&) = default;
};

enum class Quality {
    Draft, ///< While the view moves.
    Fine,  ///< At rest: smooth edges, and all the detail that can be drawn without a noticeable wait.
    Print, ///< For files.
};

} // namespace trunnion
