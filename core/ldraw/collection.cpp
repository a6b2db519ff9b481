#include "core/ldraw/collection.h"

#include "core/base/utf8_path.h"
#include "core/ldraw/folder.h"
#include "core/ldraw/line.h"

#include <zip.h>

namespace trunnion::ldraw {
namespace {

namespace fs = std::filesystem;

/// In the order that they are searched.
constexpr std::array<std::string_view, 4> partFolders{"parts/", "p/", "unofficial/parts/", "unofficial/p/"};

bool leadsToParts(std::string_view folder) {
    if (folder.starts_with("ldraw/"))
        folder.remove_prefix(std::string_view("ldraw/").size());
    return std::ranges::any_of(partFolders, [&](std::string_view wanted) {
        return wanted.starts_with(folder) || (folder.starts_with(wanted) && folder.size() <= wanted.size() + 3);
    });
}

} // namespace

Collection::Collection(const fs::path& place) {
    std::error_code error;
    if (fs::is_regular_file(place, error))
        listArchive(place);
    else
        listFolder(place, {});
}

void Collection::listFolder(const fs::path& folder, const std::string& within) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
        const std::string path = within + lowerCase(entry->path().filename().string());
        if (std::error_code unknown; !entry->is_directory(unknown))
            add(path, {entry->path().string()});
        else if (leadsToParts(path + '/'))
            listFolder(entry->path(), path + '/');
    }
}

void Collection::listArchive(const fs::path& file) {
    zip_t* opened = zip_open(utf8Of(file).c_str(), ZIP_RDONLY, nullptr);
    if (opened == nullptr)
        return;
    archive_.reset(opened, zip_discard);
    for (std::uint64_t index = 0; std::cmp_less(index, zip_get_num_entries(opened, 0)); ++index)
        if (const char* path = zip_get_name(opened, index, 0))
            add(lowerCase(path), {index});
}

void Collection::add(std::string_view path, Entry entry) {
    const auto folderOf = [](std::string_view inner) {
        return std::ranges::find_if(partFolders, [&](std::string_view folder) { return inner.starts_with(folder); });
    };
    // An archive usually wraps everything in one folder.
    if (folderOf(path) == partFolders.end())
        path.remove_prefix(path.find('/') + 1);
    const auto* const folder = folderOf(path);
    if (folder != partFolders.end() && path.ends_with(".dat")) {
        path.remove_prefix(folder->size());
        entry.isPart = folder->ends_with("parts/") && path.find('/') == std::string_view::npos;
    } else if (path != "ldconfig.ldr") {
        return;
    }
    entry.rank = static_cast<int>(folder - partFolders.begin());
    if (const auto [known, isNew] = entries_.try_emplace(std::string(path), entry); entry.rank < known->second.rank)
        known->second = std::move(entry);
}

std::optional<std::string> Collection::read(const std::string& name, std::size_t most) const {
    const auto found = entries_.find(name);
    if (found == entries_.end())
        return std::nullopt;
    if (const auto* path = std::get_if<std::string>(&found->second.place))
        return bytesOf(*path, most);
    const std::uint64_t index = std::get<std::uint64_t>(found->second.place);
    const std::scoped_lock lock(archiveMutex_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), index, 0),
                                                                  zip_fclose);
    zip_stat_t facts{};
    if (!file || zip_stat_index(archive_.get(), index, 0, &facts) != 0)
        return std::nullopt;
    std::string bytes(std::min<std::uint64_t>(facts.size, most), '\0');
    if (zip_fread(file.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
        return std::nullopt;
    return bytes;
}

} // namespace trunnion::ldraw
