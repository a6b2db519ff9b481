#include "core/world/brush.h"

#include "core/world/world_edits.h"

namespace trunnion {
namespace {

/// As shares of the brush's radius.
constexpr double risePerDab = 0.08;
constexpr double dabSpacing = 0.25;

Millimetres meanAround(const Terrain& terrain, const TileAt& at) {
    Millimetres sum = 0;
    forEachIn(at - 1, at + 1, [&](const TileAt& each) { sum += terrain.altitude(each); });
    return sum / 9;
}

/// Where the brush would take a tile at its full strength.
Millimetres goalOf(const Terrain& terrain, const Brush& brush, const TileAt& at, Millimetres level) {
    if (brush.kind == BrushKind::Smooth)
        return meanAround(terrain, at);
    if (brush.kind == BrushKind::Flatten)
        return level;
    const Millimetres rise =
        risePerDab * brush.radius * terrain.map().tileSize * (1 - terrain.biome(at).geology.hardness / 2);
    return terrain.altitude(at) + (brush.kind == BrushKind::Raise ? rise : -rise);
}

Polyline circleOn(const Terrain& terrain, const Vec2& middle, Millimetres radius) {
    constexpr int sides = 48;
    Polyline circle{.tone = Tone::Accent};
    for (int i = 0; i <= sides; ++i) {
        const Vec2 point = middle + radius * Vec2(std::cos(2 * pi * i / sides), std::sin(2 * pi * i / sides));
        circle.points.emplace_back(point, terrain.footingAt(point).height);
    }
    return circle;
}

class BrushTool final : public Tool {
public:
    BrushTool(Editor& editor, World& world, const Brush& brush)
        : editor_(editor), world_(world), brush_(brush),
          // An undo, or another scene, takes the ground from under a stroke.
          following_(world.changed.connect([this] {
              if (world_.shownTerrain() != stroke_)
                  stroke_ = nullptr;
          })) {}
    ~BrushTool() override { abandon(); }

    void press(const Pointer& pointer) override {
        abandon();
        move(pointer);
        if (!point_)
            return;
        stroke_ = std::make_shared<Terrain>(*world_.terrain());
        lastDab_ = *point_;
        dab(*stroke_, brush_, lastDab_);
        world_.preview(stroke_);
    }

    void move(const Pointer& pointer) override {
        // The ground as it was, so that the brush does not climb what it raises.
        const TerrainPtr terrain = world_.terrain();
        point_ = terrain ? terrain->hit(pointer.ray()) : std::nullopt;
        if (!stroke_ || !point_)
            return;
        const Millimetres spacing = dabSpacing * brush_.radius * terrain->map().tileSize;
        while (glm::length(Vec2(*point_ - lastDab_)) >= spacing) {
            lastDab_ += Vec3(glm::normalize(Vec2(*point_ - lastDab_)) * spacing, 0);
            dab(*stroke_, brush_, lastDab_);
        }
        world_.preview(stroke_);
    }

    void release(const Pointer& /*pointer*/) override {
        if (const TerrainPtr stroke = std::exchange(stroke_, nullptr)) {
            editor_.perform(
                changeTiles(editor_.bench(), *world_.scene(), *world_.terrain(), *stroke, nameOf(brush_.kind)));
            world_.preview(nullptr);
        }
    }

    bool cancel() override { return abandon(); }

    [[nodiscard]] Overlay overlay() const override {
        const TerrainPtr terrain = world_.shownTerrain();
        if (!terrain || !point_)
            return {};
        return {.lines = {circleOn(*terrain, *point_, brush_.radius * terrain->map().tileSize)}};
    }

    [[nodiscard]] Text hint() const override {
        return Text::tr("%1: drag over the ground. Esc puts the brush away.").arg(nameOf(brush_.kind));
    }

private:
    bool abandon() {
        if (!std::exchange(stroke_, nullptr))
            return false;
        world_.preview(nullptr);
        return true;
    }

    Editor& editor_;
    World& world_;
    const Brush& brush_;
    std::optional<Vec3> point_;
    std::shared_ptr<Terrain> stroke_;
    Vec3 lastDab_{0}; ///< At the height where the stroke began.
    Subscription following_;
};

class ModelPlacingTool final : public Tool {
public:
    ModelPlacingTool(Editor& editor, const World& world) : editor_(editor), world_(world) {}

    void release(const Pointer& pointer) override {
        const TerrainPtr terrain = world_.terrain();
        const std::optional<Vec3> point = terrain ? terrain->hit(pointer.ray()) : std::nullopt;
        if (!point || !editor_.perform(putModelOn(editor_.bench(), *terrain, *point)))
            return;
        editor_.reveal(Box{*point, *point}.grown(terrain->map().tileSize / 4));
        editor_.setTool(nullptr);
    }

    [[nodiscard]] Text hint() const override { return Text::tr("Click the ground where the model is to stand."); }

private:
    Editor& editor_;
    const World& world_;
};

} // namespace

Text nameOf(BrushKind kind) {
    const std::array names{Text::tr("Raise"), Text::tr("Lower"), Text::tr("Smooth"), Text::tr("Flatten"),
                           Text::tr("Paint")};
    return names[slot(kind)];
}

Fields fieldsOf(Brush& brush) {
    return {field("radius", Text::tr("Radius, tiles"), brush.radius, 0.75, 64),
            field("strength", Text::tr("Strength"), brush.strength, 0.01, 1)};
}

void dab(Terrain& terrain, const Brush& brush, const Vec3& point) {
    const Terrain before = terrain;
    const Map& map = terrain.map();
    const Vec2 middle = map.toTiles(point);
    forEachIn(glm::ceil(middle - brush.radius), glm::floor(middle + brush.radius), [&](const TileAt& at) {
        const double outwards = glm::distance(Vec2(at), middle) / brush.radius;
        if (outwards > 1 || !map.contains(at))
            return;
        // Flattening has a broad middle, so that it leaves a level track.
        const double core = brush.kind == BrushKind::Flatten ? 0.6 : 0;
        const double weight = brush.strength * (1 - glm::smoothstep(core, 1.0, outwards));
        if (brush.kind == BrushKind::Paint)
            terrain.edit(at).biome = std::min<std::size_t>(brush.biome, terrain.map().biomes.size() - 1);
        else
            terrain.edit(at).ground =
                terrain.levelOf(glm::mix(before.altitude(at), goalOf(before, brush, at, point.z), weight));
    });
}

std::shared_ptr<Tool> brushTool(Editor& editor, World& world, const Brush& brush) {
    return std::make_shared<BrushTool>(editor, world, brush);
}

std::shared_ptr<Tool> modelPlacingTool(Editor& editor, const World& world) {
    return std::make_shared<ModelPlacingTool>(editor, world);
}

} // namespace trunnion
