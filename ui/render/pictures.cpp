#include "ui/render/pictures.h"

#include "core/model/material_properties.h"
#include "core/model/scene_properties.h"

namespace trunnion {
namespace {

/// Rods and bolts lie along the picture's diagonal as strips do, teeth face up, and an upright flange goes to the back.
Pose tellingPoseOf(const PartDefinition& part) {
    if (part.system == PartSystem::LDraw)
        return {.rotation = part.upright};
    if (part.item)
        return turnAbout({}, Degrees(part.item == ItemKind::Camera ? -90 : 0));
    const Vec3 extent = part.bounds.size();
    if (part.isBolt() || extent.z > 1.5 * std::max(extent.x, extent.y))
        return turnAbout({Vec3(0), yAxis}, Degrees(90));
    const GearKind kind = part.teeth.empty() ? GearKind::Spur : part.teeth.front().kind;
    if (kind == GearKind::Bevel || kind == GearKind::Contrate)
        return turnAbout({Vec3(0), yAxis}, Degrees(150));
    const Vec3 lopsided = part.mass.centre - part.bounds.centre();
    return extent.z > 5 && lopsided.x + lopsided.y < -0.5 ? turnAbout({}, Degrees(180)) : Pose();
}

} // namespace

Result<QImage> Photographer::picture(const Layout& layout, const PictureOptions& options) {
    const PartIndices parts = visibleParts(layout, options.view, Audience::Viewer);
    std::vector<Figure> figures;
    figures.reserve(parts.size());
    for (const PartIndex part : parts)
        figures.push_back({.definition = layout[part].definition,
                           .pose = layout[part].pose,
                           .colour = layout[part].colour,
                           .appearance = options.appearances ? options.appearances->of(part) : nullptr,
                           .shine = layout[part].node->properties.find(property::materialShine)});
    Camera camera = options.view.camera.value_or(Camera());
    camera.picture = {options.size.width(), options.size.height()};
    Shot shot{.camera = options.view.camera ? camera : framingParts(camera, layout, parts),
              .backdrop = options.backdrop,
              .grid = options.view.grid,
              .tile = options.tile};
    if (options.viewpoint)
        shot.lookFrom(*options.viewpoint);
    std::vector<Lamp> lamps;
    for (const PartIndex part : layout.all()) {
        const PlacedPart& placed = layout[part];
        shot.staged = shot.staged || placed.definition->item;
        if (const std::optional<Lamp> lamp = lampOf(placed, placed.pose, placed.colour); lamp && !placed.hidden)
            lamps.push_back(*lamp);
    }
    shot.lightWith(std::move(lamps));
    const std::vector<Prop> props = options.scenery ? options.scenery->propsFor(shot) : std::vector<Prop>();
    shot.staged = shot.staged || !props.empty();
    shot.grid = shot.grid && props.empty();
    return take(std::move(figures), shot, props);
}

Result<QImage> Photographer::picture(const Document& document, PictureOptions options) {
    if (options.backdrop != Backdrop::transparent())
        options.backdrop = backdropOf(document.environment(), options.backdrop);
    return picture(document.layout(), options);
}

Result<QImage> Photographer::thumbnail(const PartDefinition& part, QSize size, std::optional<Colour> colour) {
    const Pose pose = tellingPoseOf(part);
    std::vector<Vec3> points;
    for (const Vertex& vertex : part.mesh().vertices)
        points.push_back(pose.point(part.reshaping() * Vec3(vertex.position)));
    const Camera camera{.yaw = Degrees(-38), .pitch = Degrees(48), .picture = {size.width(), size.height()}};
    const Figure figure{&part, pose, colour.value_or(part.colour)};
    return take({figure},
                {.camera = framing(camera, points, 0.94), .backdrop = Backdrop::transparent(), .grid = false});
}

Result<QImage> Photographer::take(std::vector<Figure> figures, Shot shot, std::span<const Prop> props) {
    const Pixel size = shot.tile ? Pixel(shot.tile->width(), shot.tile->height()) : glm::round(shot.size());
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > Renderer::largestSide)
        return refuse(Text::tr("A picture's sides must be from 1 to %1 pixels.").arg(Renderer::largestSide));
    if (!renderer_) {
        auto created = Renderer::create();
        if (!created)
            return refuse(created.error());
        renderer_ = std::move(*created);
    }
    renderer_->clear();
    renderer_->placeProps(props);
    for (std::size_t i = 0; i < figures.size(); ++i)
        renderer_->place(i, figures[i]);
    figures = std::vector<Figure>(); // A large model needs the memory to be drawn in.

    // Small pictures are drawn larger and scaled down, which makes their lines finer.
    constexpr double smallSide = 512;
    shot.pixelRatio = std::max(size.x, size.y) <= smallSide && !shot.tile ? 2 : 1;
    const QImage image = renderer_->draw(shot, Quality::Print);
    if (image.isNull())
        return refuse(Text::tr("The graphics driver could not draw the picture. Choose a smaller size."));
    return image.scaled(size.x, size.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Camera framingParts(const Camera& camera, const Layout& layout, std::span<const PartIndex> parts) {
    // In a large model, the box around all the parts is as good as their own.
    constexpr std::size_t few = 5000;
    Box whole;
    std::vector<Vec3> points;
    for (const PartIndex part : parts) {
        whole.add(layout[part].bounds);
        if (parts.size() <= few)
            for (const Vec3& corner : cornersOf(layout[part].definition->bounds))
                points.push_back(layout[part].pose.point(corner));
    }
    return points.empty() ? framing(camera, whole, 0.9) : framing(camera, points, 0.74);
}

PartIndices visibleParts(const Layout& layout, const ViewState& view, Audience audience) {
    PartIndices parts = layout.all();
    std::erase_if(parts, [&](PartIndex part) {
        return layout[part].hidden || !isShown(*layout[part].definition, view, audience);
    });
    return parts;
}

Backdrop backdropOf(const Environment& environment, const Backdrop& usual) {
    const std::optional<Colour> sky = environment.at(settingsId()).properties.find(property::skyColour);
    return sky ? Backdrop::ofSky(*sky) : usual;
}

} // namespace trunnion
