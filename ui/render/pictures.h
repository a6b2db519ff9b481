#pragma once

#include "core/assembly/document.h"
#include "ui/render/renderer.h"
#include "ui/render/scenery.h"

namespace trunnion {

struct PictureOptions {
    QSize size{1280, 800};
    ViewState view; ///< Its camera, grid and walls count. Helpers are never drawn.
    Backdrop backdrop;
    const Appearances* appearances = nullptr;
    std::optional<Viewpoint> viewpoint; ///< In place of the view's camera.
    const Scenery* scenery = nullptr;
    std::optional<QRect> tile; ///< Only this part of the picture, which may then be of any size.
};

/// Takes still pictures. The first takes a moment to start its renderer, so keep one for many.
class Photographer {
public:
    /// The visible parts. Refuses when there is no display, or the size is past Renderer::largestSide.
    Result<QImage> picture(const Layout& layout, const PictureOptions& options = {});
    /// The same, under the document's own sky if it has one and the backdrop is not transparent.
    Result<QImage> picture(const Document& document, PictureOptions options = {});

    /// One part, by default in its own colour, filling a transparent image of `size` device pixels.
    Result<QImage> thumbnail(const PartDefinition& part, QSize size, std::optional<Colour> colour = {});

private:
    Result<QImage> take(std::vector<Figure> figures, Shot shot, std::span<const Prop> props = {});

    std::unique_ptr<Renderer> renderer_;
};

/// `camera`, moved to see all of these parts.
Camera framingParts(const Camera& camera, const Layout& layout, std::span<const PartIndex> parts);

PartIndices visibleParts(const Layout& layout, const ViewState& view, Audience audience);

/// The document's sky, or else `usual`.
Backdrop backdropOf(const Environment& environment, const Backdrop& usual);

} // namespace trunnion
