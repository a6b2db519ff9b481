#pragma once

#include "core/meshes/animation.h"

#include <iosfwd>

namespace trunnion {

/// The parts that go into a mesh file. Each writer refuses without words when `progress` cancels.
struct MeshSource {
    const Layout& layout;
    PartIndices parts;
    Progress progress = [](double) { return true; };

    /// Visits each part in turn, with the progress going from 0 to `share`.
    Result<> forEach(const std::function<void(const PlacedPart&)>& visit, double share = 1) const;
    /// Refuses more triangles than a format without instancing can usefully hold.
    [[nodiscard]] Result<> checkSize() const;
};

/// Binary, in millimetres, Z up. `remarks` is told of parts that are not watertight.
Result<> writeStl(const MeshSource& source, std::ostream& out, std::vector<Text>& remarks);
/// One part in its own frame, multiplied by `scale`.
std::string stlOf(const PartDefinition& part, double scale);

/// In millimetres, Z up, with an object for each type and colour.
Result<> write3mf(const MeshSource& source, const std::filesystem::path& file, std::vector<Text>& remarks);

/// In millimetres, Y up. Returns the text of the file of materials, which it calls `materialsName`.
Result<std::string> writeObj(const MeshSource& source, const std::string& materialsName, std::ostream& out);

/// In metres, Y up, with a node for each part and each shape stored once.
Result<> writeGlb(const MeshSource& source, const Animation& animation, std::ostream& out);

} // namespace trunnion
