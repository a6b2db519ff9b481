#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace trunnion::ldraw {

/// A folder whose files are found in any letter case. No name and no link leads out of it.
class Folder {
public:
    /// An empty path is a folder with nothing in it.
    explicit Folder(const std::filesystem::path& root);

    /// `name` is in lower case, with forward slashes.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::string& name);

private:
    using Listing = std::map<std::string, std::filesystem::path>;
    const Listing& listingOf(const std::filesystem::path& folder);

    std::filesystem::path root_;
    std::map<std::filesystem::path, Listing> listings_;
};

/// The start of a regular file, or all of it.
std::optional<std::string> bytesOf(const std::filesystem::path& file, std::size_t most);

/// UTF-8 without a byte-order mark, from that, from UTF-16, or from the Latin-1 of older programs.
std::string decoded(std::string_view bytes);

} // namespace trunnion::ldraw
