#pragma once

#include "core/base/result.h"
#include "core/ldraw/colours.h"

#include <filesystem>
#include <memory>

namespace trunnion::ldraw {

/// What the head of a part's file says.
struct Heading {
    std::string name;
    std::string title;
    std::string category;
};

/// The user's parts library, with LDCad's snap data. It reads files when they are first asked for, on any thread.
class Library {
public:
    /// Each is a folder or a zip archive, or empty for none.
    struct Places {
        std::filesystem::path parts;
        std::filesystem::path shadow; ///< If empty, it is looked for inside and beside the parts.
        friend bool operator==(const Places&, const Places&) = default;
    };

    explicit Library(Places places = {});
    ~Library();

    [[nodiscard]] const Places& places() const;
    /// Says why there are no parts, and where to get them.
    [[nodiscard]] Result<> check() const;

    /// Null when there is no such file. Files last as long as the library.
    [[nodiscard]] const File* find(const std::string& name) const;
    /// The snap data's file of the same name.
    [[nodiscard]] std::optional<std::string> shadowText(const std::string& name) const;
    [[nodiscard]] bool hasShadow() const;
    [[nodiscard]] const Colours& colours() const;
    /// Reads the head of every part, which takes a while in a full library.
    [[nodiscard]] std::vector<Heading> headings() const;

private:
    struct Store;
    std::unique_ptr<Store> store_;
};

} // namespace trunnion::ldraw
