#pragma once

#include "core/assembly/document.h"

/// From a model to the steps in which a person builds it.
namespace trunnion::steps {

/// A place in Kit::components.
using ComponentIndex = std::size_t;
using Components = std::vector<ComponentIndex>;

/// What is fitted in one piece: a part, or a placed submodel.
struct Component {
    NodePtr node;
    PartIndices parts; ///< In the kit's layout.
    Box bounds;

    [[nodiscard]] bool isSubmodel() const { return node->kind == NodeKind::Instance; }
};

/// The model or one placing of a submodel, alone on the bench and in its own frame.
struct Kit {
    Layout layout; ///< Nothing in it is hidden, and it has no scene items.
    std::vector<Component> components;
    Components componentOfPart;
    PartIndices originals; ///< Each part's place in the document's layout.

    [[nodiscard]] ComponentIndex componentOf(PartIndex part) const { return componentOfPart[slot(part)]; }
    /// Its only part, or the first of a submodel's.
    [[nodiscard]] const PlacedPart& partOf(ComponentIndex component) const {
        return layout[components[component].parts.front()];
    }
    /// In the document's layout.
    [[nodiscard]] PartIndices originalsOf(ComponentIndex component) const;
};

/// The kit of the submodel that `scope` leads into, or of the model.
Kit kitOf(const Document& document, const InstancePath& scope);

} // namespace trunnion::steps
