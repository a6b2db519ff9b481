#include "ui/render/figure.h"

#include "ui/render/appearance.h"

namespace trunnion {

Box Figure::bounds() const {
    if (!appearance)
        return definition->bounds;
    Box box{Vec3(0), Vec3(0)};
    for (const Surface& surface : appearance->surfaces)
        for (const SurfaceVertex& vertex : surface.mesh->vertices)
            box.add(Vec3(vertex.point) * appearance->scale);
    return box;
}

Backdrop Backdrop::ofSky(Colour sky) {
    Backdrop backdrop = qGray(sky.red, sky.green, sky.blue) < 128 ? dark() : Backdrop();
    sky.alpha = 255;
    backdrop.top = backdrop.bottom = sky;
    return backdrop;
}

void Shot::lookFrom(const Viewpoint& viewpoint) {
    constexpr Millimetres focus = 2500;
    const Pixel whole = size();
    const Vec3& ahead = viewpoint.gaze.direction;
    const double level = glm::length(Vec2(ahead));
    const double lens = std::tan(toRadians(Camera::fieldOfView) / 2) / std::tan(toRadians(viewpoint.fieldOfView) / 2);
    camera = {.target = viewpoint.gaze.at(focus),
              .distance = focus,
              .yaw = level > 1e-9 ? fromRadians(std::atan2(-ahead.x, ahead.y)) : Degrees(0),
              .pitch = fromRadians(std::atan2(-ahead.z, level)),
              .picture = whole * lens};
    margin = (whole - camera.picture) / 2.0;
}

void Shot::lightWith(std::vector<Lamp> all) {
    constexpr std::size_t mostLamps = 8;
    lamps = brightestAt(camera.target, std::move(all), mostLamps);
}

} // namespace trunnion
