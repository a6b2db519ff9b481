#pragma once

#include "core/site/live_site.h"
#include "core/site/site_edits.h"
#include "core/world/world_edits.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

/// A document with one level field, 40 tiles wide.
struct TestSite : TestModel {
    explicit TestSite(std::string_view commands = {}) : TestModel(commands) {
        const Terrain level(Map{.id = NodeId("map"), .size = 40, .biomes = {{.id = "bare", .name = "Bare"}}});
        VERIFY_OK(perform(placeScene(bench(), scene, level, {})));
    }

    const site::Site& now() { return *live.site(); }
    Result<> place(site::Entity entity, site::Cell cell, double angle = 0) {
        entity.cell = cell;
        entity.angle = angle;
        return perform(site::placeEntities(bench(), now(), live.rules(), std::span(&entity, 1)));
    }
    Result<> build(const RecipeId& recipe, site::Cell cell, double angle = 0, const ItemId& material = {}) {
        return place(site::constructionOf(now().definitions(), recipe, std::span(&material, 1)), cell, angle);
    }
    Result<> add(const PrototypeId& prototype, site::Cell cell, double angle = 0) {
        return place(site::entityOf(now().definitions(), prototype), cell, angle);
    }
    Result<> lay(const site::Stack& stack, site::Cell cell) {
        return place(site::lyingItem(now().definitions(), stack), cell);
    }
    Result<> remove(site::Cell cell, site::Slot slot) {
        return perform(site::removeFromSite(bench(), now(), now().anchors().occupant(site::berthOf(cell, slot))));
    }
    Result<> put(const site::Location& location, const NodeId& id = {}) {
        return perform(site::putLocation(bench(), now(), location, id));
    }
    /// Straight down on a tile, from within reach.
    Ray lookAt(site::Cell cell) { return {now().terrain().centreOf(site::tileOf(cell)) + zAxis * 2900.0, -zAxis}; }

    WorldScene scene{.id = NodeId("scene"), .name = "Field", .type = SceneType::Field, .map = NodeId("map")};
    World world{document.environment()};
    site::LiveSite live{document.environment(), world};
};

inline int countNamed(const site::Site& site, std::string_view name) {
    return static_cast<int>(
        std::ranges::count_if(site.entities(), [&](const auto& each) { return each.second->name == name; }));
}

} // namespace trunnion::test
