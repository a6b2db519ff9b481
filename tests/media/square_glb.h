#pragma once

#include <QtEndian>

#include <array>
#include <string>

namespace trunnion::test {

/// A square of one metre that faces +Z, as a strip, twice as wide as its texture. `nodes` must start from node 0.
inline std::string squareGlb(const std::string& image, const std::string& nodes = R"({"mesh": 0})", int count = 4,
                             int wrap = 10497) {
    const std::array<float, 20> vertices{0, 0, 0, 0, 1, 1, 0, 0, 2, 1, 0, 1, 0, 0, 0, 1, 1, 0, 2, 0};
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
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t number) {
        std::string bytes(4, 0);
        qToLittleEndian<quint32>(number, bytes.data());
        return bytes;
    };
    return "glTF" + word(2) + word(28 + json.size() + sizeof vertices) + word(json.size()) + "JSON" + json +
           word(sizeof vertices) + std::string("BIN\0", 4) +
           std::string(reinterpret_cast<const char*>(vertices.data()), sizeof vertices);
}

} // namespace trunnion::test
