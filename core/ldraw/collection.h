#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <variant>

struct zip;

namespace trunnion::ldraw {

/// The files of a folder or zip archive that is laid out as a parts library. Safe on any thread.
class Collection {
public:
    struct Entry {
        std::variant<std::string, std::uint64_t> place; ///< A path, or an index in the archive.
        int rank = 0;                                   ///< Of files with one name, the lowest is kept.
        bool isPart = false;                            ///< It lies straight in "parts".
    };
    static constexpr std::size_t largestFile = 64U << 20U;

    explicit Collection(const std::filesystem::path& place);

    /// By name, as references give it.
    [[nodiscard]] const std::unordered_map<std::string, Entry>& entries() const { return entries_; }
    [[nodiscard]] std::optional<std::string> read(const std::string& name, std::size_t most = largestFile) const;

private:
    void listFolder(const std::filesystem::path& folder, const std::string& within);
    void listArchive(const std::filesystem::path& file);
    void add(std::string_view path, Entry entry);

    std::unordered_map<std::string, Entry> entries_;
    std::shared_ptr<zip> archive_;
    mutable std::mutex archiveMutex_;
};

} // namespace trunnion::ldraw
