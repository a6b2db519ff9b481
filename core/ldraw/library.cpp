#include "core/ldraw/library.h"

#include "core/ldraw/collection.h"
#include "core/ldraw/folder.h"

namespace trunnion::ldraw {
namespace {

namespace fs = std::filesystem;

/// The first of these in or beside `parts`.
fs::path besides(const fs::path& parts, std::initializer_list<const char*> names) {
    std::error_code error;
    const fs::path whole = fs::canonical(parts, error);
    for (const fs::path& folder : {whole, whole.parent_path()})
        for (const char* name : names)
            if (!whole.empty() && fs::exists(folder / name, error))
                return folder / name;
    return {};
}

/// A folder that holds only the archive stands for it.
fs::path partsIn(const fs::path& place) {
    Folder folder(place);
    const bool unpacked = folder.find("parts") || folder.find("ldraw/parts");
    return unpacked ? place : folder.find("complete.zip").value_or(place);
}

/// Made when it is first needed, so that a model with no LDraw parts pays nothing.
template <class T>
class OnDemand {
public:
    template <class Make>
    const T& get(Make make) {
        std::call_once(made_, [&] { make(value_); });
        return *value_;
    }

private:
    std::once_flag made_;
    std::optional<T> value_;
};

} // namespace

struct Library::Store {
    const Collection& parts() {
        return partFiles.get([&](auto& made) { made.emplace(partsIn(places.parts)); });
    }
    const Collection& shadow() {
        return shadowFiles.get([&](auto& made) {
            made.emplace(places.shadow.empty() ? besides(places.parts, {"shadow", "offLibShadow.csl"}) : places.shadow);
        });
    }

    Places places;
    OnDemand<Collection> partFiles;
    OnDemand<Collection> shadowFiles;
    OnDemand<Colours> colours;
    std::mutex mutex;
    std::unordered_map<std::string, File> files;
};

Library::Library(Places places) : store_(new Store{std::move(places)}) {}

Library::~Library() = default;

const Library::Places& Library::places() const {
    return store_->places;
}

Result<> Library::check() const {
    if (std::ranges::any_of(store_->parts().entries(), [](const auto& entry) { return entry.second.isPart; }))
        return {};
    const Text cause = places().parts.empty()
                           ? Text::tr("No LDraw parts library is set.")
                           : Text::tr("There is no LDraw parts library in %1.").arg(places().parts.string());
    return refuse(Text::tr("%1 Get complete.zip from https://library.ldraw.org, then choose it under File > LDraw "
                           "Library, or set LDRAWDIR to it.")
                      .arg(cause));
}

const File* Library::find(const std::string& name) const {
    const std::scoped_lock lock(store_->mutex);
    if (const auto known = store_->files.find(name); known != store_->files.end())
        return &known->second;
    const std::optional<std::string> bytes = store_->parts().read(name);
    if (!bytes)
        return nullptr;
    File& file = store_->files[name] = parseFile(name, decoded(*bytes));
    file.kind = store_->parts().entries().at(name).isPart ? FileKind::Part : FileKind::Piece;
    return &file;
}

std::optional<std::string> Library::shadowText(const std::string& name) const {
    return store_->shadow().read(name);
}

bool Library::hasShadow() const {
    return !store_->shadow().entries().empty();
}

const Colours& Library::colours() const {
    return store_->colours.get(
        [&](auto& made) { made.emplace().define(decoded(store_->parts().read("ldconfig.ldr").value_or(""))); });
}

std::vector<Heading> Library::headings() const {
    constexpr std::size_t headBytes = 1024;
    std::vector<Heading> all;
    for (const auto& [name, entry] : store_->parts().entries())
        if (const auto head = entry.isPart ? store_->parts().read(name, headBytes) : std::nullopt) {
            File file =
                parseFile(name, decoded(head->substr(0, head->size() < headBytes ? headBytes : head->rfind('\n'))));
            all.push_back({name, std::move(file.title), std::move(file.category)});
        }
    return all;
}

} // namespace trunnion::ldraw
