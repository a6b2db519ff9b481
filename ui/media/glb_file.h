#pragma once

#include "core/base/result.h"
#include "core/geometry/pose.h"

#include <QImage>

#include <tiny_gltf.h>

namespace trunnion {

/// A parsed GLB. Nothing in `model` has been checked: its indices may lead anywhere.
struct GlbFile {
    tinygltf::Model model;
    std::map<int, QImage> images; ///< Null where one could not be read.

    /// An accessor's elements, filled up from (0, 0, 0, 1). Empty if it does not lie within its buffer.
    [[nodiscard]] std::vector<glm::dvec4> elements(int accessor) const;
};

inline constexpr std::size_t mostGlbTriangles = 2'000'000;

Result<GlbFile> parseGlb(const QString& path);
Text damagedGlb();

/// Null when out of range.
template <class T>
const T* entryAt(const std::vector<T>& list, int index) {
    return index >= 0 && index < std::ssize(list) ? &list[index] : nullptr;
}

} // namespace trunnion
