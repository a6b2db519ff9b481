#include "ui/render/appearance.h"

namespace trunnion {

namespace {

std::shared_ptr<const SurfaceMesh> middleOfSquare(const glm::vec2& kept) {
    SurfaceMesh mesh{.triangles = {0, 1, 2, 0, 2, 3}};
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        const glm::vec2 at = corner * kept / 2.F;
        mesh.vertices.push_back({.point = {at.x, 0, at.y}, .onImage = {0.5F + at.x, 0.5F - at.y}});
    }
    return std::make_shared<const SurfaceMesh>(std::move(mesh));
}

} // namespace

Appearance pictureAppearance(const Finish& finish, const Vec2& size, const Vec2& crop) {
    // Pictures that share a mesh and an image are drawn in one call.
    static const auto whole = middleOfSquare({1, 1});
    return {{{crop == Vec2(0) ? whole : middleOfSquare(1.0 - glm::clamp(crop, 0.0, 1.0)), finish}},
            {size.x, 1, size.y}};
}

void Appearances::set(PartIndex item, Appearance appearance) {
    appearances_[item] = std::make_shared<const Appearance>(std::move(appearance));
    changed(item);
}

void Appearances::remove(PartIndex item) {
    if (appearances_.erase(item) > 0)
        changed(item);
}

std::shared_ptr<const Appearance> Appearances::of(PartIndex item) const {
    const auto found = appearances_.find(item);
    return found == appearances_.end() ? nullptr : found->second;
}

} // namespace trunnion
