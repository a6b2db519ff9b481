#include "core/site/definitions.h"

#include "core/model/scene_properties.h"
#include "core/records/known_names.h"
#include "core/site/part_materials.h"
#include "core/world/records.h"

#include "siteNames.h"

namespace trunnion::site {
namespace {

constexpr double mostDefinitions = 2000;
constexpr double mostTextures = 150;

template <class T>
const T* lookUp(const std::vector<T>& table, const decltype(T::id)& id) {
    const auto found = std::ranges::find(table, id, &T::id);
    return found == table.end() ? nullptr : &*found;
}

template <class T>
void mergeTable(std::vector<T>& table, const std::vector<T>& added) {
    for (const T& each : added) {
        const auto found = std::ranges::find(table, each.id, &T::id);
        (found == table.end() ? table.emplace_back() : *found) = each;
    }
}

bool isDottedId(const std::string& id) {
    return id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.") == std::string::npos &&
           ('.' + id + '.').find("..") == std::string::npos;
}

template <class T, class Check>
Result<> checkTable(const std::vector<T>& table, Check check) {
    for (const T& each : table) {
        const Result<> result = isDottedId(each.id.text())
                                    ? check(each)
                                    : refuse(Text::tr("An id is words of small letters and digits, joined by dots."));
        if (!result)
            return refuse(Text::tr("In \"%1\": %2").arg(each.id.text()).arg(result.error()));
    }
    return {};
}

Result<> checkStack(const Definitions& all, const Stack& stack) {
    const ItemData* item = all.item(stack.item);
    if (item != nullptr && stack.count > item->maxStack())
        return refuse(Text::tr("A stack of %1 holds at most %2.").arg(wordsFor(item->name)).arg(item->maxStack()));
    // A stack that has just been added to a form has no item yet.
    return stack.item ? all.expect(stack.item) : Result<>();
}

Result<> checkRecipe(const Definitions& all, const Recipe& recipe) {
    if (recipe.slots.empty())
        return refuse(Text::tr("A recipe needs a slot."));
    for (const ConstructionPart& part : recipe.parts)
        for (const MaterialOption& option : part.accepts) {
            if (std::ranges::none_of(all.items,
                                     [&](const auto& item) { return fallsUnder(item.id, option.minItemId); }))
                return refuse(Text::tr("No item falls under \"%1\".").arg(option.minItemId.text()));
            if (Result<> known = all.expect(option.texture); !known)
                return known;
        }
    return all.expect(recipe.model);
}

Result<> checkConstruction(const Definitions& all, const Construction& built) {
    const Recipe* recipe = all.recipe(built.recipe);
    if (recipe == nullptr)
        return all.expect(built.recipe);
    for (std::size_t i = 0; i < std::min(built.materials.size(), recipe->parts.size()); ++i) {
        const ItemId& material = built.materials[i];
        if (material && (all.item(material) == nullptr || recipe->parts[i].optionFor(material) == nullptr))
            return refuse(Text::tr("%1 cannot be made of \"%2\". Choose another material.")
                              .arg(wordsFor(recipe->parts[i].name))
                              .arg(material.text()));
    }
    return {};
}

/// Calls `use` with the table. Reference::None is taken for the models.
template <class All, class Use>
auto withTable(All& all, Reference table, Use use) {
    return table == Reference::Item      ? use(all.items)
           : table == Reference::Recipe  ? use(all.recipes)
           : table == Reference::Entity  ? use(all.entities)
           : table == Reference::Texture ? use(all.textures)
                                         : use(all.models);
}

} // namespace

Fields fieldsOf(Definitions& definitions) {
    return {listField("items", Text::tr("Items"), definitions.items, mostDefinitions),
            listField("recipes", Text::tr("Recipes"), definitions.recipes, mostDefinitions),
            listField("entities", Text::tr("Entities"), definitions.entities, mostDefinitions),
            listField("models", Text::tr("Models"), definitions.models, mostDefinitions),
            listField("textures", Text::tr("Textures"), definitions.textures, mostTextures)};
}

const ItemData* Definitions::item(const ItemId& id) const {
    return lookUp(items, id);
}

const Recipe* Definitions::recipe(const RecipeId& id) const {
    return lookUp(recipes, id);
}

const Prototype* Definitions::entity(const PrototypeId& id) const {
    return lookUp(entities, id);
}

const Model* Definitions::model(const ModelId& id) const {
    return lookUp(models, id);
}

const Texture* Definitions::texture(const TextureId& id) const {
    return lookUp(textures, id);
}

std::vector<std::string> Definitions::idsIn(Reference table) const {
    return withTable(*this, table, [](const auto& rows) {
        std::vector<std::string> ids;
        std::ranges::transform(rows, std::back_inserter(ids), [](const auto& row) { return row.id.text(); });
        std::ranges::sort(ids);
        return ids;
    });
}

Result<> Definitions::expect(Reference table, const std::string& id) const {
    if (withTable(*this, table,
                  [&]<class T>(const std::vector<T>& rows) { return lookUp(rows, decltype(T::id)(id)) != nullptr; }))
        return {};
    const Text missing =
        table == Reference::Item      ? Text::tr("There is no item called \"%1\". Define it, or check its spelling.")
        : table == Reference::Recipe  ? Text::tr("There is no recipe called \"%1\". Define it, or check its spelling.")
        : table == Reference::Entity  ? Text::tr("There is no entity called \"%1\". Define it, or check its spelling.")
        : table == Reference::Texture ? Text::tr("There is no texture called \"%1\". Define it, or check its spelling.")
                                      : Text::tr("There is no model called \"%1\". Define it, or check its spelling.");
    return refuse(missing.arg(id));
}

bool Definitions::erase(Reference table, const std::string& id) {
    return withTable(*this, table, [&](auto& rows) {
        return std::erase_if(rows, [&](const auto& row) { return row.id.text() == id; }) > 0;
    });
}

std::string Definitions::nameOfItem(const ItemId& id) const {
    const ItemData* found = item(id);
    return found != nullptr && !found->name.empty() ? found->name : id.text();
}

std::vector<ItemId> Definitions::materialsFor(const Recipe& recipe, std::span<const ItemId> liked) const {
    std::vector<ItemId> offered(liked.begin(), liked.end());
    std::ranges::transform(items, std::back_inserter(offered), &ItemData::id);
    std::vector<ItemId> chosen;
    for (const ConstructionPart& part : recipe.parts) {
        const auto found =
            std::ranges::find_if(offered, [&](const auto& id) { return part.optionFor(id) && item(id); });
        chosen.push_back(found == offered.end() ? ItemId() : *found);
    }
    return chosen;
}

void Definitions::merge(const Definitions& other) {
    mergeTable(items, other.items);
    mergeTable(recipes, other.recipes);
    mergeTable(entities, other.entities);
    mergeTable(models, other.models);
    mergeTable(textures, other.textures);
}

Result<> Definitions::check() const {
    const auto sound = [](const auto&) { return Result<>(); };
    return checkTable(models, sound)
        .and_then([&] { return checkTable(textures, sound); })
        .and_then([&] {
            return checkTable(items,
                              [&](const ItemData& each) { return expect(each.prefab.value_or(EntityPrefab()).model); });
        })
        .and_then([&] { return checkTable(recipes, [&](const Recipe& each) { return checkRecipe(*this, each); }); })
        .and_then([&] { return checkTable(entities, [&](const Prototype& each) { return check(each.entity); }); });
}

Result<> Definitions::check(const Entity& entity) const {
    std::vector<Result<>> verdicts;
    if (entity.actor) {
        verdicts.push_back(expect(entity.actor->model));
        for (const Stack& stack : entity.actor->carries)
            verdicts.push_back(checkStack(*this, stack));
    }
    if (entity.construction)
        verdicts.push_back(checkConstruction(*this, *entity.construction));
    if (entity.furniture) {
        verdicts.push_back(expect(entity.furniture->model));
        if (entity.furniture->material)
            verdicts.push_back(expect(entity.furniture->material));
    }
    if (entity.item)
        verdicts.push_back(checkStack(*this, entity.item->stack));
    const auto fault = std::ranges::find(verdicts, false, &Result<>::has_value);
    return fault == verdicts.end() ? Result<>() : *fault;
}

const NodeId& definitionsId() {
    static const NodeId id("site-definitions");
    return id;
}

Text wordsFor(const std::string& name) {
    return translatableIfKnown(name, siteNames);
}

const Definitions& builtInDefinitions() {
    static const Definitions builtIn = [] {
        Definitions all;
        for (const char* file : {
#include "built_in_definitions.inc"
             })
            all.merge(fromJson<Definitions>({file}).value());
        // Parts and items share one table of materials.
        for (ItemData& item : all.items)
            for (const MaterialFacts& material : materials())
                if (standsFor(item, material)) {
                    item.tint = material.colour;
                    item.weight = {std::round(material.density * 1e6)};
                }
        return all;
    }();
    return builtIn;
}

Definitions withBuiltIn(const Definitions& own) {
    Definitions all = builtInDefinitions();
    all.merge(own);
    return all;
}

Result<Definitions> ownDefinitions(const Environment& environment) {
    const NodePtr& record = environment.find(definitionsId());
    if (!record)
        return Definitions();
    return fromJson<Definitions>(record->get(property::data)).map_error([&](const Text& cause) {
        return unreadable(*record, cause);
    });
}

Result<Definitions> definitionsOf(const Environment& environment) {
    return ownDefinitions(environment).and_then([](const Definitions& own) {
        Definitions all = withBuiltIn(own);
        return all.check().map([&] { return std::move(all); });
    });
}

} // namespace trunnion::site
