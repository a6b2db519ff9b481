#include "core/site/definitions.h"

#include "core/model/material_properties.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"
#include "core/world/records.h"

namespace trunnion::site {
namespace {

constexpr double mostDefinitions = 2000;
constexpr std::size_t largestDefinitionFile = 4'000'000;

template <class T>
const T* lookUp(const std::vector<T>& table, std::string_view id) {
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
        const Result<> result = isDottedId(each.id)
                                    ? check(each)
                                    : refuse(Text::tr("An id is words of small letters and digits, joined by dots."));
        if (!result)
            return refuse(Text::tr("In \"%1\": %2").arg(each.id).arg(result.error()));
    }
    return {};
}

Result<> checkModel(const Definitions& all, const std::string& id) {
    return all.model(id) != nullptr ? Result<>() : refuse(Text::tr("There is no model called \"%1\".").arg(id));
}

Result<> checkItem(const Definitions& all, const std::string& id) {
    return all.item(id) != nullptr ? Result<>() : refuse(Text::tr("There is no item called \"%1\".").arg(id));
}

Result<> checkStack(const Definitions& all, const Stack& stack) {
    const ItemData* item = all.item(stack.item);
    if (item != nullptr && stack.count > item->maxStack())
        return refuse(Text::tr("A stack of %1 holds at most %2.").arg(item->name).arg(item->maxStack()));
    // A stack that has just been added to a form has no item yet.
    return stack.item.empty() ? Result<>() : checkItem(all, stack.item);
}

Result<> checkRecipe(const Definitions& all, const Recipe& recipe) {
    if (recipe.slots.empty())
        return refuse(Text::tr("A recipe needs a slot."));
    for (const ConstructionPart& part : recipe.parts)
        for (const MaterialOption& option : part.accepts)
            if (std::ranges::none_of(all.items,
                                     [&](const auto& item) { return fallsUnder(item.id, option.minItemId); }))
                return refuse(Text::tr("No item falls under \"%1\".").arg(option.minItemId));
    return checkModel(all, recipe.model);
}

Result<> checkConstruction(const Definitions& all, const Construction& built) {
    const Recipe* recipe = all.recipe(built.recipe);
    if (recipe == nullptr)
        return refuse(Text::tr("There is no recipe called \"%1\".").arg(built.recipe));
    for (std::size_t i = 0; i < std::min(built.materials.size(), recipe->parts.size()); ++i) {
        const std::string& material = built.materials[i];
        if (!material.empty() && (all.item(material) == nullptr || recipe->parts[i].optionFor(material) == nullptr))
            return refuse(Text::tr("%1 cannot be made of \"%2\".").arg(recipe->parts[i].name).arg(material));
    }
    return {};
}

/// The item that stands for one of the catalogue's materials has that material's key as its last word.
bool standsFor(const ItemData& item, const MaterialFacts& material) {
    return item.id.ends_with('.' + std::string(material.key));
}

Result<Definitions> ownDefinitions(const Environment& environment) {
    const NodePtr& record = environment.find(definitionsId());
    if (!record)
        return Definitions();
    return fromJson<Definitions>(record->get(property::data)).map_error([&](const Text& cause) {
        return unreadable(*record, cause);
    });
}

void setMaterial(Properties& part, const ItemData* item) {
    const auto unlessNone = [&](auto value) { return item != nullptr ? std::optional<Value>(value()) : std::nullopt; };
    part.assign(property::materialItem, unlessNone([&] { return item->id; }));
    part.assign(property::colour, unlessNone([&] { return item->tint; }));
    part.assign(property::materialDensity, unlessNone([&] { return item->weight.value_or(Weight()).grams; }));
    part.assign(property::materialShine,
                unlessNone([&] { return item->metallic ? item->metallic->reflectiveness : 0.0; }));
}

} // namespace

Fields fieldsOf(Definitions& definitions) {
    return {listField("items", Text::tr("Items"), definitions.items, mostDefinitions),
            listField("recipes", Text::tr("Recipes"), definitions.recipes, mostDefinitions),
            listField("entities", Text::tr("Entities"), definitions.entities, mostDefinitions),
            listField("models", Text::tr("Models"), definitions.models, mostDefinitions)};
}

const ItemData* Definitions::item(std::string_view id) const {
    return lookUp(items, id);
}

const Recipe* Definitions::recipe(std::string_view id) const {
    return lookUp(recipes, id);
}

const Prototype* Definitions::entity(std::string_view id) const {
    return lookUp(entities, id);
}

const Model* Definitions::model(std::string_view id) const {
    return lookUp(models, id);
}

std::string Definitions::nameOfItem(std::string_view id) const {
    const ItemData* found = item(id);
    return found != nullptr && !found->name.empty() ? found->name : std::string(id);
}

std::vector<std::string> Definitions::materialsFor(const Recipe& recipe, std::span<const std::string> liked) const {
    std::vector<std::string> offered(liked.begin(), liked.end());
    std::ranges::transform(items, std::back_inserter(offered), &ItemData::id);
    std::vector<std::string> chosen;
    for (const ConstructionPart& part : recipe.parts) {
        const auto found =
            std::ranges::find_if(offered, [&](const auto& id) { return part.optionFor(id) && item(id); });
        chosen.push_back(found == offered.end() ? std::string() : *found);
    }
    return chosen;
}

