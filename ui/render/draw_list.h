#pragma once

#include "ui/render/scenery.h"
#include "ui/render/shape.h"

namespace trunnion::render {

/// One copy of a Level, as the shaders read it.
struct Instance {
    glm::vec3 position{0};
    float glow = 0;    ///< 1 where the scene's lamps make no difference.
    glm::mat3 axes{1}; ///< Turned, and stretched, skewed or mirrored.
    Colour colour;
    Colour trim; ///< The edges' colour; its alpha is how metallic the part is.
    Colour wash; ///< Already in the colour, but still to be mixed into unpainted pieces.

    friend bool operator==(const Instance&, const Instance&) = default;
};

/// A Figure, made ready to be drawn many times.
struct Item {
    Shape* shape = nullptr; ///< Null for a prop; with no appearance either, it draws nothing.
    glm::vec3 centre{0};
    float radius = 0;
    float stretch = 1; ///< The most that its axes enlarge its shape.
    Instance instance;
    bool outlined = false;
    bool ghost = false;
    std::shared_ptr<const Appearance> appearance;

    friend bool operator==(const Item&, const Item&) = default;
};

/// `shape` is that of the definition's prototype, if it has one.
Item itemOf(const Figure& figure, Shape& shape);
Item itemOf(const Prop& prop);

struct CardVertex {
    glm::vec3 point;
    Colour facing; ///< The normal; its alpha is how metallic the part is.
    Colour colour;
};

/// One copy of a Surface, as the shaders read it. The trim is the colour of its screen.
struct SurfaceInstance {
    Instance instance;
    Colour keying; ///< The screen's tolerance and border, whether there is one, and whether alpha blends.
};

/// Copies of one mesh with one image.
struct Coating {
    using Key = std::pair<const SurfaceMesh*, qint64>;

    std::shared_ptr<const Appearance> owner;
    const Surface* surface = nullptr;
    std::vector<SurfaceInstance> instances;

    [[nodiscard]] static Key keyOf(const Surface& surface) {
        return {surface.mesh.get(), surface.finish.image.cacheKey()};
    }
};

/// Something translucent of a scene item, to be drawn after all that is behind it.
struct Pane {
    Item item;
    std::variant<const Level*, Coating> content;
};

using Instances = std::unordered_map<const Level*, std::vector<Instance>>;

/// What to draw in one pass.
struct DrawList {
    Instances instances;
    Instances litAtCorners;
    Instances outlines; ///< Only their edges.
    std::map<Coating::Key, Coating> coatings;
    std::vector<CardVertex> cards; ///< Four corners each.
};

struct DrawLists {
    DrawList solid;
    DrawList glass;
    std::vector<Pane> panes;
};

/// How much detail to draw.
struct Allowance {
    float tolerance = 1;                 ///< The error that goes unnoticed, in pixels.
    std::size_t budget = 0;              ///< In primitives. The tolerance grows until the meshes fit it.
    float mouldedShare = 1;              ///< How much of a primitive each of a moulded part's counts as.
    std::optional<float> miniatureShare; ///< Likewise of a miniature. When unset, there are none.
    float cornerLitRadius = 0;           ///< Scene items smaller than this, in pixels, are lit only at their corners.
};

/// An item that a shot can see.
struct Sighting {
    const Item* item;
    float pixel; ///< The size of one where the item is.
    const Level* level = nullptr;
};

/// `wash` laid over `colour`, as strongly as its alpha.
Colour mixed(Colour colour, Colour wash);

/// The items that a shot can see, with their levels of detail. The items must stay as they are while it is used.
class Listing {
public:
    Listing(std::span<const Item> items, const Shot& shot, Allowance allowance);

    /// In primitives.
    [[nodiscard]] std::size_t cost() const { return cost_; }
    /// Takes out the parts that Miniatures should draw, if there are enough. Only before any are listed.
    std::vector<Sighting> takeMiniatures();
    /// Lists the opaque parts that have not been listed yet, until they cost about `most`.
    void listSome(DrawLists& lists, std::size_t most);
    /// Lists all that is left. Both reuse the memory of `lists`.
    void listRest(DrawLists& lists) const;
    /// Of what has not been listed yet.
    [[nodiscard]] std::size_t costLeft() const { return cost_ - costListed_; }

private:
    [[nodiscard]] bool isOpaque(const Item& item) const;
    [[nodiscard]] bool isMiniature(const Sighting& sighting) const;
    [[nodiscard]] float shareOf(const Sighting& sighting, const Allowance& allowance) const;
    [[nodiscard]] bool fits(const Allowance& allowance) const;
    void add(DrawLists& lists, const Sighting& sighting) const;

    Camera camera_;
    glm::vec3 eye_;
    glm::vec3 ahead_;
    bool seeThrough_;
    float cornerLitRadius_;
    float tolerance_;
    std::vector<Sighting> sightings_;
    std::size_t cost_ = 0;
    std::size_t costListed_ = 0;
    std::size_t listed_ = 0; ///< The opaque ones before this have been.
};

/// Adds the props that the shot can see.
void listProps(std::span<const Item> props, const Shot& shot, DrawLists& lists);

} // namespace trunnion::render
