#include "ui/site/site_scenery.h"

namespace trunnion::site {
namespace {

constexpr int blockSide = 16;
constexpr int farthestBlock = 12;
constexpr int mostInFull = 180;
constexpr int mostSpecks = 2000;
// Radii on the screen, in pixels.
constexpr double smallestSeen = 2;
constexpr double smallestInFull = 12;
constexpr Colour fireWash{255, 110, 20, 170};

Millimetres radiusOf(const Body& body) {
    Millimetres radius = 0;
    for (const Piece& piece : body.model->pieces)
        radius = std::max(radius, glm::length((glm::abs(piece.at) + piece.size / 2.0) * body.scale));
    return radius;
}

/// What a camera can see, worked out once for the many things that are asked about.
class Sight {
public:
    explicit Sight(const Shot& shot)
        : shot_(shot), eye_(shot.camera.eye()), forward_(shot.camera.forward()), right_(shot.camera.right()),
          up_(shot.camera.up()), pixel_(shot.camera.pixelSizeAt(shot.camera.target)) {}

    /// A ball's radius in pixels; 0 when it is out of the picture.
    [[nodiscard]] double sizeOf(const Vec3& centre, Millimetres radius) const {
        const Vec3 to = centre - eye_;
        const double depth = std::max(glm::dot(to, forward_) + radius, 1e-3);
        const Millimetres pixel = shot_.camera.orthographic ? pixel_ : pixel_ * depth / shot_.camera.distance;
        const Pixel aside = (glm::abs(Vec2(glm::dot(to, right_), glm::dot(to, up_))) - radius) / pixel;
        const bool behind = !shot_.camera.orthographic && depth <= 1e-3;
        return behind || glm::any(glm::greaterThan(aside, shot_.size() / 2.0)) ? 0 : radius / pixel;
    }

private:
    const Shot& shot_;
    Vec3 eye_;
    Vec3 forward_;
    Vec3 right_;
    Vec3 up_;
    Millimetres pixel_;
};

} // namespace

SiteScenery::SiteScenery(LiveSite& live, Scenery& scenery)
    : live_(live), scenery_(scenery), following_(live.changed.connect([this] {
          // Plants keep their places until a stroke has ended.
          if (live_.world().shownTerrain() == live_.world().terrain())
              wild_.clear();
          scenery_.changed();
      })) {
    scenery.add([this](const Shot& shot, std::vector<Prop>& props) { addProps(shot, props); });
}

void SiteScenery::show(const Life* life) {
    // What was listed during a walk lacks the plants that it had burnt.
    if (life == nullptr)
        wild_.clear();
    life_ = life;
    scenery_.changed();
}

void SiteScenery::setRoofsShown(bool shown) {
    roofsShown_ = shown;
    scenery_.changed();
}

void SiteScenery::addProps(const Shot& shot, std::vector<Prop>& props) {
    const Site* site = life_ != nullptr ? &life_->site() : live_.site();
    if (site == nullptr)
        return;
    if (std::exchange(definitions_, site->sharedDefinitions()) != site->sharedDefinitions()) {
        looks_.clear();
        wild_.clear();
    }
    addEntities(*site, shot, props);
    addWildlife(*site, shot, props);
}

void SiteScenery::addEntities(const Site& site, const Shot& shot, std::vector<Prop>& props) {
    const Sight sight(shot);
    for (const auto& [id, entity] : site.entities()) {
        if (sight.sizeOf(site.terrain().centreOf(tileOf(entity->cell)), 6 * site.map().tileSize) < 3 * smallestSeen)
            continue;
        const Body body = bodyOf(site, *entity);
        const Recipe* recipe = site.recipeOf(*entity);
        const bool lifted =
            !roofsShown_ && life_ == nullptr && recipe != nullptr && recipe->slots.front() == Slot::Ceiling;
        if (body.model == nullptr || lifted || sight.sizeOf(body.pose.position, radiusOf(body)) < smallestSeen)
            continue;
        Prop prop{looks_.of(body, ModelLooks::Detail::Full, life_ != nullptr ? life_->swingOf(id) : Degrees(0)),
                  body.pose, radiusOf(body)};
        prop.moving = life_ != nullptr && entity->actor;
        if (life_ != nullptr && life_->fires().contains(id))
            prop.wash = fireWash;
        props.push_back(std::move(prop));
    }
}

const std::vector<SiteScenery::Wild>& SiteScenery::wildIn(const Site& site, Cell block) {
    const auto [entry, isNew] = wild_.try_emplace(block);
    std::vector<Wild>& all = entry->second;
    if (!isNew)
        return all;
    forEachIn(tileOf(block) * blockSide, tileOf(block) * blockSide + (blockSide - 1), [&](const TileAt& at) {
        for (const Wildlife wildlife : {Wildlife::Flora, Wildlife::Fauna})
            if (const std::optional<Entity> entity = wildEntityAt(site, {at.x, at.y}, wildlife))
                if (const Body body = bodyOf(site, *entity); body.model != nullptr)
                    all.push_back({body, entity->cell, wildlife, radiusOf(body)});
    });
    return all;
}

void SiteScenery::addWildlife(const Site& site, const Shot& shot, std::vector<Prop>& props) {
    const Sight sight(shot);
    const TileAt middle = site.map().tileAt(shot.camera.target) / blockSide;
    std::vector<std::pair<double, const Wild*>> seen;
    forEachIn(glm::max(middle - farthestBlock, 0), glm::min(middle + farthestBlock, (site.map().size - 1) / blockSide),
              [&](const TileAt& block) {
                  const Vec3 centre = site.terrain().centreOf(block * blockSide + blockSide / 2);
                  if (sight.sizeOf(centre, blockSide * site.map().tileSize) < blockSide * smallestSeen / 2)
                      return;
                  for (const Wild& wild : wildIn(site, {block.x, block.y}))
                      // During a walk the animals have woken, and are entities.
                      if (const double size = sight.sizeOf(wild.body.pose.position, wild.radius);
                          size >= smallestSeen &&
                          (life_ == nullptr || (wild.wildlife == Wildlife::Flora && !site.isUprooted(wild.cell))))
                          seen.emplace_back(size, &wild);
              });
    std::ranges::sort(seen, std::greater());
    for (int i = 0; i < std::min(static_cast<int>(seen.size()), mostInFull + mostSpecks); ++i) {
        const auto& [size, wild] = seen[slot(i)];
        const auto detail =
            i < mostInFull && size >= smallestInFull ? ModelLooks::Detail::Full : ModelLooks::Detail::Speck;
        props.push_back({looks_.of(wild->body, detail), wild->body.pose, wild->radius});
    }
}

} // namespace trunnion::site
