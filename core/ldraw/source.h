#pragma once

#include "core/geometry/mesh.h"
#include "core/ldraw/library.h"

#include <span>

namespace trunnion::ldraw {

/// Where the names in a part lead: to the files that came with it, and then to the library.
struct Source {
    std::shared_ptr<const Library> library;
    std::map<std::string, File> embedded;

    /// Null when there is no such file.
    [[nodiscard]] const File* find(const std::string& name) const;
    /// The file that "~Moved to" and "=" files stand for, in the end; any other is itself. An alias may turn or shift
    /// it.
    [[nodiscard]] const File& original(const File& file) const;
    /// Refuses a file that includes itself, or expands past the limit. One that passes is safe to walk by recursion.
    [[nodiscard]] Result<> check(const File& file) const;
};

/// Names files that each contain the next, and the last the first.
Text cycleRefusal(std::span<const std::string> names);

/// The faces and edges of a file that has passed Source::check, in millimetres, with smooth normals.
Mesh meshOf(const File& file, const Source& source);

} // namespace trunnion::ldraw
