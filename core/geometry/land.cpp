#include "core/geometry/land.h"

namespace trunnion {

Solid Facet::prism() const {
    const Millimetres thickness = glm::distance(corners[0], corners[1]);
    Solid prism{.frame = {corners[0] - normal * thickness, frameFrom(normal, xAxis)}, .height = thickness};
    for (const Vec3& corner : corners)
        prism.outline.emplace_back(prism.frame.inverse().point(corner));
    return prism;
}

} // namespace trunnion
