#pragma once

#include "tests/support/glb_bytes.h"

namespace trunnion::test {

/// A square of one metre that faces +Z, as a strip, twice as wide as its texture. `nodes` must start from node 0.
inline std::string squareGlb(const std::string& image, const std::string& nodes = R"({"mesh": 0})", int count = 4,
                             int wrap = 10497) {
    std::string json = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [)" + nodes + R"(],
        "meshes": [{"primitives": [{"mode": 5, "material": 0, "attributes": {"POSITION": 0, "TEXCOORD_0": 1}}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}},
                       "extensions": {"KHR_materials_unlit": {}}}],
        "samplers": [{"wrapS": )" +
                       std::to_string(wrap) + R"(}],
        "textures": [{"source": 0, "sampler": 0}], "images": [{"uri": ")" +
                       image + R"("}],
        "buffers": [{"byteLength": 80}], "bufferViews": [{"buffer": 0, "byteLength": 80, "byteStride": 20}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": )" +
                       std::to_string(count) + R"(},
                      {"bufferView": 0, "byteOffset": 12, "componentType": 5126, "type": "VEC2", "count": 4}]})";
    return glbOf(std::move(json), squareCorners());
}

} // namespace trunnion::test
