#include "core/site/site_tools.h"

#include "core/catalog/catalog.h"
#include "core/site/shapes.h"
#include "core/site/site_draft.h"
#include "core/site/site_edits.h"

namespace trunnion::site {
namespace {

constexpr int longestDrag = 24;
constexpr std::size_t mostLeaksShown = 24;

/// In tile coordinates, on a surface `height` above the ground.
std::optional<Vec2> pointedAt(const Site* site, const Pointer& pointer, Millimetres height = 0) {
    Ray ray = pointer.ray();
    ray.origin.z -= height;
    const std::optional<Vec3> point = site != nullptr ? site->terrain().hit(ray) : std::nullopt;
    return point ? std::optional(site->map().toTiles(*point)) : std::nullopt;
}

Polyline squareAbout(const Site& site, Cell middle, int radius, Tone tone) {
    Polyline outline{.tone = tone};
    const double height = site.terrain().altitude(tileOf(middle));
    for (const Vec2& corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1)})
        outline.points.emplace_back(site.map().toWorld(middle.centre() + corner * (radius + 0.5)), height);
    return outline;
}

void addGhost(Overlay& overlay, const Catalog& catalog, const Site& site, const Entity& entity) {
    const PartDefinition& cube = **catalog.find(PartType("item.cube"));
    Body body = bodyOf(site, entity);
    if (body.model == nullptr)
        body.model = site.definitions().model("chest");
    for (const Piece& piece : piecesOf(*body.model))
        overlay.ghosts.push_back(
            {&catalog.fitted(cube, {.size = piece.size * body.scale * 1.02}), body.pose * Pose{piece.at * body.scale}});
}

/// Rings each gap of the buildings that hold or border a tile.
void addLeaks(Overlay& overlay, LiveSite& live, Cell cell) {
    const Site& site = *live.site();
    for (const Building& building : live.buildings()) {
        if (std::ranges::none_of(compass, [&](Cell step) { return building.tiles.contains(cell + step); }) &&
            !building.tiles.contains(cell))
            continue;
        for (const Berth& leak : std::span(building.leaks).first(std::min(building.leaks.size(), mostLeaksShown))) {
            const Vec3 across = leak.level != Level::Body ? zAxis : leak.anchor.doubledX % 2 != 0 ? xAxis : yAxis;
            overlay.rings.push_back(
                {{placeOf(site.terrain(), leak), across}, 0.3 * site.map().tileSize, Tone::Warning});
        }
        const Berth at =
            building.airtight() ? berthOf(*building.tiles.rbegin(), Slot::Ceiling) : building.leaks.front();
        const Text words = building.airtight()
                               ? Text::tr("%1: airtight")
                               : Text::tr("%1: %n leak(s)", nullptr, static_cast<int>(building.leaks.size()));
        overlay.labels.push_back({placeOf(site.terrain(), at),
                                  words.arg(namesOf(building.category)[slot(building.category)].label),
                                  building.airtight() ? Tone::Valid : Tone::Warning});
    }
}

class EntityTool final : public Tool {
public:
    EntityTool(Editor& editor, LiveSite& live, Entity entity)
        : editor_(editor), live_(live), entity_(std::move(entity)) {}

    void move(const Pointer& pointer) override {
        const Site* site = live_.site();
        const Recipe* recipe = site != nullptr ? site->recipeOf(entity_) : nullptr;
        const bool overhead = recipe != nullptr && recipe->slots.front() == Slot::Ceiling;
        const auto at = pointedAt(site, pointer, overhead ? storeyHeight * metreOn(site->map()) : 0);
        planned_.clear();
        if (!at)
            return;
        if (first_ && recipe != nullptr)
            planRow(*first_, berthOf({}, recipe->slotsAt(first_->angle).front()).anchor, cellAt(*at));
        else
            planned_ = {snapped(*site, entity_, *at)};
    }
    void press(const Pointer& pointer) override {
        move(pointer);
        if (!planned_.empty())
            first_ = planned_.front();
    }
    void release(const Pointer& pointer) override {
        if (std::exchange(first_, {}) && live_.site() != nullptr && !planned_.empty())
            editor_.perform(placeEntities(editor_.bench(), *live_.site(), live_.rules(), planned_));
        move(pointer);
    }
    bool cancel() override { return std::exchange(first_, {}).has_value(); }

