#include "core/world/chunk_text.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <zlib.h>

namespace trunnion {
namespace {

namespace iterators = boost::archive::iterators;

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
    uLongf length = compressBound(planes.size());
    std::vector<std::uint8_t> packed(length + 2);
    compress2(packed.data(), &length, planes.data(), planes.size(), Z_BEST_SPEED);
    // Whole groups of three bytes need no padding marks.
    length = (length + 2) / 3 * 3;
    using Encoder = iterators::base64_from_binary<iterators::transform_width<const std::uint8_t*, 6, 8>>;
    std::string text;
    std::copy(Encoder(packed.data()), Encoder(packed.data() + length), std::back_inserter(text));
    return text;
}

std::shared_ptr<const Chunk> decodeChunk(std::string_view text) {
    if (text.size() % 4 != 0)
        return nullptr;
    using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    std::vector<std::uint8_t> packed;
    try {
        std::copy(Decoder(text.data()), Decoder(text.data() + text.size()), std::back_inserter(packed));
    } catch (const iterators::dataflow_exception&) {
        return nullptr;
    }
    Planes planes{};
    uLongf length = planes.size();
    if (uncompress(planes.data(), &length, packed.data(), packed.size()) != Z_OK || length != planes.size())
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
