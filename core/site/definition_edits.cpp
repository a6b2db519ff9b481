#include "core/site/definition_edits.h"

#include "core/model/scene_properties.h"
#include "core/site/part_materials.h"
#include "core/site/site.h"
#include "core/world/records.h"

namespace trunnion::site {
namespace {

constexpr std::size_t largestDefinitionFile = 4'000'000;

/// Components with one UID are one. An item that is only given a known UID takes on that component; any other change
/// goes to all the items that have it.
template <class Component>
void shareComponent(std::optional<Component> ItemData::*member, ItemData& item, const Definitions& before,
                    Definitions& added) {
    std::optional<Component>& ours = item.*member;
    if (!ours || ours->uid.empty())
        return;
    const ItemData* old = before.item(item.id);
    Component renamed = old != nullptr ? (old->*member).value_or(Component()) : Component();
    const bool joins = std::exchange(renamed.uid, ours->uid) != ours->uid && renamed == *ours;
    for (const ItemData& other : before.items) {
        const std::optional<Component>& theirs = other.*member;
        if (other.id == item.id || !theirs || theirs->uid != renamed.uid)
            continue;
        if (joins) {
            ours = theirs;
            return;
        }
        const ItemData* pending = added.item(other.id);
        ItemData sharer = pending != nullptr ? *pending : other;
        if (std::optional<Component>& shared = sharer.*member; shared && shared->uid == renamed.uid)
            shared = ours;
        added.merge({.items = {sharer}});
    }
}

Definitions withSharers(Definitions added, const Definitions& before) {
    for (std::size_t i = 0, given = added.items.size(); i < given; ++i) {
        ItemData item = added.items[i];
        std::apply([&](auto... member) { (shareComponent(member, item, before, added), ...); }, itemComponents);
        added.items[i] = std::move(item);
    }
    return added;
}

/// Refuses definitions that would leave something on a map without what it is made of.
Result<> checkPlaced(const Environment& environment, const Definitions& before, const Definitions& after) {
    for (const NodePtr& record : recordsOf(environment, entityRecord))
        if (const Result<Entity> entity = fromJson<Entity>(record->get(property::data));
            entity && before.check(*entity))
            if (!after.check(*entity))
                return refuse(Text::tr("%1 on a map still needs it. Remove that first.").arg(wordsFor(entity->name)));
    return {};
}

Result<Edit> replaceOwn(const Bench& bench, const Definitions& before, const Definitions& own, Text name) {
    const Definitions all = withBuiltIn(own);
    const RawJson json = toJson(own);
    // What is written must be readable, which a table past its limit is not.
    return fromJson<Definitions>(json).and_then([&](const auto&) { return all.check(); }).and_then([&] {
        Workpiece work(bench);
        putRecord(work, definitionsId(), "definitions", json.text);
        refreshMaterials(work, bench, before, all);
        return work.finish(std::move(name));
    });
}

} // namespace

Result<Edit> define(const Bench& bench, const Definitions& added) {
    return ownDefinitions(bench.environment()).and_then([&](Definitions own) {
        const Definitions before = withBuiltIn(own);
        own.merge(withSharers(added, before));
        return replaceOwn(bench, before, own, Text::tr("Change Definitions"));
    });
}

Result<Edit> importDefinitions(const Bench& bench, std::string_view file) {
    if (file.size() > largestDefinitionFile)
        return refuse(Text::tr("A definition file may have at most %1 bytes.").arg(largestDefinitionFile));
    return fromJson<Definitions>({std::string(file)}).and_then([&](const Definitions& read) {
        return define(bench, read);
    });
}

Result<Edit> undefine(const Bench& bench, Reference table, const std::string& id) {
    return ownDefinitions(bench.environment()).and_then([&](Definitions own) -> Result<Edit> {
        const Definitions before = withBuiltIn(own);
        if (!own.erase(table, id))
            return refuse(
                Text::tr("\"%1\" is built in, and has not been changed. Only your own definitions can be removed.")
                    .arg(id));
        return checkPlaced(bench.environment(), before, withBuiltIn(own)).and_then([&] {
            return replaceOwn(bench, before, own, Text::tr("Remove Definition"));
        });
    });
}

Result<Edit> makeRecipeOf(const Bench& bench, const NodeId& submodel) {
    const NodePtr& node = bench.environment().find(submodel);
    if (!node || node->kind != NodeKind::Submodel)
        return refuse(Text::tr("Select a submodel to make a recipe of."));
    const Recipe recipe{.id = RecipeId("submodel." + std::to_string(submodel.hash())),
                        .name = bench.document.labelOf(*node).english(),
                        .submodel = submodel,
                        .airtight = false,
                        .rotations = {{90}, {180}, {270}}};
    return define(bench, {.recipes = {recipe}});
}

} // namespace trunnion::site
