#include "core/meshes/mesh_formats.h"

namespace trunnion {

Result<> MeshSource::forEach(const std::function<void(const PlacedPart&)>& visit, double share) const {
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (!progress(share * static_cast<double>(i) / static_cast<double>(parts.size())))
            return refuse({});
        visit(layout[parts[i]]);
    }
    return {};
}

Result<> MeshSource::checkSize() const {
    constexpr std::size_t million = 1'000'000;
    constexpr std::size_t mostMillions = 80;
    std::size_t triangles = 0;
    for (const PartIndex part : parts)
        triangles += layout[part].definition->mesh().triangles.size();
    if (triangles > mostMillions * million)
        return refuse(Text::tr("It would have %1 million triangles, and the limit is %2 million. Export fewer parts, "
                               "or use GLB or 3MF, which store each shape once.")
                          .arg(triangles / million)
                          .arg(mostMillions));
    return {};
}

} // namespace trunnion
