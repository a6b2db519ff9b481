#include "core/catalog/catalog.h"

#include "core/catalog/item_shapes.h"
#include "core/catalog/ldraw_parts.h"
#include "core/catalog/parts_file.h"
#include "core/catalog/route_shapes.h"
#include "core/catalog/shapes/elements.h"
#include "core/catalog/symmetry.h"

#include <bit>
#include <list>
#include <mutex>

namespace trunnion {
namespace {

using FamilyPtr = std::shared_ptr<const Family>;

PartDefinition placeholderFor(const PartType& type) {
    PartBuilder part({.type = type,
                      .name = Text::tr("Unknown part “%1”").arg(type.text()),
                      .colour = Colour::fromRgb(0xe040c0),
                      .material = Material::Plastic,
                      .missing = true});
    const Contour outline = regularPolygon(4, halfInch);
    part.add(extruded({outline}, {0, halfInch}));
    part.add(shapes::prism(outline, {0, halfInch}));
    return std::move(part).finish();
}

PartDefinition withoutFamily(const PartType& type) {
    if (const std::optional<RouteKind> route = routeKindOf(type))
        return routeDefinition(*route);
    const std::optional<ItemKind> item = itemKindOf(type);
    return item ? itemDefinition(factsOf(*item)) : placeholderFor(type);
}

bool precedes(const Fitting& a, const Fitting& b) {
    const auto coordinates = [](const Vec3& point) { return std::tuple(point.x, point.y, point.z); };
    if (a.course != b.course)
        return std::ranges::lexicographical_compare(a.course, b.course, {}, coordinates, coordinates);
    const auto fields = [](const Fitting& of) {
        return std::tuple_cat(std::tie(of.size.x, of.size.y, of.size.z, of.nutSeat, of.nuts, of.washers, of.bendRadius),
                              std::bit_cast<std::array<double, 9>>(of.distortion));
    };
    return fields(a) < fields(b);
}

/// One type, in every fitting that has been asked for.
struct Kind {
    FamilyPtr family;                              ///< Null for a scene item, an LDraw part or a placeholder.
    std::string recipe;                            ///< As a document gave it; empty when the family is the catalogue's.
    std::shared_ptr<const ldraw::Library> library; ///< What an LDraw part was looked for in.
    std::map<Fitting, PartDefinition, decltype(&precedes)> fittings{precedes};
    std::optional<std::optional<MirrorTwin>> twin;

    [[nodiscard]] const PartDefinition& plain() const { return fittings.at({}); }
};

} // namespace

struct Catalog::Store {
    std::vector<FamilyPtr> families;
    std::vector<CatalogEntry> entries;
    std::vector<CatalogEntry> libraryEntries;
    std::shared_ptr<const ldraw::Library> library = std::make_shared<ldraw::Library>();
    std::mutex mutex;
    /// Nothing leaves these, since documents hold on to definitions.
    std::unordered_map<PartType, std::list<Kind>> kinds;
    std::unordered_map<const PartDefinition*, Kind*> kindOf;

    [[nodiscard]] FamilyPtr familyOf(const PartType& type) const {
        const auto found = std::ranges::find(families, familyKeyOf(type), &Family::key);
        return found == families.end() ? nullptr : *found;
    }

    void list(std::vector<Family> added) {
        for (Family& family : added) {
            std::erase_if(families, [&](const FamilyPtr& old) { return old->key == family.key; });
            families.push_back(std::make_shared<const Family>(std::move(family)));
        }
        entries.clear();
        for (const FamilyPtr& family : families)
            for (const ListedSize& listed : family->listed)
                entries.push_back(family->entryFor(listed.size));
        entries.insert(entries.end(), libraryEntries.begin(), libraryEntries.end());
    }

    template <class Matches>
    const PartDefinition* known(const PartType& type, Matches matches) const {
        if (const auto found = kinds.find(type); found != kinds.end())
            for (const Kind& kind : found->second)
                if (matches(kind))
                    return &kind.plain();
        return nullptr;
    }

