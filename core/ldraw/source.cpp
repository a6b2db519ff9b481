#include "core/ldraw/source.h"

namespace trunnion::ldraw {
namespace {

constexpr std::size_t mostLines = 3'000'000;
constexpr std::size_t deepestNesting = 64;

/// Sizes files as they would be expanded, without expanding them.
class FileGauge {
public:
    struct Size {
        std::size_t lines = 0;
        std::size_t depth = 0;
    };

    explicit FileGauge(const Source& source) : source_(source) {}

    Result<Size> sizeOf(const File& file) {
        if (const auto known = sizes_.find(&file); known != sizes_.end())
            return known->second;
        if (const auto again = std::ranges::find(open_, file.name); again != open_.end())
            return refuse(cycleRefusal({again, open_.end()}));
        open_.push_back(file.name);
        Size total{file.elements.size() + file.references.size()};
        for (const Reference& reference : file.references) {
            const File* inner = source_.find(reference.name);
            if (inner == nullptr || open_.size() > deepestNesting + 1)
                continue;
            Result<Size> size = sizeOf(*inner);
            if (!size)
                return size;
            total = {total.lines + size->lines, std::max(total.depth, size->depth + 1)};
        }
        if (total.lines > mostLines || total.depth > deepestNesting)
            return refuse(Text::tr("%1 expands too far: a part can have at most %2 lines, in files nested %3 deep.")
                              .arg(open_.front())
                              .arg(mostLines)
                              .arg(deepestNesting));
        open_.pop_back();
        return sizes_[&file] = total;
    }

private:
    const Source& source_;
    std::vector<std::string> open_;
    std::unordered_map<const File*, Size> sizes_;
};

} // namespace

Text cycleRefusal(std::span<const std::string> names) {
    std::string chain;
    for (const std::string& name : names)
        chain += name + " → ";
    return Text::tr("%1 contains itself (%2). Remove one of those references from the file.")
        .arg(names.front())
        .arg(chain + names.front());
}

const File* Source::find(const std::string& name) const {
    const auto found = embedded.find(name);
    return found == embedded.end() ? library->find(name) : &found->second;
}

const File& Source::original(const File& file) const {
    const bool redirects = file.title.starts_with("~Moved to") || file.title.starts_with('=');
    const File* target = redirects && file.references.size() == 1 ? find(file.references.front().name) : nullptr;
    return target == nullptr || target->kind == FileKind::Piece ? file : original(*target);
}

Result<> Source::check(const File& file) const {
    return FileGauge(*this).sizeOf(file).map([](const FileGauge::Size&) {});
}

} // namespace trunnion::ldraw
