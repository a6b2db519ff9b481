#pragma once

#include "ui/render/figure.h"
#include "ui/render/shape.h"

namespace trunnion::render {

/// One copy of a Level, as the shaders read it.
struct Instance {
    glm::vec3 position{0};
    glm::quat rotation{1, 0, 0, 0};
    Colour colour;
    Colour trim; ///< The edges' colour; its alpha is how metallic the part is.
    Colour wash; ///< Already in the colour, but still to be mixed into unpainted pieces.
};

/// A Figure, made ready to be drawn many times.
struct Item {
    Shape* shape = nullptr; ///< Null draws nothing.
    glm::vec3 centre{0};
    float radius = 0;
    Instance instance;
    bool outlined = false;
};

Item itemOf(const Figure& figure, Shape& shape);

struct CardVertex {
    glm::vec3 point;
    Colour facing; ///< The normal; its alpha is how metallic the part is.
    Colour colour;
};

/// What to draw in one pass.
struct DrawList {
    std::unordered_map<const Level*, std::vector<Instance>> instances;
    std::vector<CardVertex> cards; ///< Four corners each.
};

struct DrawLists {
    DrawList solid;
    DrawList glass;
};

/// How much detail to draw.
struct Allowance {
    float tolerance = 1;    ///< The error that goes unnoticed, in pixels.
    std::size_t budget = 0; ///< In primitives. The tolerance grows until the meshes fit it.
};

/// Leaves out what the shot cannot see, and gives the rest their levels of detail. Reuses the memory of `lists`.
void listItems(std::span<const Item> items, const Shot& shot, Allowance allowance, DrawLists& lists);

} // namespace trunnion::render
