#pragma once

#include "core/base/signal.h"
#include "core/base/words.h"
#include "core/catalog/category.h"
#include "core/catalog/part_definition.h"

namespace trunnion {

namespace ldraw {
class Library;
}

struct CatalogEntry {
    PartType type;
    Text name;
    std::string family;
    PartSystem system = PartSystem::Classic;
    std::string number; ///< The maker's, if there is one.
    PartCategory category = PartCategory::Other;
    Text note;
    bool essential = false; ///< One of the few that most models are made of.
    bool estimated = false; ///< Some of its dimensions are not measured.
    bool own = false;       ///< From the user's parts files.
};

/// A real part that is the mirror image of another. Reflecting the other in its own plane y = 0 gives the same shape
/// as putting this type at `pose`. For a bendable part the pose keeps X, and reverses the bend if it turns Z over.
struct MirrorTwin {
    PartType type;
    Pose pose;
};

/// Makes part definitions on demand and keeps them. Lookups are safe from any thread.
class Catalog {
public:
    Catalog();
    ~Catalog();

    /// The listed parts. Other sizes of their families work too. Only addOwn() and listLibrary() change the list.
    [[nodiscard]] const std::vector<CatalogEntry>& entries() const;
    /// What the catalogue says of a part that it has made, listed or not.
    [[nodiscard]] CatalogEntry entryFor(const PartDefinition& part) const;
    /// The listed sizes of a part's family, smallest first.
    [[nodiscard]] std::vector<CatalogEntry> sizesOf(const PartDefinition& part) const;

    /// Refuses a known family at an absurd size. An unknown type gives a placeholder, marked `missing`.
    [[nodiscard]] Result<const PartDefinition*> find(const PartType& type) const;

    /// A user's own part, from the recipe that a document carries.
    [[nodiscard]] Result<const PartDefinition*> find(const PartType& type, const RawJson& recipe) const;

    /// The recipe of one of this user's own parts, for a document to carry.
    [[nodiscard]] std::optional<RawJson> recipeOf(const PartType& type) const;

    /// The same part with its nuts seated, bent or distorted. Cheap when it has been asked for before.
    [[nodiscard]] const PartDefinition& fitted(const PartDefinition& part, const Fitting& fitting) const;

    /// The other hand of a handed part, else the part itself. Nothing if no real part is its mirror image.
    [[nodiscard]] std::optional<MirrorTwin> mirrorTwinOf(const PartDefinition& part) const;

    /// Lists the families of a user's parts file, in place of any with the same keys: all of them, or none.
    Result<> addOwn(std::string_view partsFile);
    Signal<> entriesChanged;

    /// Where LDraw parts come from. Their types are the names of their files, such as "3647.dat". Never null.
    [[nodiscard]] std::shared_ptr<const ldraw::Library> library() const;
    void useLibrary(std::shared_ptr<const ldraw::Library> library);
    /// Sent when a type may have come to mean another definition.
    Signal<> libraryChanged;
    /// Lists the library's parts, which work whether they are listed or not.
    void listLibrary(std::vector<CatalogEntry> entries);

private:
    struct Store;
    std::unique_ptr<Store> store_;
};

} // namespace trunnion
