#pragma once

#include "core/geometry/mesh.h"

#include <QString>

namespace trunnion::test {

inline constexpr std::string_view servoPartsFile = R"({"format": "trunnion-parts", "version": 1, "families": [
{"key": "servo-link", "name": "Servo link", "material": "aluminium", "colour": "#d04020", "size": ["holes"],
 "pieces": [{"shape": "strip", "thickness": 2}], "sizes": {"4": {}, "6": {}}}
]})";

inline constexpr std::string_view cubeObj = "v 0 0 0\nv 10 0 0\nv 10 10 0\nv 0 10 0\nv 0 0 10\nv 10 0 10\nv 10 10 10\n"
                                            "v 0 10 10\nvn 0 0 1\nf 1 4 3 2\nf 5/1/1 6/1/1 7//1 8\nf 1 2 6 5\n"
                                            "f 2 3 7 6\nf 3 4 8 7\nf -5 -8 -4 -1\n";

inline std::string textStlOf(const Mesh& mesh) {
    QString text = "solid sample\n";
    for (const Triangle& triangle : mesh.triangles) {
        text += "facet normal 0 0 0\nouter loop\n";
        for (const std::uint32_t corner : triangle) {
            const glm::vec3 point = mesh.vertices[corner].position;
            text += QString("vertex %1 %2 %3\n").arg(point.x).arg(point.y).arg(point.z);
        }
        text += "endloop\nendfacet\n";
    }
    return (text + "endsolid\n").toStdString();
}

inline std::string binaryStlOf(const Mesh& mesh) {
    std::string bytes = "solid, as some programs head even a binary file";
    bytes.resize(80, ' ');
    const auto append = [&](const auto& value) { bytes.append(reinterpret_cast<const char*>(&value), sizeof value); };
    append(static_cast<std::uint32_t>(mesh.triangles.size()));
    for (const Triangle& triangle : mesh.triangles) {
        append(glm::vec3(0));
        for (const std::uint32_t corner : triangle)
            append(mesh.vertices[corner].position);
        append(std::uint16_t());
    }
    return bytes;
}

} // namespace trunnion::test
