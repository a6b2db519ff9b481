#include "core/world/world.h"

#include "core/world/records.h"
#include "core/world/tile_budget.h"

namespace trunnion {
namespace {

const Node& subjectOf(const Change& change) {
    return *(change.after ? change.after : change.before);
}

bool isRecord(const Change& change) {
    return subjectOf(change).kind == NodeKind::Record;
}

} // namespace

World::World(const Environment& environment)
    : environment_(environment),
      following_(environment.applied.connect([this](const ChangeSet& changes) { follow(changes); })) {
    ChangeSet all;
    for (const auto& [sequence, node] : environment.childrenOf(settingsId()))
        all.push_back({nullptr, node});
    follow(all);
}

const WorldScene* World::findScene(const NodeId& id) const {
    const auto found = std::ranges::find(scenes_, id, &WorldScene::id);
    return found == scenes_.end() ? nullptr : &*found;
}

TerrainPtr World::terrainOf(const NodeId& map) const {
    const auto found = terrains_.find(map);
    return found == terrains_.end() ? nullptr : found->second;
}

TerrainPtr World::terrain() const {
    return scene() != nullptr ? terrainOf(scene()->map) : nullptr;
}

void World::show(const NodeId& scene, std::optional<TileAt> arrival) {
    shown_ = scene;
    arrival_ = arrival;
    preview_ = nullptr;
    land_ = nullptr;
    sceneShown();
    changed();
}

void World::preview(TerrainPtr terrain) {
    preview_ = std::move(terrain);
    changed();
}

std::shared_ptr<const TerrainLand> World::land() const {
    if (const TerrainPtr ground = terrain(); ground && !land_) {
        const auto land = std::make_shared<TerrainLand>(*ground, solidSource_ ? solidSource_(*ground) : Obstacles());
        land->gravity = scene()->rules.gravity;
        land->timeScale = scene()->rules.timeScale;
        const std::optional<TileAt> start = !arrival_ && playerStart ? playerStart() : arrival_;
        land->arrival = start ? ground->centreOf(*start) : land->clearingNear(Vec2(0));
        land_ = land;
    }
    return land_;
}

void World::setSolidSource(SolidSource source) {
    solidSource_ = std::move(source);
    land_ = nullptr;
}

void World::follow(const ChangeSet& changes) {
    if (std::ranges::none_of(changes, isRecord))
        return;
    std::set<NodeId> reloaded;
    for (const Change& change : changes) {
        faults_.erase(change.id());
        if (isRecord(change) && subjectOf(change).type.text() == record_type::map)
            reloaded.insert(change.id());
    }
    if (!reloaded.empty())
        loadMaps(reloaded);
    for (const Change& change : changes)
        if (subjectOf(change).type.text() == record_type::chunk && !reloaded.contains(mapOfId(change.id())))
            loadChunk(change);
    scenes_.clear();
    loadScenes();
    preview_ = nullptr;
    land_ = nullptr;
    if (scene() == nullptr)
        show(scenes_.empty() ? NodeId() : scenes_.front().id);
    else
        changed();
}

void World::loadScenes() {
    for (const NodePtr& record : recordsOf(environment_, record_type::scene)) {
        Result<WorldScene> scene = readScene(*record);
        if (scene && !terrains_.contains(scene->map))
            scene = refuse(Text::tr("There is no map \"%1\".").arg(scene->map.text()));
        faults_.erase(record->id);
        if (scene)
            scenes_.push_back(*scene);
        else
            faults_[record->id] = unreadable(*record, scene.error());
    }
}

void World::loadMaps(const std::set<NodeId>& ids) {
    std::erase_if(terrains_, [&](const auto& entry) { return ids.contains(entry.first); });
    TileBudget budget;
    for (const auto& [id, terrain] : terrains_)
        std::ignore = budget.spend(terrain->map());
    for (const NodePtr& record : recordsOf(environment_, record_type::map)) {
        if (!ids.contains(record->id))
            continue;
        const Result<Map> map = readMap(*record);
        if (const Result<> fits = map.and_then([&](const Map& read) { return budget.spend(read); }))
            terrains_[record->id] = std::make_shared<Terrain>(*map);
        else
            faults_[record->id] = unreadable(*record, fits.error());
    }
    for (const NodePtr& chunk : recordsOf(environment_, record_type::chunk))
        if (ids.contains(mapOfId(chunk->id)))
            loadChunk({nullptr, chunk});
}

void World::loadChunk(const Change& change) {
    const auto found = terrains_.find(mapOfId(change.id()));
    if (found == terrains_.end())
        return;
    // Those who hold the terrain keep it as it was.
    if (found->second.use_count() > 1)
        found->second = std::make_shared<Terrain>(*found->second);
    if (const Result<> read = readChunk(subjectOf(change), !change.after, *found->second); !read && change.after)
        faults_[change.id()] = unreadable(*change.after, read.error());
}

} // namespace trunnion
