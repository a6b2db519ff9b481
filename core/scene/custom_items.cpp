#include "core/scene/custom_items.h"

#include <nlohmann/json.hpp>

namespace trunnion {
namespace {

using Entries = nlohmann::json;

Entries entriesOf(const RawJson& list) {
    Entries entries = Entries::parse(list.text, nullptr, false);
    return entries.is_array() ? entries : Entries::array();
}

RawJson listOf(const Entries& entries) {
    return {entries.dump(-1, ' ', false, Entries::error_handler_t::replace)};
}

std::string fieldOf(const Entries& entry, const char* key) {
    const auto found = entry.find(key);
    return found != entry.end() && found->is_string() ? found->get<std::string>() : std::string();
}

} // namespace

std::vector<CustomItem> customItemsIn(const RawJson& list) {
    std::vector<CustomItem> items;
    for (const Entries& entry : entriesOf(list))
        if (const std::string file = fieldOf(entry, "file"); !file.empty())
            items.push_back({fieldOf(entry, "name"), file});
    return items;
}

RawJson withCustomItem(const RawJson& list, const CustomItem& item) {
    if (std::ranges::count(customItemsIn(list), item.file, &CustomItem::file) > 0)
        return list;
    Entries entries = entriesOf(list);
    entries.push_back({{"name", item.name}, {"file", item.file}});
    return listOf(entries);
}

RawJson withoutCustomItem(const RawJson& list, const std::string& file) {
    Entries entries = entriesOf(list);
    std::erase_if(entries.get_ref<Entries::array_t&>(),
                  [&](const Entries& entry) { return fieldOf(entry, "file") == file; });
    return listOf(entries);
}

RawJson withFilesRewritten(const RawJson& list, const std::function<std::string(const std::string&)>& rewrite) {
    Entries entries = entriesOf(list);
    bool changed = false;
    for (Entries& entry : entries) {
        const std::string file = fieldOf(entry, "file");
        if (const std::string rewritten = file.empty() ? file : rewrite(file); rewritten != file) {
            entry["file"] = rewritten;
            changed = true;
        }
    }
    return changed ? listOf(entries) : list;
}

} // namespace trunnion