void Definitions::merge(const Definitions& other) {
    mergeTable(items, other.items);
    mergeTable(recipes, other.recipes);
    mergeTable(entities, other.entities);
    mergeTable(models, other.models);
}

Result<> Definitions::check() const {
    return checkTable(models, [](const Model&) { return Result<>(); })
        .and_then([&] {
            return checkTable(items, [&](const ItemData& each) {
                return checkModel(*this, each.prefab.value_or(EntityPrefab()).model);
            });
        })
        .and_then([&] { return checkTable(recipes, [&](const Recipe& each) { return checkRecipe(*this, each); }); })
        .and_then([&] { return checkTable(entities, [&](const Prototype& each) { return check(each.entity); }); });
}

Result<> Definitions::check(const Entity& entity) const {
    std::vector<Result<>> verdicts;
    if (entity.actor) {
        verdicts.push_back(checkModel(*this, entity.actor->model));
        for (const Stack& stack : entity.actor->carries)
            verdicts.push_back(checkStack(*this, stack));
    }
    if (entity.construction)
        verdicts.push_back(checkConstruction(*this, *entity.construction));
    if (entity.furniture) {
        verdicts.push_back(checkModel(*this, entity.furniture->model));
        if (!entity.furniture->material.empty())
            verdicts.push_back(checkItem(*this, entity.furniture->material));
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

Result<Definitions> definitionsOf(const Environment& environment) {
    return ownDefinitions(environment).and_then([](const Definitions& own) {
        Definitions all = builtInDefinitions();
        all.merge(own);
        return all.check().map([&] { return std::move(all); });
    });
}

Result<Edit> define(const Bench& bench, const Definitions& added) {
    Result<Definitions> own = ownDefinitions(bench.environment());
    if (!own)
        return refuse(own.error());
    Definitions before = builtInDefinitions();
    before.merge(*own);
    own->merge(added);
    Definitions all = before;
    all.merge(added);
    const RawJson json = toJson(*own);
    // What is written must be readable, which a table past its limit is not.
    if (const Result<> sound = fromJson<Definitions>(json).and_then([&](const auto&) { return all.check(); }); !sound)
        return refuse(sound.error());
    Workpiece work(bench);
    putRecord(work, definitionsId(), "definitions", json.text);
    for (const auto& [id, node] : bench.environment().nodes())
        if (const ItemData* item = added.item(node->get(property::materialItem))) {
            Properties& part = work.draft().edit(id).properties;
            setMaterial(part, item);
            // A part that has been painted since keeps its paint.
            const ItemData* old = before.item(item->id);
            if (const auto paint = node->properties.find(property::colour);
                paint && old != nullptr && *paint != old->tint)
                part.set(property::colour, *paint);
        }
    return work.finish(Text::tr("Change Definitions"));
}

Result<Edit> importDefinitions(const Bench& bench, std::string_view file) {
    if (file.size() > largestDefinitionFile)
        return refuse(Text::tr("A definition file may have at most %1 bytes.").arg(largestDefinitionFile));
    return fromJson<Definitions>({std::string(file)}).and_then([&](const Definitions& read) {
        return define(bench, read);
    });
}

Result<Edit> makeRecipeOf(const Bench& bench, const NodeId& submodel) {
    const NodePtr& node = bench.environment().find(submodel);
    if (!node || node->kind != NodeKind::Submodel)
        return refuse(Text::tr("Select a submodel to make a recipe of."));
    const Recipe recipe{.id = "submodel." + std::to_string(submodel.hash()),
                        .name = bench.document.labelOf(*node).english(),
                        .submodel = submodel.text(),
                        .airtight = false,
                        .rotations = {{90}, {180}, {270}}};
    return define(bench, {.recipes = {recipe}});
}

Result<Edit> makePartsOf(const Bench& bench, const NodeIds& ids, const ItemData* item) {
    if (item != nullptr && !item->weight)
        return refuse(Text::tr("%1 has no weight, so nothing can be made of it.").arg(item->name));
    const PartIndices parts = bench.document.partsOf(ids, bench.scope);
    if (parts.empty())
        return refuse(Text::tr("Select the parts first."));
    Workpiece work(bench);
    for (const PartIndex part : parts)
        setMaterial(work.draft().edit(bench.layout()[part].node->id).properties, item);
    return work.finish(Text::tr("Change Material"));
}

double costOf(const Layout& layout, const Definitions& definitions) {
    double cost = 0;
    for (const PartIndex index : layout.all()) {
        const PlacedPart& part = layout[index];
        const ItemData* item = definitions.item(part.node->get(property::materialItem));
        const auto usual = std::ranges::find_if(definitions.items, [&](const ItemData& each) {
            return standsFor(each, factsOf(part.definition->material));
        });
        if (item == nullptr && usual != definitions.items.end())
            item = &*usual;
        if (item != nullptr && item->value && item->weight && !part.definition->item)
            cost += (part.mass().mass - part.node->get(property::extraMass)).value / item->weight->grams *
                    item->value->baseValue;
    }
    return cost;
}

} // namespace trunnion::site
