#include "core/catalog/shapes/shapes.h"
#include "core/geometry/enclosure.h"

namespace trunnion::shapes {

void givenMesh(PartBuilder& part, const Dimensions& size) {
    std::vector<Vec3> points;
    for (const std::vector<double>& row : size.table("vertices", 3, 3, 4))
        points.emplace_back(row[0], row[1], row[2]);
    Mesh mesh;
    const auto count = static_cast<double>(points.size());
    for (const std::vector<double>& row : size.table("triangles", 3, 3, 4, count)) {
        const auto isVertex = [&](double index) { return index >= 0 && index < count && index == std::floor(index); };
        require(std::ranges::all_of(row, isVertex), Text::tr("A triangle names a vertex that is not there."));
        const auto corner = [&](int i) { return points[static_cast<std::size_t>(row[i])]; };
        mesh.addFacet(corner(0), corner(1), corner(2));
    }
    if (massOf(mesh, 1).mass < Grams(0))
        mesh.turnInsideOut();
    for (Solid& solid : solidsAround(mesh))
        part.add(std::move(solid));
    part.add(std::move(mesh));
}

void holeSocket(PartBuilder& part, const Dimensions& size) {
    pierce(part, {{Vec2(0), {size.number("slot", 0), 0}, size.number("diameter", part.system().holeDiameter)}},
           {0, size.number("length")});
}

void bossSocket(PartBuilder& part, const Dimensions& size) {
    addGrippingBore(part, Shaft::of(part, size, "diameter"), {0, size.number("length")});
}

void pinSocket(PartBuilder& part, const Dimensions& size) {
    addPin(part, Shaft::of(part, size, "diameter"), {0, size.number("length")});
}

} // namespace trunnion::shapes
