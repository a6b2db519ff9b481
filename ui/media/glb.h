#pragma once

#include "core/base/result.h"
#include "ui/render/appearance.h"

namespace trunnion {

/// A GLB's scene at rest, in millimetres with Z up, about the centre of its bounds.
struct GlbModel {
    std::vector<Surface> surfaces;
    Box bounds;   ///< Where the file had it.
    Text warning; ///< What it is shown without.
};

/// Other files that it names are read only from its own folder and below.
Result<GlbModel> readGlb(const QString& path);

} // namespace trunnion
