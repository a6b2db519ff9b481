#pragma once

#include "core/assembly/layout.h"
#include "ui/render/renderer.h"

namespace trunnion {

struct PictureOptions {
    QSize size{1280, 800};
    std::optional<Camera> camera; ///< When unset, the whole model is framed.
    Backdrop backdrop;
    bool grid = true;
};

/// Takes still pictures. The first takes a moment to start its renderer, so keep one for many.
class Photographer {
public:
    /// The visible parts. Refuses when there is no display, or the size is past Renderer::largestSide.
    Result<QImage> picture(const Layout& layout, const PictureOptions& options = {});

    /// One part, by default in its own colour, filling a transparent image of `size` device pixels.
    Result<QImage> thumbnail(const PartDefinition& part, QSize size, std::optional<Colour> colour = {});

private:
    Result<QImage> take(std::span<const Figure> figures, Shot shot);

    std::unique_ptr<Renderer> renderer_;
};

/// `camera`, moved to see all of these parts.
Camera framingParts(const Camera& camera, const Layout& layout, std::span<const PartIndex> parts);

PartIndices visibleParts(const Layout& layout);

} // namespace trunnion
