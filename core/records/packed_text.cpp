#include "core/records/packed_text.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <zlib.h>

#include <vector>

namespace trunnion {

namespace iterators = boost::archive::iterators;

std::string packedText(std::span<const std::uint8_t> bytes) {
    uLongf length = compressBound(bytes.size());
    std::vector<std::uint8_t> packed(length + 2);
    compress2(packed.data(), &length, bytes.data(), bytes.size(), Z_BEST_SPEED);
    // Whole groups of three bytes need no padding marks.
    length = (length + 2) / 3 * 3;
    using Encoder = iterators::base64_from_binary<iterators::transform_width<const std::uint8_t*, 6, 8>>;
    std::string text;
    std::copy(Encoder(packed.data()), Encoder(packed.data() + length), std::back_inserter(text));
    return text;
}

bool unpackText(std::string_view text, std::span<std::uint8_t> bytes) {
    if (text.size() % 4 != 0)
        return false;
    using Decoder = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
    std::vector<std::uint8_t> packed;
    try {
        std::copy(Decoder(text.data()), Decoder(text.data() + text.size()), std::back_inserter(packed));
    } catch (const iterators::dataflow_exception&) {
        return false;
    }
    uLongf length = bytes.size();
    return uncompress(bytes.data(), &length, packed.data(), packed.size()) == Z_OK && length == bytes.size();
}

} // namespace trunnion
