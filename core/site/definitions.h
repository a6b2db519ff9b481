#pragma once

#include "core/operations/workpiece.h"
#include "core/site/entities.h"
#include "core/site/recipes.h"

namespace trunnion::site {

/// The tables that sites are made from; also the contents of a definition file.
struct Definitions {
    std::vector<ItemData> items;
    std::vector<Recipe> recipes;
    std::vector<Prototype> entities;
    std::vector<Model> models;

    // These give null for an unknown id.
    [[nodiscard]] const ItemData* item(std::string_view id) const;
    [[nodiscard]] const Recipe* recipe(std::string_view id) const;
    [[nodiscard]] const Prototype* entity(std::string_view id) const;
    [[nodiscard]] const Model* model(std::string_view id) const;

    [[nodiscard]] std::string nameOfItem(std::string_view id) const;
    /// For each part of the recipe, the first of `liked` that it accepts, or else the first item that it does.
    [[nodiscard]] std::vector<std::string> materialsFor(const Recipe& recipe, std::span<const std::string> liked) const;

    /// Adds the other's, in place of any with the same ids.
    void merge(const Definitions& other);
    /// Refuses, by name, a definition with a bad id or one that refers to what is not here.
    [[nodiscard]] Result<> check() const;
    [[nodiscard]] Result<> check(const Entity& entity) const;
};
Fields fieldsOf(Definitions& definitions);

/// The one record that holds a document's own definitions.
const NodeId& definitionsId();

const Definitions& builtInDefinitions();
/// The built-in ones, with the document's own.
Result<Definitions> definitionsOf(const Environment& environment);

/// Makes the document carry definitions, and brings the parts that are made of those items up to date.
Result<Edit> define(const Bench& bench, const Definitions& added);
Result<Edit> importDefinitions(const Bench& bench, std::string_view file);
/// A recipe that places the submodel on a tile, facing any of four ways.
Result<Edit> makeRecipeOf(const Bench& bench, const NodeId& submodel);

/// Makes parts of an item: its weight sets their mass, its metal their shine and its tint their colour. Null gives
/// them their usual material back.
Result<Edit> makePartsOf(const Bench& bench, const NodeIds& ids, const ItemData* item);
/// What the material in the parts is worth.
double costOf(const Layout& layout, const Definitions& definitions);

} // namespace trunnion::site
