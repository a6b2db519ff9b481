#pragma once

#include "core/meshes/mesh_formats.h"
#include "core/outlines/outline.h"

namespace trunnion {

/// What is cut from sheet to make a part.
struct Blank {
    std::vector<Contour> contours; ///< The holes, and last the outline, which is the order to cut them in.
    Millimetres thickness = 0;
};

/// Nothing unless the part is one even sheet, perhaps with a boss on it.
std::optional<Blank> blankOf(const PartDefinition& part);

/// The flat parts side by side, each as often as it is used, on a layer for each thickness. Bent parts lie flat.
Result<CutSheet> layOutFlatParts(const MeshSource& source, const Catalog& catalog, std::vector<Text>& remarks);

/// The traces as they lie to each other, seen square on to the plane that they keep closest to.
CutSheet layOutTraces(std::span<const std::vector<Vec3>> traces);

} // namespace trunnion
