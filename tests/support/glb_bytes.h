#pragma once

#include <QtEndian>

#include <array>
#include <string>

namespace trunnion::test {

/// A GLB file of these two chunks.
inline std::string glbOf(std::string json, std::string_view buffer) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t number) {
        std::string bytes(4, 0);
        qToLittleEndian<quint32>(number, bytes.data());
        return bytes;
    };
    return "glTF" + word(2) + word(28 + json.size() + buffer.size()) + word(json.size()) + "JSON" + json +
           word(buffer.size()) + std::string("BIN\0", 4) + std::string(buffer);
}

/// The four corners of a square, each with three coordinates in space and two on an image.
inline std::string squareCorners() {
    const std::array<float, 20> numbers{0, 0, 0, 0, 1, 1, 0, 0, 2, 1, 0, 1, 0, 0, 0, 1, 1, 0, 2, 0};
    return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
}

} // namespace trunnion::test
