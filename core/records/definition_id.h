#pragma once

#include "core/base/ids.h"

namespace trunnion {

/// A table of the definitions that sites are made from.
enum class Reference { None, Item, Recipe, Entity, Model, Texture };

/// Names a definition in one table, and so cannot be looked up in another.
template <Reference table>
struct IdIn : Name<IdIn<table>> {
    using Name<IdIn>::Name;
    IdIn(const char* builtIn) : Name<IdIn>(builtIn) {}

    friend bool operator==(const IdIn&, const IdIn&) = default;
};

using ItemId = IdIn<Reference::Item>;
using RecipeId = IdIn<Reference::Recipe>;
using PrototypeId = IdIn<Reference::Entity>;
using ModelId = IdIn<Reference::Model>;
using TextureId = IdIn<Reference::Texture>;

} // namespace trunnion