    [[nodiscard]] Overlay overlay() const override {
        Overlay overlay;
        const Site* site = live_.site();
        if (site == nullptr || planned_.empty())
            return overlay;
        Result<> verdict = refuse({});
        for (const Entity& entity : planned_) {
            addGhost(overlay, editor_.document().catalog(), *site, entity);
            if (!verdict)
                verdict = mayPlace(*site, live_.rules(), entity);
        }
        if (!verdict) {
            overlay.ghostTone = Tone::Invalid;
            overlay.labels.push_back({bodyOf(*site, planned_.back()).pose.position, verdict.error(), Tone::Invalid});
        }
        addLeaks(overlay, live_, planned_.back().cell);
        return overlay;
    }
    [[nodiscard]] std::vector<ToolSwitch> switches() override {
        return {{'R', Text::tr("Turn"), false, [this] { turn(); }}};
    }
    [[nodiscard]] Text hint() const override {
        return (entity_.construction ? Text::tr("Click to place %1, or drag to lay several. Esc stops.")
                                     : Text::tr("Click to place %1. Esc stops."))
            .arg(wordsFor(entity_.name));
    }

private:
    /// A wall runs along its own border; anything else fills the rectangle.
    void planRow(Entity entity, Anchor anchor, Cell last) {
        const TileAt from = tileOf(entity.cell);
        TileAt reach = glm::clamp(tileOf(last) - from, -longestDrag, longestDrag);
        if (anchor.type() == AnchorType::Border)
            (anchor.doubledX != 0 ? reach.x : reach.y) = 0;
        forEachIn({0, 0}, glm::abs(reach), [&](const TileAt& step) {
            const TileAt at = from + step * glm::sign(reach);
            entity.cell = {at.x, at.y};
            planned_.push_back(entity);
        });
    }
    void turn() {
        const Recipe* recipe = live_.site() != nullptr ? live_.site()->recipeOf(entity_) : nullptr;
        const std::vector<double> angles = recipe != nullptr ? recipe->angles() : std::vector<double>{0, 90, 180, 270};
        entity_.angle = angles[slot(std::ranges::find(angles, entity_.angle) - angles.begin() + 1) % angles.size()];
        for (Entity& entity : planned_)
            entity.angle = entity_.angle;
    }

    Editor& editor_;
    LiveSite& live_;
    Entity entity_;
    std::optional<Entity> first_; ///< Where the button went down.
    std::vector<Entity> planned_;
};

class LocationTool final : public Tool {
public:
    LocationTool(Editor& editor, LiveSite& live, Location location)
        : editor_(editor), live_(live), location_(std::move(location)) {}

    void move(const Pointer& pointer) override {
        const auto at = pointedAt(live_.site(), pointer);
        onMap_ = at.has_value();
        location_.cell = cellAt(at.value_or(Vec2(0)));
    }
    void press(const Pointer& pointer) override {
        move(pointer);
        if (onMap_ && editor_.perform(putLocation(editor_.bench(), *live_.site(), location_)))
            editor_.setTool(nullptr);
    }
    [[nodiscard]] Overlay overlay() const override {
        const Site* site = live_.site();
        if (!onMap_ || site == nullptr)
            return {};
        const bool wet = site->terrain().tile(tileOf(location_.cell)).wet();
        return {.lines = {squareAbout(*site, location_.cell, location_.radius(), wet ? Tone::Invalid : Tone::Valid)}};
    }
    [[nodiscard]] Text hint() const override { return Text::tr("Click to place %1. Esc stops.").arg(location_.name); }

private:
    Editor& editor_;
    LiveSite& live_;
    Location location_;
    bool onMap_ = false;
};

