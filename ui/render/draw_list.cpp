#include "ui/render/draw_list.h"

#include "core/catalog/item_facts.h"

namespace trunnion::render {
namespace {

constexpr std::uint8_t seeThroughAlpha = 64;

Colour mixed(Colour colour, Colour wash) {
    const auto channel = [&](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * wash.alpha / 255);
    };
    return {channel(colour.red, wash.red), channel(colour.green, wash.green), channel(colour.blue, wash.blue),
            colour.alpha};
}

Colour edgeShadeOf(Colour colour) {
    const bool black = std::max({colour.red, colour.green, colour.blue}) < 64;
    return mixed(colour, black ? Colour{255, 255, 255, 56} : Colour{0, 0, 0, 160});
}

struct Sighting {
    const Item* item;
    float pixel; ///< The size of one where the item is.
};

std::vector<Sighting> sightingsOf(std::span<const Item> items, const Shot& shot) {
    const Camera& camera = shot.camera;
    const glm::mat3 axes(camera.right(), camera.up(), camera.forward());
    const glm::vec3 eye = camera.eye();
    const auto distance = static_cast<float>(camera.distance);
    const auto pixelPerDepth = static_cast<float>(camera.pixelSizeAt(camera.target) / camera.distance);
    const glm::vec2 slope = glm::vec2(shot.size() / 2.0) * pixelPerDepth;
    const glm::vec2 reach = glm::sqrt(1.F + slope * slope);

    std::vector<Sighting> sightings;
    sightings.reserve(items.size());
    for (const Item& item : items) {
        if (!item.shape && !item.appearance)
            continue;
        const glm::vec3 local = (item.centre - eye) * axes;
        const float depth = camera.orthographic ? distance : local.z;
        if (std::abs(local.x) > depth * slope.x + item.radius * reach.x ||
            std::abs(local.y) > depth * slope.y + item.radius * reach.y)
            continue;
        const float nearSide = camera.orthographic ? depth : std::max(depth - item.radius / 2, 1.F);
        sightings.push_back({&item, nearSide * pixelPerDepth});
    }
    return sightings;
}

/// The error that goes unnoticed in the item's shape, before it is stretched.
float errorOf(const Sighting& sighting, float tolerance) {
    if (!sighting.item->shape->isItem)
        return sighting.pixel * tolerance;
    // Items have no holes to lose, so a coarser one would only look wrong.
    constexpr float coarsestForItems = 1.5F;
    const glm::vec3& stretch = sighting.item->instance.stretch;
    return sighting.pixel * std::min(tolerance, coarsestForItems) / std::max({stretch.x, stretch.y, stretch.z});
}

bool fits(std::span<const Sighting> sightings, Allowance allowance) {
    std::size_t cost = 0;
    return std::ranges::all_of(sightings, [&](const Sighting& sighting) {
        Shape& shape = *sighting.item->shape;
        // An item's triangles cover many more pixels than a part's.
        if (const Level* level = shape.levelWithin(errorOf(sighting, allowance.tolerance)))
            cost += level->cost() * (shape.isItem ? 2 : 1);
        return cost <= allowance.budget;
    });
}

/// The diagonal section of the item's box that looks widest, shaded as the face of the box that shows most.
void addCard(std::vector<CardVertex>& cards, const Item& item, Colour colour, const glm::vec3& toEye, float pixel) {
    const glm::mat3 turn = glm::mat3_cast(item.instance.rotation);
    const glm::vec3 length = turn * (item.shape->halfAxes[0] * item.instance.stretch);
    const glm::vec3 width = turn * (item.shape->halfAxes[1] * item.instance.stretch);
    const glm::vec3 depth = turn * (item.shape->halfAxes[2] * item.instance.stretch);
    const glm::vec3 sideways = glm::cross(toEye, length);
    const float widthShows = glm::dot(width, sideways);
    const float depthShows = glm::dot(depth, sideways);
    const glm::vec3 across = std::copysign(1.F, widthShows) * width + std::copysign(1.F, depthShows) * depth;

    const glm::vec3 face = std::abs(widthShows) > std::abs(depthShows) ? depth : width;
    const glm::u8vec3 normal(face * (std::copysign(127.F, glm::dot(face, toEye)) / glm::length(face)) + 127.5F);
    const Colour facing{normal.x, normal.y, normal.z, item.instance.trim.alpha};
    // Narrower than a pixel, one triangle of the same area looks the same and costs half.
    const float taper = 2 * glm::length(across) < 1.2F * pixel ? 1 : 0;
    cards.push_back({item.centre - length - across * (1 + taper), facing, colour});
    cards.push_back({item.centre + length - across * (1 - taper), facing, colour});
    cards.push_back({item.centre + length + across * (1 - taper), facing, colour});
    cards.push_back({item.centre - length + across * (1 + taper), facing, colour});
}

std::uint8_t byteOf(float share) {
    return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.F, 1.F)));
}

SurfaceInstance copyOf(const Finish& finish, const Vec3& scale, Instance instance) {
    const ChromaKey key = finish.key.value_or(ChromaKey());
    const int opacity = instance.colour.alpha * (finish.blended ? finish.colour.alpha : 255) / 255;
    instance.stretch = scale;
    instance.glow = finish.lit ? 0 : 1;
    instance.colour = finish.colour;
    instance.colour.alpha = static_cast<std::uint8_t>(opacity);
    instance.trim = key.colour;
    instance.trim.alpha = byteOf(finish.metal);
    return {instance,
            {byteOf(key.tolerance), byteOf(key.border), byteOf(finish.key ? 1 : 0), byteOf(finish.blended ? 1 : 0)}};
}

