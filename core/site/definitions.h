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
    std::vector<Texture> textures;

    // These give null for an unknown id.
    [[nodiscard]] const ItemData* item(const ItemId& id) const;
    [[nodiscard]] const Recipe* recipe(const RecipeId& id) const;
    [[nodiscard]] const Prototype* entity(const PrototypeId& id) const;
    [[nodiscard]] const Model* model(const ModelId& id) const;
    [[nodiscard]] const Texture* texture(const TextureId& id) const;

    [[nodiscard]] std::vector<std::string> idsIn(Reference table) const;
    /// Refuses an id that its table does not have.
    template <Reference table>
    [[nodiscard]] Result<> expect(const IdIn<table>& id) const {
        return expect(table, id.text());
    }

    [[nodiscard]] std::string nameOfItem(const ItemId& id) const;
    /// For each part of the recipe, the first of `liked` that it accepts, or else the first item that it does.
    [[nodiscard]] std::vector<ItemId> materialsFor(const Recipe& recipe, std::span<const ItemId> liked) const;

    /// Adds the other's, in place of any with the same ids.
    void merge(const Definitions& other);
    /// False if there is no such definition.
    bool erase(Reference table, const std::string& id);
    /// Refuses, by name, a definition with a bad id or one that refers to what is not here.
    [[nodiscard]] Result<> check() const;
    [[nodiscard]] Result<> check(const Entity& entity) const;

private:
    [[nodiscard]] Result<> expect(Reference table, const std::string& id) const;
};
Fields fieldsOf(Definitions& definitions);

/// The one record that holds a document's own definitions.
const NodeId& definitionsId();

/// The name of a definition or of an entity, for the user to read.
Text wordsFor(const std::string& name);

const Definitions& builtInDefinitions();
/// Not checked.
Definitions withBuiltIn(const Definitions& own);
Result<Definitions> ownDefinitions(const Environment& environment);
/// The built-in ones, with the document's own.
Result<Definitions> definitionsOf(const Environment& environment);

} // namespace trunnion::site
