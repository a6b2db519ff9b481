#include "core/scene/media_files.h"

#include "core/base/utf8_path.h"
#include "core/model/scene_properties.h"
#include "core/scene/custom_items.h"

namespace trunnion {
namespace {

namespace fs = std::filesystem;

bool isThere(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

/// `file` in the letter case that the disk has, for documents from systems that ignore it. Empty if it is missing.
fs::path asSpeltOnDisk(const fs::path& file) {
    fs::path found;
    for (const fs::path& name : file) {
        fs::path next = found / name;
        std::error_code error;
        for (fs::directory_iterator entry = isThere(next) ? fs::directory_iterator()
                                                          : fs::directory_iterator(found, error);
             entry != fs::directory_iterator(); entry.increment(error))
            if (folded(utf8Of(entry->path().filename())) == folded(utf8Of(name)))
                next = entry->path();
        if (!isThere(next))
            return {};
        found = next;
    }
    return found;
}

/// With links resolved, since ".." leads out of the folder that a link points to.
fs::path realFolder(const fs::path& folder) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(folder / ".", ignored), ignored);
}

fs::path realPlace(const fs::path& file) {
    return realFolder(file.parent_path()) / file.filename();
}

} // namespace

fs::path mediaPath(std::string_view reference, const fs::path& folder) {
    std::u8string text(reference.begin(), reference.end());
    std::ranges::replace(text, u8'\\', u8'/');
    if (text.empty() || text.starts_with(u8"//") || text.find(u8"://") != std::u8string::npos)
        return {};
    return text.starts_with(u8":/") ? fs::path(text) : folder / text;
}

ChangeSet rewriteMedia(const Environment& environment, const std::function<std::string(const std::string&)>& rewrite) {
    ChangeSet changes;
    for (const auto& [id, node] : environment.nodes()) {
        std::shared_ptr<Node> after;
        for (const auto& [descriptor, value] : node->properties.entries()) {
            if (!descriptor->namesFile && descriptor != &property::customItems)
                continue;
            const Value rewritten = descriptor->namesFile
                                        ? Value(rewrite(std::get<std::string>(value)))
                                        : Value(withFilesRewritten(std::get<RawJson>(value), rewrite));
            if (rewritten == value)
                continue;
            if (!after)
                after = std::make_shared<Node>(*node);
            after->properties.assign(*descriptor, rewritten);
        }
        if (after)
            changes.push_back({node, after});
    }
    return changes;
}

ChangeSet anchorMedia(const Environment& environment, const fs::path& folder) {
    return rewriteMedia(environment, [base = realFolder(folder)](const std::string& reference) {
        const fs::path file = asSpeltOnDisk(mediaPath(reference, base));
        return file.empty() ? reference : utf8Of(file.lexically_normal());
    });
}

ChangeSet relateMedia(const Environment& environment, const fs::path& folder) {
    return rewriteMedia(environment, [base = realFolder(folder)](const std::string& reference) {
        const fs::path file = mediaPath(reference, {});
        if (!file.is_absolute())
            return reference;
        fs::path relative = file.lexically_relative(base);
        // A file of the document's own folder still belongs there if it has gone since the document was opened.
        if (!relative.empty() && *relative.begin() != "..")
            return utf8Of(relative);
        relative = realPlace(file).lexically_relative(base);
        return isThere(file) && !relative.empty() ? utf8Of(relative) : reference;
    });
}

} // namespace trunnion