void addAppearance(DrawLists& lists, const Item& item, const Instance& instance) {
    for (const Surface& surface : item.appearance->surfaces) {
        const SurfaceInstance copy = copyOf(surface.finish, item.appearance->scale, instance);
        if (surface.finish.blended || surface.finish.key || instance.colour.alpha < 255)
            lists.panes.push_back({item, Coating{item.appearance, &surface, {copy}}});
        else
            lists.solid.coatings.try_emplace(Coating::keyOf(surface), Coating{item.appearance, &surface})
                .first->second.instances.push_back(copy);
    }
    if (item.outlined)
        lists.glass.outlines[&item.shape->meshWithin(0)].push_back(instance);
}

void addPane(DrawLists& lists, Item item, const Instance& instance, float error) {
    const Level* level = &item.shape->meshWithin(error);
    if (instance.colour.alpha > 0 || item.outlined)
        lists.glass.outlines[level].push_back(instance);
    item.instance = instance;
    lists.panes.push_back({std::move(item), level});
}

/// The opaque parts go in either portion; all that blends must wait for the last.
void keepPortion(std::vector<Sighting>& sightings, const Shot& shot, Portion portion) {
    if (portion == Portion::Whole)
        return;
    const Item* divide = sightings.empty() ? nullptr : sightings[sightings.size() * 2 / 3].item;
    std::erase_if(sightings, [&](const Sighting& sighting) {
        const Item& item = *sighting.item;
        const bool early = &item < divide && !shot.seeThrough && item.instance.colour.alpha == 255 && !item.appearance;
        return early != (portion == Portion::First);
    });
}

} // namespace

Item itemOf(const Figure& figure, Shape& shape) {
    const std::optional<ItemKind> kind = figure.definition->item;
    Colour trim = figure.outline.value_or(mixed(edgeShadeOf(figure.colour), figure.wash));
    const double shine = figure.shine.value_or(!kind && isBareMetal(figure.colour) ? 1 : 0);
    trim.alpha = static_cast<std::uint8_t>(shine * (255 - figure.wash.alpha));
    // Pure white would be too bright to show any shading, and most items are white.
    const Colour base = kind ? mixed(figure.colour, {0, 0, 0, 34}) : figure.colour;
    const Box bounds = figure.bounds();
    return {&shape,
            figure.pose.point(bounds.centre()),
            static_cast<float>(glm::length(bounds.size()) / 2),
            {.position = figure.pose.position,
             .rotation = glm::quat(figure.pose.rotation),
             .stretch = figure.definition->stretch,
             .glow = figure.ghost || (kind && factsOf(*kind).helper) ? 1.F : 0.F,
             .colour = mixed(base, figure.wash),
             .trim = trim,
             .wash = figure.wash},
            figure.outline.has_value(),
            figure.ghost,
            figure.appearance};
}

Item itemOf(const Prop& prop) {
    return {.centre = prop.pose.position,
            .radius = static_cast<float>(prop.radius),
            .instance = {.position = prop.pose.position, .rotation = glm::quat(prop.pose.rotation), .wash = prop.wash},
            .appearance = prop.appearance};
}

void listProps(std::span<const Item> props, const Shot& shot, DrawLists& lists) {
    for (const Sighting& sighting : sightingsOf(props, shot))
        addAppearance(lists, *sighting.item, sighting.item->instance);
}

void listItems(std::span<const Item> items, const Shot& shot, Allowance allowance, DrawLists& lists, Portion portion) {
    for (DrawList* list : {&lists.solid, &lists.glass}) {
        list->instances.clear();
        list->outlines.clear();
        list->coatings.clear();
        list->cards.clear();
    }
    lists.panes.clear();
    std::vector<Sighting> sightings = sightingsOf(items, shot);
    // Any of the items may be a card, but the nearest must still get their meshes.
    allowance.budget -= std::min(2 * sightings.size(), allowance.budget * 2 / 3);
    constexpr float coarsest = 6;
    while (allowance.tolerance < coarsest && !fits(sightings, allowance))
        allowance.tolerance *= 1.4F;
    keepPortion(sightings, shot, portion);

    const glm::vec3 eye = shot.camera.eye();
    const glm::vec3 back = -shot.camera.forward();
    constexpr float fastenerRadius = 12;
    for (const Sighting& sighting : sightings) {
        const auto& [item, pixel] = sighting;
        const float error = errorOf(sighting, allowance.tolerance);
        if (item->radius < std::min(2 * pixel * allowance.tolerance, fastenerRadius) && item->radius < 3 * pixel)
            continue;
        Instance instance = item->instance;
        if (shot.seeThrough && !item->outlined)
            instance.colour.alpha = std::min(instance.colour.alpha, seeThroughAlpha);
        DrawList& list = instance.colour.alpha == 255 ? lists.solid : lists.glass;
        if (item->appearance)
            addAppearance(lists, *item, instance);
        else if (item->shape->isItem && instance.colour.alpha < 255 && !item->ghost)
            addPane(lists, *item, instance, error);
        else if (const Level* level = item->shape->levelWithin(error))
            list.instances[level].push_back(instance);
        else
            addCard(list.cards, *item, instance.colour, shot.camera.orthographic ? back : eye - item->centre, pixel);
    }
}

} // namespace trunnion::render
