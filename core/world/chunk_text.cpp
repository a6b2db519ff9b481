#include "core/world/chunk_text.h"

#include "core/records/packed_text.h"

namespace trunnion {
namespace {

using TileBytes = std::array<std::uint8_t, 8>;
constexpr std::size_t tilesInChunk = std::tuple_size_v<Chunk>;
using Planes = std::array<std::uint8_t, sizeof(TileBytes) * tilesInChunk>;

TileBytes bytesOf(const Tile& tile) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {byte(tile.ground), byte(tile.ground >> 8), byte(tile.water), byte(tile.water >> 8),
            tile.temperature,  tile.humidity,          tile.drainage,    tile.biome};
}

Tile tileOf(const TileBytes& bytes) {
    const auto level = [&](std::size_t first) {
        return static_cast<HeightLevel>(bytes[first] | bytes[first + 1] << 8);
    };
    return {level(0), level(2), bytes[4], bytes[5], bytes[6], bytes[7]};
}

} // namespace

std::string encodeChunk(const Chunk& chunk) {
    Planes planes{};
    TileBytes last{};
    for (std::size_t tile = 0; tile < tilesInChunk; ++tile) {
        const TileBytes bytes = bytesOf(chunk[tile]);
        for (std::size_t plane = 0; plane < bytes.size(); ++plane)
            planes[plane * tilesInChunk + tile] = bytes[plane] - last[plane];
        last = bytes;
    }
    return packedText(planes);
}

std::shared_ptr<const Chunk> decodeChunk(std::string_view text) {
    Planes planes{};
    if (!unpackText(text, planes))
        return nullptr;
    const auto chunk = std::make_shared<Chunk>();
    TileBytes bytes{};
    for (std::size_t tile = 0; tile < tilesInChunk; ++tile) {
        for (std::size_t plane = 0; plane < bytes.size(); ++plane)
            bytes[plane] += planes[plane * tilesInChunk + tile];
        (*chunk)[tile] = tileOf(bytes);
    }
    return chunk;
}

} // namespace trunnion
