#include "core/ldraw/folder.h"

#include "core/ldraw/line.h"

#include <boost/locale/encoding_utf.hpp>

#include <fstream>

namespace trunnion::ldraw {

namespace fs = std::filesystem;

Folder::Folder(const fs::path& root) {
    std::error_code unreadable;
    root_ = fs::canonical(root, unreadable);
}

const Folder::Listing& Folder::listingOf(const fs::path& folder) {
    const auto [known, isNew] = listings_.try_emplace(folder);
    std::error_code error;
    if (isNew)
        for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error))
            known->second.emplace(fileName(entry->path().filename().string()), entry->path());
    return known->second;
}

std::optional<fs::path> Folder::find(const std::string& name) {
    fs::path path = root_;
    for (const fs::path& step : fs::path(name).lexically_normal()) {
        const Listing& listing = listingOf(path);
        const auto found = listing.find(step.string());
        if (found == listing.end())
            return std::nullopt;
        path = found->second;
    }
    std::error_code error;
    const fs::path target = fs::canonical(path, error);
    return !error && std::ranges::mismatch(root_, target).in1 == root_.end() ? std::optional(target) : std::nullopt;
}

std::optional<std::string> bytesOf(const fs::path& file, std::size_t most) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file, error);
    if (error)
        return std::nullopt;
    std::string bytes(std::min<std::uintmax_t>(size, most), '\0');
    if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        return std::nullopt;
    return bytes;
}

std::string decoded(std::string_view bytes) {
    using boost::locale::conv::utf_to_utf;
    const auto byteAt = [&](std::size_t i) { return static_cast<unsigned char>(bytes[i]); };
    std::u16string wide;
    if (const bool little = bytes.starts_with("\xFF\xFE"); little || bytes.starts_with("\xFE\xFF")) {
        for (std::size_t i = 2; i + 1 < bytes.size(); i += 2)
            wide += static_cast<char16_t>(byteAt(little ? i + 1 : i) * 256 + byteAt(little ? i : i + 1));
        return utf_to_utf<char>(wide);
    }
    bytes = withoutByteOrderMark(bytes);
    const bool plain = std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
    if (plain || utf_to_utf<char>(bytes.begin(), bytes.end()) == bytes)
        return std::string(bytes);
    for (std::size_t i = 0; i < bytes.size(); ++i)
        wide += byteAt(i);
    return utf_to_utf<char>(wide);
}

} // namespace trunnion::ldraw