    Result<const PartDefinition*> make(const PartType& type, Kind kind) {
        try {
            kind.fittings.emplace(Fitting(), kind.family ? kind.family->build(type, {}) : withoutFamily(type));
        } catch (const BadPart& bad) {
            return refuse(Text::tr("The part “%1” cannot be made. %2").arg(type.text()).arg(bad.reason));
        }
        return keep(type, std::move(kind));
    }

    Result<const PartDefinition*> makeFromLibrary(const PartType& type, const RawJson& recipe,
                                                  const EmbeddedTexts& embedded) {
        Result<std::optional<PartDefinition>> made = ldrawDefinition(type, library, embedded);
        if (!made)
            return refuse(made.error());
        Kind kind{.recipe = recipe.text, .library = library};
        kind.fittings.emplace(Fitting(), *made ? std::move(**made) : placeholderFor(type));
        return keep(type, std::move(kind));
    }

    const PartDefinition* keep(const PartType& type, Kind kind) {
        Kind& kept = kinds[type].emplace_back(std::move(kind));
        kindOf[&kept.plain()] = &kept;
        return &kept.plain();
    }

    Result<const PartDefinition*> find(const PartType& type) {
        if (isLdrawType(type)) {
            const auto current = [&](const Kind& kind) { return kind.library == library && kind.recipe.empty(); };
            const PartDefinition* part = known(type, current);
            return part != nullptr ? part : makeFromLibrary(type, {}, {});
        }
        const auto builtIn = [](const Kind& kind) {
            return kind.family ? !kind.family->own : kind.plain().item.has_value();
        };
        if (const PartDefinition* part = known(type, builtIn))
            return part;
        const FamilyPtr family = itemKindOf(type) ? nullptr : familyOf(type);
        if (const PartDefinition* part =
                known(type, [&](const Kind& kind) { return kind.family == family && !kind.library; }))
            return part;
        return make(type, {family});
    }
};

Catalog::Catalog() : store_(std::make_unique<Store>()) {
    store_->list(builtInFamilies());
}

Catalog::~Catalog() = default;

const std::vector<CatalogEntry>& Catalog::entries() const {
    return store_->entries;
}

CatalogEntry Catalog::entryFor(const PartDefinition& part) const {
    if (part.item)
        return {.type = part.type, .name = part.name, .note = factsOf(*part.item).note};
    if (part.system == PartSystem::LDraw)
        return ldrawEntry({part.type.text(), part.name.english()});
    const std::scoped_lock lock(store_->mutex);
    const FamilyPtr& family = store_->kindOf.at(&part)->family;
    return family ? family->entryFor(family->sizeIn(part.type)) : CatalogEntry{part.type, part.name};
}

std::vector<CatalogEntry> Catalog::sizesOf(const PartDefinition& part) const {
    const std::scoped_lock lock(store_->mutex);
    std::vector<CatalogEntry> sizes;
    if (const FamilyPtr& family = store_->kindOf.at(&part)->family)
        for (const ListedSize& listed : family->listed)
            sizes.push_back(family->entryFor(listed.size));
    return sizes;
}

Result<const PartDefinition*> Catalog::find(const PartType& type) const {
    const std::scoped_lock lock(store_->mutex);
    return store_->find(type);
}

Result<const PartDefinition*> Catalog::find(const PartType& type, const RawJson& recipe) const {
    const std::scoped_lock lock(store_->mutex);
    const auto fromRecipe = [&](const Kind& kind) {
        return !kind.recipe.empty() && kind.recipe == recipe.text && (kind.family || kind.library == store_->library);
    };
    if (const PartDefinition* part = store_->known(type, fromRecipe))
        return part;
    if (const std::optional<EmbeddedTexts> embedded = embeddedTextsOf(recipe))
        return store_->makeFromLibrary(type, recipe, *embedded);
    Result<std::vector<Family>> families = readRecipe(recipe);
    if (!families)
        return refuse(Text::tr("The recipe of part “%1” is damaged. %2").arg(type.text()).arg(families.error()));
    const auto family = std::ranges::find(*families, familyKeyOf(type), &Family::key);
    if (family == families->end())
        return refuse(Text::tr("The recipe of part “%1” describes another part.").arg(type.text()));
    return store_->make(type, {std::make_shared<const Family>(std::move(*family)), recipe.text});
}

std::optional<RawJson> Catalog::recipeOf(const PartType& type) const {
    const std::scoped_lock lock(store_->mutex);
    const FamilyPtr family = store_->familyOf(type);
    return family && family->own ? std::optional(family->recipe) : std::nullopt;
}

const PartDefinition& Catalog::fitted(const PartDefinition& part, const Fitting& fitting) const {
    const bool oneShape = !part.isBolt() && !part.bendable && !part.item && !part.route;
    if (oneShape && fitting.distortion == part.fitting.distortion)
        return part;
    const Fitting wanted = oneShape ? Fitting{.distortion = fitting.distortion} : fitting;
    const std::scoped_lock lock(store_->mutex);
    Kind& kind = *store_->kindOf.at(&part);
    auto known = kind.fittings.find(wanted);
    if (known == kind.fittings.end()) {
        PartDefinition made = oneShape     ? distorted(kind.plain(), wanted.distortion)
                              : part.item  ? resizedItem(kind.plain(), wanted.size)
                              : part.route ? routeDefinition(*part.route, wanted.course)
                                           : kind.family->build(part.type, wanted);
        known = kind.fittings.emplace(wanted, std::move(made)).first;
        store_->kindOf[&known->second] = &kind;
    }
    return known->second;
}

std::optional<MirrorTwin> Catalog::mirrorTwinOf(const PartDefinition& part) const {
    if (part.item || part.route)
        return MirrorTwin{part.type, turnAbout({}, Degrees(180))};
    const std::scoped_lock lock(store_->mutex);
    Kind& kind = *store_->kindOf.at(&part);
    if (kind.twin)
        return *kind.twin;
    if (kind.family && !kind.family->otherHand.empty())
        return kind.twin.emplace(
            MirrorTwin{PartType(kind.family->otherHand + folded(part.type.text()).substr(kind.family->key.size()))});
    const std::optional<Pose> pose = poseOfMirrorImage(kind.plain());
    return kind.twin.emplace(pose ? std::optional(MirrorTwin{part.type, *pose}) : std::nullopt);
}

Result<> Catalog::addOwn(std::string_view partsFile) {
    Result<std::vector<Family>> families = readOwnParts(partsFile);
    if (!families)
        return refuse(families.error());
    {
        const std::scoped_lock lock(store_->mutex);
        for (const Family& family : *families)
            if (const FamilyPtr old = store_->familyOf(PartType(family.key)); old && !old->own)
                return refuse(Text::tr("The catalogue has a family “%1” already. Choose another key.").arg(family.key));
        store_->list(std::move(*families));
    }
    entriesChanged();
    return {};
}

std::shared_ptr<const ldraw::Library> Catalog::library() const {
    const std::scoped_lock lock(store_->mutex);
    return store_->library;
}

void Catalog::useLibrary(std::shared_ptr<const ldraw::Library> library) {
    {
        const std::scoped_lock lock(store_->mutex);
        store_->library = std::move(library);
    }
    if (!store_->libraryEntries.empty())
        listLibrary({});
    libraryChanged();
}

void Catalog::listLibrary(std::vector<CatalogEntry> entries) {
    {
        const std::scoped_lock lock(store_->mutex);
        store_->libraryEntries = std::move(entries);
        store_->list({});
    }
    entriesChanged();
}

} // namespace trunnion
