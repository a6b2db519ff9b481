#pragma once

#include "core/base/words.h"

#include <functional>
#include <vector>

namespace trunnion {

/// A GLB model that the document keeps, to be placed again and again.
struct CustomItem {
    std::string name;
    std::string file;
    friend bool operator==(const CustomItem&, const CustomItem&) = default;
};

// These work on the value of property::customItems. Entries and fields that they do not understand are kept.

std::vector<CustomItem> customItemsIn(const RawJson& list);
/// The same list if it has that file already.
RawJson withCustomItem(const RawJson& list, const CustomItem& item);
RawJson withoutCustomItem(const RawJson& list, const std::string& file);
RawJson withFilesRewritten(const RawJson& list, const std::function<std::string(const std::string&)>& rewrite);

} // namespace trunnion
