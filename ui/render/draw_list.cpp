#include "ui/render/draw_list.h"

#include "core/catalog/item_facts.h"

#include <glm/gtc/type_ptr.hpp>

#include <set>

namespace trunnion::render {
namespace {

constexpr std::uint8_t seeThroughAlpha = 64;
constexpr std::uint8_t glazingAlpha = 128;

Colour edgeShadeOf(Colour colour, const Shape& shape) {
    const bool black = std::max({colour.red, colour.green, colour.blue}) < 64;
    // Black bricks have nothing but their edges to tell them apart.
    const std::uint8_t paler = shape.isMoulded ? 90 : 56;
    return mixed(colour, black ? Colour{255, 255, 255, paler} : Colour{0, 0, 0, 160});
}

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

/// Of opaque copies that lie exactly on each other, as a script's do before it moves them, only the last shows.
/// They are looked for only when the picture would be painted over very many times.
void dropCoincident(std::vector<Sighting>& sightings, const Shot& shot) {
    constexpr double manyCoats = 200;
    double covered = 0;
    for (const auto& [item, pixel, level] : sightings)
        covered += std::min(1.0, std::pow(item->radius / pixel, 2) / (shot.size().x * shot.size().y));
    if (covered < manyCoats)
        return;
    const auto keyOf = [](const Item& item) {
        std::array<float, 12> place{};
        std::ranges::copy_n(&item.instance.position.x, 3, place.begin());
        std::ranges::copy_n(glm::value_ptr(item.instance.axes), 9, place.begin() + 3);
        return std::tuple(place, item.shape, item.outlined);
    };
    std::set<std::invoke_result_t<decltype(keyOf), Item>> seen;
    const auto isHidden = [&](const Sighting& sighting) {
        const Item& item = *sighting.item;
        return item.instance.colour.alpha == 255 && !item.appearance && !seen.insert(keyOf(item)).second;
    };
    sightings.erase(sightings.begin(), std::remove_if(sightings.rbegin(), sightings.rend(), isHidden).base());
}

/// The error that goes unnoticed in the item's shape, before it is stretched.
float errorOf(const Sighting& sighting, float tolerance) {
    // Items have no holes to lose, so a coarser one would only look wrong.
    constexpr float coarsestForItems = 1.5F;
    const Item& item = *sighting.item;
    return sighting.pixel * (item.shape->isItem ? std::min(tolerance, coarsestForItems) : tolerance) / item.stretch;
}

/// The diagonal section of the item's box that looks widest, shaded as the face of the box that shows most.
void addCard(std::vector<CardVertex>& cards, const Item& item, Colour colour, const glm::vec3& toEye, float pixel) {
    const glm::vec3 length = item.instance.axes * item.shape->halfAxes[0];
    const glm::vec3 width = item.instance.axes * item.shape->halfAxes[1];
    const glm::vec3 depth = item.instance.axes * item.shape->halfAxes[2];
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
    for (int axis = 0; axis < 3; ++axis)
        instance.axes[axis] = glm::normalize(instance.axes[axis]) * static_cast<float>(scale[axis]);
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

void clear(DrawLists& lists) {
    for (DrawList* list : {&lists.solid, &lists.glass}) {
        list->instances.clear();
        list->litAtCorners.clear();
        list->outlines.clear();
        list->coatings.clear();
        list->cards.clear();
    }
    lists.panes.clear();
}

std::size_t costOf(const Sighting& sighting) {
    return sighting.level == nullptr ? 2 : sighting.level->cost();
}

} // namespace

Colour mixed(Colour colour, Colour wash) {
    const auto channel = [&](int from, int to) {
        return static_cast<std::uint8_t>(from + (to - from) * wash.alpha / 255);
    };
    return {channel(colour.red, wash.red), channel(colour.green, wash.green), channel(colour.blue, wash.blue),
            colour.alpha};
}

Item itemOf(const Figure& figure, Shape& shape) {
    const std::optional<ItemKind> kind = figure.definition->item;
    Colour trim = figure.outline.value_or(mixed(edgeShadeOf(figure.colour, shape), figure.wash));
    const double shine = figure.shine.value_or(!kind && !shape.isMoulded && isBareMetal(figure.colour) ? 1 : 0);
    trim.alpha = static_cast<std::uint8_t>(shine * (255 - figure.wash.alpha));
    // Pure white would be too bright to show any shading, and most items are white.
    const Colour base = kind ? mixed(figure.colour, {0, 0, 0, 34}) : figure.colour;
    const Box bounds = figure.bounds();
    const glm::mat3 axes = glm::mat3_cast(figure.pose.rotation) * figure.definition->reshaping();
    return {&shape,
            figure.pose.point(bounds.centre()),
            static_cast<float>(glm::length(bounds.size()) / 2),
            std::max({glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])}),
            {.position = figure.pose.position,
             .glow = figure.ghost || (kind && factsOf(*kind).helper) ? 1.F : 0.F,
             .axes = axes,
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
            .instance = {.position = prop.pose.position, .axes = glm::mat3_cast(prop.pose.rotation), .wash = prop.wash},
            .appearance = prop.appearance};
}

void listProps(std::span<const Item> props, const Shot& shot, DrawLists& lists) {
    for (const Sighting& sighting : sightingsOf(props, shot))
        addAppearance(lists, *sighting.item, sighting.item->instance);
}

Listing::Listing(std::span<const Item> items, const Shot& shot, Allowance allowance)
    : camera_(shot.camera), eye_(camera_.eye()), ahead_(camera_.forward()), seeThrough_(shot.seeThrough),
      cornerLitRadius_(allowance.cornerLitRadius), sightings_(sightingsOf(items, shot)) {
    dropCoincident(sightings_, shot);
    // Any of the items may be a card, but the nearest must still get their meshes.
    double cards = 0;
    for (const Sighting& sighting : sightings_)
        cards += sighting.item->shape->isMoulded ? allowance.mouldedShare : 1;
    allowance.budget -= std::min(static_cast<std::size_t>(2 * cards), allowance.budget * 2 / 3);
    constexpr float coarsest = 6;
    while (allowance.tolerance < coarsest && !fits(allowance))
        allowance.tolerance *= 1.4F;
    tolerance_ = allowance.tolerance;

    constexpr float fastenerRadius = 12;
    std::erase_if(sightings_, [&](const Sighting& sighting) {
        return sighting.item->radius < std::min({2 * sighting.pixel * tolerance_, fastenerRadius, 3 * sighting.pixel});
    });
    for (Sighting& sighting : sightings_) {
        if (!sighting.item->appearance)
            sighting.level = sighting.item->shape->levelWithin(errorOf(sighting, tolerance_));
        cost_ += costOf(sighting);
    }
}

bool Listing::isOpaque(const Item& item) const {
    return !seeThrough_ && item.instance.colour.alpha == 255 && !item.appearance && item.shape->glazing() == nullptr;
}

bool Listing::isMiniature(const Sighting& sighting) const {
    // Any nearer, the facets of round parts and the want of contours would show.
    constexpr float smallestPixel = 0.35F;
    const Item& item = *sighting.item;
    return item.shape->isMoulded && sighting.pixel > smallestPixel && isOpaque(item) && item.instance.trim.alpha == 0 &&
           (camera_.orthographic || glm::dot(item.centre - eye_, ahead_) > 2 * item.radius + 0.03 * camera_.distance);
}

float Listing::shareOf(const Sighting& sighting, const Allowance& allowance) const {
    if (allowance.miniatureShare && isMiniature(sighting))
        return *allowance.miniatureShare;
    // An item's triangles cover many more pixels than a part's.
    const Shape& shape = *sighting.item->shape;
    return shape.isItem ? 2 : shape.isMoulded ? allowance.mouldedShare : 1;
}

bool Listing::fits(const Allowance& allowance) const {
    double cost = 0;
    return std::ranges::all_of(sightings_, [&](const Sighting& sighting) {
        if (const Level* level = sighting.item->shape->levelWithin(errorOf(sighting, allowance.tolerance)))
            cost += static_cast<double>(level->cost()) * shareOf(sighting, allowance);
        return cost <= static_cast<double>(allowance.budget);
    });
}

std::vector<Sighting> Listing::takeMiniatures() {
    constexpr std::size_t worthTaking = 120'000;
    const auto isTaken = [&](const Sighting& sighting) { return sighting.level != nullptr && isMiniature(sighting); };
    std::vector<Sighting> taken;
    std::ranges::copy_if(sightings_, std::back_inserter(taken), isTaken);
    const std::size_t cost = std::transform_reduce(taken.begin(), taken.end(), std::size_t{0}, std::plus(), costOf);
    if (cost < worthTaking)
        return {};
    std::erase_if(sightings_, isTaken);
    cost_ -= cost;
    return taken;
}

void Listing::listSome(DrawLists& lists, std::size_t most) {
    clear(lists);
    for (const std::size_t end = costListed_ + most; listed_ < sightings_.size() && costListed_ < end; ++listed_) {
        costListed_ += costOf(sightings_[listed_]);
        if (isOpaque(*sightings_[listed_].item))
            add(lists, sightings_[listed_]);
    }
}

void Listing::listRest(DrawLists& lists) const {
    clear(lists);
    for (std::size_t i = 0; i < sightings_.size(); ++i)
        if (i >= listed_ || !isOpaque(*sightings_[i].item))
            add(lists, sightings_[i]);
}

void Listing::add(DrawLists& lists, const Sighting& sighting) const {
    const auto& [item, pixel, level] = sighting;
    Instance instance = item->instance;
    if (seeThrough_ && !item->outlined)
        instance.colour.alpha = std::min(instance.colour.alpha, seeThroughAlpha);
    DrawList& list = instance.colour.alpha == 255 ? lists.solid : lists.glass;
    if (item->appearance)
        addAppearance(lists, *item, instance);
    else if (item->shape->isItem && instance.colour.alpha < 255 && !item->ghost)
        addPane(lists, *item, instance, errorOf(sighting, tolerance_));
    else if (level == nullptr)
        addCard(list.cards, *item, instance.colour, camera_.orthographic ? -ahead_ : eye_ - item->centre, pixel);
    else if (item->shape->isItem && item->radius < cornerLitRadius_ * pixel)
        list.litAtCorners[level].push_back(instance);
    else
        list.instances[level].push_back(instance);
    if (const Level* glazing = item->shape->glazing(); glazing != nullptr && level != nullptr) {
        instance.colour.alpha = std::min(instance.colour.alpha, glazingAlpha);
        lists.glass.instances[glazing].push_back(instance);
    }
}

} // namespace trunnion::render