class ChoosingTool final : public Tool {
public:
    ChoosingTool(Editor& editor, LiveSite& live, Chosen& chosen, std::function<void()> told)
        : editor_(editor), live_(live), chosen_(chosen), told_(std::move(told)) {}

    void press(const Pointer& pointer) override {
        const Site* site = live_.site();
        if (site == nullptr)
            return;
        const std::optional<EntityHit> hit = pickEntity(*site, pointer.ray());
        const std::optional<Vec2> ground = pointedAt(site, pointer);
        if (hit)
            chosen_ = {hit->id, site->find(hit->id)->cell};
        else if (ground) // A placed submodel has no model of its own to hit, so it goes by its tile.
            chosen_ = {site->anchors().occupant(berthOf(cellAt(*ground), Slot::Object)), cellAt(*ground)};
        else
            chosen_ = {};
        told_();
    }
    [[nodiscard]] Overlay overlay() const override {
        Overlay overlay{.ghostTone = Tone::Accent};
        const Site* site = live_.site();
        if (site == nullptr)
            return overlay;
        for (const auto& [id, place] : site->locations()) {
            const Tone tone = id == chosen_.id ? Tone::Accent : Tone::Neutral;
            const bool unknown = place.archaeology && !place.archaeology->discovered;
            overlay.lines.push_back(squareAbout(*site, place.cell, place.radius(), tone));
            overlay.labels.push_back(
                {overlay.lines.back().points[2],
                 unknown ? Text::tr("%1 (undiscovered)").arg(place.name) : Text::verbatim(place.name), tone});
        }
        if (const Entity* entity = site->find(chosen_.id))
            addGhost(overlay, editor_.document().catalog(), *site, *entity);
        if (chosen_.tile) {
            overlay.lines.push_back(squareAbout(*site, *chosen_.tile, 0, Tone::Accent));
            addLeaks(overlay, live_, *chosen_.tile);
        }
        return overlay;
    }
    [[nodiscard]] std::vector<ToolSwitch> switches() override {
        return {{'X', Text::tr("Remove"), false, [this] {
                     if (live_.site() != nullptr)
                         editor_.perform(removeFromSite(editor_.bench(), *live_.site(), chosen_.id));
                 }}};
    }
    [[nodiscard]] Text hint() const override { return Text::tr("Click something on the map to see and change it."); }

private:
    Editor& editor_;
    LiveSite& live_;
    Chosen& chosen_;
    std::function<void()> told_;
};

} // namespace

std::shared_ptr<Tool> entityTool(Editor& editor, LiveSite& live, Entity entity) {
    return std::make_shared<EntityTool>(editor, live, std::move(entity));
}

std::shared_ptr<Tool> locationTool(Editor& editor, LiveSite& live, Location location) {
    return std::make_shared<LocationTool>(editor, live, std::move(location));
}

std::shared_ptr<Tool> choosingTool(Editor& editor, LiveSite& live, Chosen& chosen, std::function<void()> told) {
    return std::make_shared<ChoosingTool>(editor, live, chosen, std::move(told));
}

void travelTo(Editor& editor, LiveSite& live, const NodeId& destination) {
    World& world = live.world();
    if (live.site() == nullptr)
        return;
    const NodeId here = world.scene()->id;
    if (const WorldScene* scene = world.findScene(destination)) {
        // Out of a dungeon, one arrives before its stairs.
        const Site there(editor.environment(), world.terrainOf(scene->map));
        std::optional<TileAt> arrival;
        for (const auto& [id, place] : there.locations())
            if (place.dungeon && dungeonSceneOf(id) == here)
                arrival = tileOf(place.cell + (place.dungeon->entrance + Cell{0, -2}).turned(place.angle));
        world.show(destination, arrival);
    } else if (world.findScene(dungeonSceneOf(destination)) != nullptr ||
               editor.perform(digDungeon(editor.bench(), *live.site(), destination))) {
        world.show(dungeonSceneOf(destination));
    }
}

} // namespace trunnion::site
