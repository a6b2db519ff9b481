#include "core/ldraw/bundle.h"

#include "core/ldraw/collection.h"
#include "core/ldraw/line.h"

namespace trunnion::ldraw {
namespace {

bool isFace(Words words) {
    return words.skip("3") ? words.element(Stroke::Triangle).has_value()
                           : words.skip("4") && words.element(Stroke::Quad);
}

bool draws(std::string_view text) {
    while (!text.empty())
        if (Words words(takeLine(text)); isFace(words) || (words.skip("1") && words.reference()))
            return true;
    return false;
}

/// The header decides. Without one, a ".dat" that has faces of its own is a part.
FileKind kindOf(const Block& block) {
    const bool namedAsPart = block.name.ends_with(".dat");
    bool inHeader = true;
    for (std::string_view text = block.text; !text.empty() && (inHeader || namedAsPart);) {
        Words words(takeLine(text));
        if (namedAsPart && isFace(words))
            return block.name.starts_with("s/") || block.name.starts_with("48/") ? FileKind::Piece : FileKind::Part;
        if (!words.skip("0"))
            inHeader = inHeader && words.rest().empty();
        else if (const FileKind stated = statedKind(words); inHeader && stated != FileKind::Unstated)
            return stated;
    }
    return FileKind::Model;
}

} // namespace

Bundle::Bundle(std::string_view bytes, const std::filesystem::path& file)
    : folder_(std::filesystem::absolute(file).parent_path()) {
    split(decoded(bytes), decoded(file.filename().string()));
}

const Block& Bundle::split(const std::string& text, const std::string& spelled) {
    std::vector<Block> found{{.spelled = spelled}};
    enum class Within { Block, Data, Nothing } within = Within::Block;
    std::size_t number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        ++number;
        Words words(line);
        const bool meta = words.skip("0");
        if (meta && words.skip("FILE")) {
            found.push_back({.spelled = std::string(words.rest()), .firstLine = number + 1});
            within = Within::Block;
        } else if (meta && words.skip("NOFILE")) {
            within = Within::Nothing;
        } else {
            within = meta && words.skip("!DATA") ? Within::Data : within;
            if (within == Within::Block || meta)
                (within == Within::Block ? found.back().text : appendix_).append(line).append("\n");
        }
    }
    // What comes before the first block is only a preamble, unless a packer has put the main model there.
    if (found.size() > 1 && !draws(found.front().text)) {
        for (std::string_view rest = found.front().text; !rest.empty();)
            if (const std::string_view line = takeLine(rest); Words(line).skip("0"))
                appendix_.append(line).append("\n");
        found.erase(found.begin());
    }
    const std::size_t first = blocks_.size();
    for (Block& block : found) {
        block.name = fileName(block.spelled);
        block.file = spelled;
        block.kind = kindOf(block);
        const Block& kept = blocks_.emplace_back(std::move(block));
        named_.try_emplace(kept.name, &kept);
    }
    named_.try_emplace(fileName(spelled), &blocks_[first]);
    return blocks_[first];
}

const Block* Bundle::find(const std::string& name, const Block& from) {
    if (const auto known = named_.find(name); known != named_.end())
        return known->second;
    if (!isFileName(name))
        return nullptr;
    const std::string beside = fileName(from.file.substr(0, from.file.rfind('/') + 1));
    for (const std::string& folder : {beside, std::string(), std::string("parts/"), std::string("p/")}) {
        const std::string path = std::filesystem::path(folder + name).lexically_normal().generic_string();
        if (const auto known = named_.find(fileName(path)); known != named_.end())
            return known->second;
        // A model that lies in the library must not take the library's files for its own.
        if (folder.starts_with('p') && folder != beside && folder_.find("ldconfig.ldr"))
            continue;
        const auto file = oversized_.empty() ? folder_.find(path) : std::nullopt;
        const auto bytes = file ? bytesOf(*file, Collection::largestFile + 1) : std::nullopt;
        if (bytes && bytes->size() > Collection::largestFile)
            oversized_ = path;
        else if (bytes)
            return &split(decoded(*bytes), path);
    }
    return nullptr;
}

std::map<std::string, std::string> Bundle::closureOf(const Block& block) {
    std::map<std::string, std::string> texts{{block.name, block.text}};
    for (std::vector<const Block*> unread{&block}; !unread.empty();) {
        const Block& next = *unread.back();
        unread.pop_back();
        for (const Reference& reference : parseFile(next.name, next.text).references)
            if (const Block* used = texts.contains(reference.name) ? nullptr : find(reference.name, next)) {
                texts.emplace(reference.name, used->text);
                unread.push_back(used);
            }
    }
    return texts;
}

} // namespace trunnion::ldraw
