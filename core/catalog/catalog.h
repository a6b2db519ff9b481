#pragma once

#include "core/base/words.h"
#include "core/catalog/part_definition.h"

namespace trunnion {

struct CatalogEntry {
    PartType type;
    Text name;
    std::string family;
    PartSystem system = PartSystem::Classic;
    std::string number; ///< The maker's, if there is one.
};

/// Makes part definitions on demand and keeps them. Lookups are safe from any thread.
class Catalog {
public:
    Catalog();
    ~Catalog();

    /// The listed parts. Other sizes of their families work too.
    [[nodiscard]] const std::vector<CatalogEntry>& entries() const;

    /// Refuses a known family at an absurd size. An unknown type gives a placeholder, marked `missing`.
    [[nodiscard]] Result<const PartDefinition*> find(const PartType& type) const;

    /// A user's own part, from the recipe that a document carries.
    [[nodiscard]] Result<const PartDefinition*> find(const PartType& type, const RawJson& recipe) const;

    /// The recipe of one of this user's own parts, for a document to carry.
    [[nodiscard]] std::optional<RawJson> recipeOf(const PartType& type) const;

    /// The same part with its nuts seated, or bent. Cheap when it has been asked for before.
    [[nodiscard]] const PartDefinition& fitted(const PartDefinition& part, const Fitting& fitting) const;

private:
    struct Store;
    std::unique_ptr<Store> store_;
};

} // namespace trunnion
