#include "core/catalog/catalog.h"

#include "core/catalog/parts_file.h"
#include "core/catalog/shapes/elements.h"

#include <mutex>

namespace trunnion {
namespace {

PartDefinition placeholderFor(const PartType& type) {
    PartBuilder part({.type = type,
                      .name = Text::tr("Unknown part “%1”").arg(type.text()),
                      .colour = Colour::fromRgb(0xe040c0),
                      .material = Material::Plastic,
                      .missing = true});
    const Ring outline = regularPolygon(4, halfInch);
    part.add(extruded({outline}, {0, halfInch}));
    part.add(shapes::prism(outline, {0, halfInch}));
    return std::move(part).finish();
}

bool precedes(const Fitting& a, const Fitting& b) {
    return std::tie(a.nutSeat, a.nuts, a.washers, a.bendRadius) < std::tie(b.nutSeat, b.nuts, b.washers, b.bendRadius);
}

} // namespace

struct Catalog::Store {
    /// One type, in every fitting that has been asked for.
    struct Kind {
        const Family* family = nullptr;
        std::map<Fitting, PartDefinition, decltype(&precedes)> fittings{precedes};
    };

    std::vector<Family> families = builtInFamilies();
    std::vector<CatalogEntry> entries;
    std::mutex mutex;
    std::unordered_map<PartType, Kind> kinds;
};

Catalog::Catalog() : store_(std::make_unique<Store>()) {
    for (const Family& family : store_->families)
        for (const ListedSize& listed : family.listed)
            store_->entries.push_back(
                {family.typeOf(listed.size), family.nameOf(listed.size), family.key, family.system, listed.number});
}

Catalog::~Catalog() = default;

const std::vector<CatalogEntry>& Catalog::entries() const {
    return store_->entries;
}

Result<const PartDefinition*> Catalog::find(const PartType& type) const {
    const std::scoped_lock lock(store_->mutex);
    if (const auto known = store_->kinds.find(type); known != store_->kinds.end())
        return &known->second.fittings.at({});
    const auto family = std::ranges::find(store_->families, familyKeyOf(type), &Family::key);
    Store::Kind kind{family == store_->families.end() ? nullptr : &*family};
    try {
        kind.fittings.emplace(Fitting(), kind.family ? kind.family->build(type, {}) : placeholderFor(type));
    } catch (const BadPart& bad) {
        return refuse(Text::tr("There is no part “%1”. %2").arg(type.text()).arg(bad.reason));
    }
    return &store_->kinds.emplace(type, std::move(kind)).first->second.fittings.at({});
}

Result<const PartDefinition*> Catalog::find(const PartType& type, const RawJson& /*recipe*/) const {
    return find(type);
}

std::optional<RawJson> Catalog::recipeOf(const PartType& /*type*/) const {
    return std::nullopt;
}

const PartDefinition& Catalog::fitted(const PartDefinition& part, const Fitting& fitting) const {
    if (!part.isBolt() && !part.bendable)
        return part;
    const std::scoped_lock lock(store_->mutex);
    Store::Kind& kind = store_->kinds.at(part.type);
    if (const auto known = kind.fittings.find(fitting); known != kind.fittings.end())
        return known->second;
    return kind.fittings.emplace(fitting, kind.family->build(part.type, fitting)).first->second;
}

} // namespace trunnion
