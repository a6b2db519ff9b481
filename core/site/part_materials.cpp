#include "core/site/part_materials.h"

#include "core/model/material_properties.h"
#include "core/model/node_properties.h"

namespace trunnion::site {
namespace {

void setMaterial(Properties& part, const ItemData* item) {
    const auto unlessNone = [&](auto value) { return item != nullptr ? std::optional<Value>(value()) : std::nullopt; };
    part.assign(property::materialItem, unlessNone([&] { return item->id.text(); }));
    part.assign(property::colour, unlessNone([&] { return item->tint; }));
    part.assign(property::materialDensity, unlessNone([&] { return item->weight.value_or(Weight()).grams; }));
    part.assign(property::materialShine,
                unlessNone([&] { return item->metallic ? item->metallic->reflectiveness : 0.0; }));
}

/// A part that has been painted, in another colour than `unpainted`, keeps its paint.
void renewMaterial(Properties& part, const ItemData& item, std::optional<Colour> unpainted) {
    const std::optional<Colour> paint = part.find(property::colour);
    setMaterial(part, &item);
    if (paint && paint != unpainted)
        part.set(property::colour, *paint);
}

Result<> checkWeighty(const ItemData& item) {
    return item.weight ? Result<>()
                       : refuse(Text::tr("%1 has no weight, so nothing can be made of it. Choose another item.")
                                    .arg(wordsFor(item.name)));
}

} // namespace

Result<Edit> makePartsOf(const Bench& bench, const NodeIds& ids, const ItemData* item) {
    if (const Result<> weighty = item != nullptr ? checkWeighty(*item) : Result<>(); !weighty)
        return refuse(weighty.error());
    const PartIndices parts = bench.document.partsOf(ids, bench.scope);
    if (parts.empty())
        return refuse(Text::tr("Select the parts first."));
    Workpiece work(bench);
    for (const PartIndex part : parts)
        setMaterial(work.draft().edit(bench.layout()[part].node->id).properties, item);
    return work.finish(Text::tr("Change Material"));
}

void refreshMaterials(Workpiece& work, const Bench& bench, const Definitions& before, const Definitions& after) {
    for (const auto& [id, node] : bench.environment().nodes()) {
        const std::optional<std::string> material = node->properties.find(property::materialItem);
        if (const ItemData* item = material ? after.item(ItemId(*material)) : nullptr) {
            const ItemData* old = before.item(item->id);
            Properties renewed = node->properties;
            renewMaterial(renewed, *item, old != nullptr ? std::optional(old->tint) : std::nullopt);
            if (renewed != node->properties)
                work.draft().edit(id).properties = std::move(renewed);
        }
    }
}

Result<> fillInMaterials(Document& document) {
    ChangeSet changes;
    for (const auto& [id, node] : document.environment().nodes())
        if (node->properties.valueOf(property::materialItem) != nullptr &&
            node->properties.valueOf(property::materialDensity) == nullptr)
            changes.push_back({node, nullptr});
    if (changes.empty())
        return {};
    const Result<Definitions> definitions = definitionsOf(document.environment());
    if (!definitions)
        return refuse(definitions.error());
    for (Change& change : changes) {
        Node filled = *change.before;
        const ItemId id(folded(filled.get(property::materialItem)));
        const ItemData* item = definitions->item(id);
        if (Result<> sound = definitions->expect(id).and_then([&] { return checkWeighty(*item); }); !sound)
            return sound;
        renewMaterial(filled.properties, *item, std::nullopt);
        change.after = std::make_shared<const Node>(std::move(filled));
    }
    document.apply(changes);
    return {};
}

bool standsFor(const ItemData& item, const MaterialFacts& material) {
    return item.id.text().ends_with('.' + std::string(material.key));
}

double valuePerGram(const Definitions& definitions, const ItemId& item, Material usual) {
    const auto found = std::ranges::find_if(definitions.items, [&](const ItemData& each) {
        return item ? each.id == item : standsFor(each, factsOf(usual));
    });
    if (found == definitions.items.end())
        return 0;
    const ItemData& material = *found;
    return material.value && material.weight ? material.value->baseValue / material.weight->grams : 0;
}

} // namespace trunnion::site
