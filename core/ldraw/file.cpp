#include "core/ldraw/file.h"

#include "core/ldraw/line.h"

namespace trunnion::ldraw {
namespace {

class FileParser {
public:
    explicit FileParser(File& file) : file_(file) {}

    void read(std::string_view line) {
        Words words(line);
        const std::string_view type = words.take();
        if (type == "0")
            readMeta(words, line);
        else if (type == "1")
            readReference(words);
        else if (type.size() == 1 && type[0] >= '2' && type[0] <= '5')
            readElement(words, Stroke(type[0] - '0'));
        titled_ = titled_ || !type.empty();
    }

private:
    void readMeta(Words words, std::string_view line) {
        if (words.skip("BFC"))
            readWinding(words);
        else if (words.skip("!LDCAD"))
            keepSnap(words, line);
        else if (words.skip("!CATEGORY"))
            file_.category = words.rest();
        else if (words.skip("!KEYWORDS"))
            readKeywords(words.rest());
        else if (!titled_ && !words.rest().starts_with('!'))
            file_.title = words.rest();
        else if (file_.kind == FileKind::Unstated)
            file_.kind = statedKind(words);
    }

    void readKeywords(std::string_view list) {
        for (std::size_t start = 0; start < list.size();) {
            const std::size_t end = std::min(list.find(',', start), list.size());
            if (Words keyword(list.substr(start, end - start)); keyword.skip("BrickLink") && file_.brickLink.empty())
                file_.brickLink = keyword.take();
            start = end + 1;
        }
    }

    void keepSnap(Words words, std::string_view line) {
        if (sameWord(words.take().substr(0, 5), "SNAP_"))
            file_.snapLines.emplace_back(line);
    }

    void readWinding(Words words) {
        while (!words.rest().empty()) {
            const std::string option = fileName(words.take());
            if (option == "cw" || option == "ccw")
                clockwise_ = option == "cw";
            if (option == "clip" || option == "noclip")
                clipping_ = option == "clip";
            invertNext_ = invertNext_ || option == "invertnext";
            // Any other BFC statement at the head of a file certifies it too.
            if (!certified_)
                certified_ = option != "nocertify" && file_.elements.empty() && file_.references.empty();
        }
    }

    void readReference(Words words) {
        const bool inverted = std::exchange(invertNext_, false);
        if (std::optional<Reference> reference = words.reference()) {
            reference->inverted = inverted;
            reference->clipped = isWound();
            file_.references.push_back(std::move(*reference));
        }
    }

    void readElement(Words words, Stroke stroke) {
        invertNext_ = false;
        std::optional<Element> element = words.element(stroke);
        if (!element)
            return;
        element->wound = isWound();
        if (clockwise_ && (stroke == Stroke::Triangle || stroke == Stroke::Quad))
            std::swap(element->points[0], element->points[2]);
        file_.elements.push_back(*element);
    }

    [[nodiscard]] bool isWound() const { return certified_.value_or(false) && clipping_; }

    File& file_;
    bool titled_ = false;
    std::optional<bool> certified_;
    bool clockwise_ = false;
    bool clipping_ = true;
    bool invertNext_ = false;
};

} // namespace

File parseFile(std::string name, std::string_view text) {
    File file{.name = std::move(name)};
    FileParser parser(file);
    for (text = withoutByteOrderMark(text); !text.empty();)
        parser.read(takeLine(text));
    if (file.category.empty()) {
        const std::size_t start = std::min(file.title.find_first_not_of("~=_| "), file.title.size());
        file.category = Words(std::string_view(file.title).substr(start)).take();
    }
    return file;
}

} // namespace trunnion::ldraw
