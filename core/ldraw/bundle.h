#pragma once

#include "core/ldraw/file.h"
#include "core/ldraw/folder.h"

#include <deque>
#include <unordered_map>

namespace trunnion::ldraw {

/// A model or a part that came with a model.
struct Block {
    std::string spelled;       ///< Its name, as it was written.
    std::string name;          ///< As it is compared.
    std::string text;          ///< Without the FILE line.
    std::string file;          ///< The name of the file that holds it.
    std::size_t firstLine = 1; ///< In that file.
    FileKind kind = FileKind::Model;
};

/// The files of a model: those embedded in it, and those that it refers to in its own folder.
class Bundle {
public:
    Bundle(std::string_view bytes, const std::filesystem::path& file);

    [[nodiscard]] const Block& main() const { return blocks_.front(); }
    /// It grows as find() reads files.
    [[nodiscard]] const std::deque<Block>& blocks() const { return blocks_; }
    /// The DATA blocks, and the comments that belong to no block.
    [[nodiscard]] const std::string& appendix() const { return appendix_; }
    /// A file that find() has passed over for its size. Empty if there was none.
    [[nodiscard]] const std::string& oversized() const { return oversized_; }

    /// What `name` means in the block `from`. Null if it is none of these files.
    const Block* find(const std::string& name, const Block& from);
    /// The texts of a block and of all that it uses, by the names that they are used under.
    std::map<std::string, std::string> closureOf(const Block& block);

private:
    const Block& split(const std::string& text, const std::string& spelled);

    Folder folder_;
    std::deque<Block> blocks_;
    std::unordered_map<std::string, const Block*> named_;
    std::string appendix_;
    std::string oversized_;
};

} // namespace trunnion::ldraw
