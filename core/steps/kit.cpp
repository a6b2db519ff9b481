#include "core/steps/kit.h"

#include "core/model/hierarchy.h"

namespace trunnion::steps {

PartIndices Kit::originalsOf(ComponentIndex component) const {
    PartIndices parts;
    for (const PartIndex part : components[component].parts)
        parts.push_back(originals[slot(part)]);
    return parts;
}

Kit kitOf(const Document& document, const InstancePath& scope) {
    const Layout& whole = document.layout();
    Kit kit;
    kit.originals = scope.empty() ? whole.all() : document.partsOf({&scope.front(), 1});
    std::erase_if(kit.originals,
                  [&](PartIndex part) { return whole[part].definition->item || !nodeInScope(whole[part], scope); });
    std::ranges::sort(kit.originals, {}, [&](PartIndex part) { return whole[part].order; });

    const Pose toKit = frameOf(document.environment(), scope).inverse();
    NodeIdMap<ComponentIndex> places;
    for (const PartIndex original : kit.originals) {
        PlacedPart part = whole[original];
        part.hidden = false;
        part.moveTo(toKit * part.pose);
        const NodeId id = nodeInScope(part, scope);
        const ComponentIndex place = places.try_emplace(id, kit.components.size()).first->second;
        if (place == kit.components.size())
            kit.components.push_back({document.environment().find(id)});
        kit.components[place].bounds.add(part.bounds);
        kit.components[place].parts.push_back(kit.layout.add(std::move(part)));
        kit.componentOfPart.push_back(place);
    }
    kit.layout.reindex();
    return kit;
}

} // namespace trunnion::steps
