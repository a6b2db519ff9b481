#include "core/world/brush.h"
#include "tests/terrain/grounds.h"
#include "ui/terrain/terrain_patches.h"

#include <random>

namespace trunnion::test {

/// The patches that are kept from frame to frame, against those of a terrain that is seen for the first time.
class PatchesTest : public QObject {
    Q_OBJECT

    static std::vector<Prop> propsOf(TerrainPatches& patches, const Terrain& terrain) {
        std::vector<Prop> props;
        patches.addProps(terrain, MapLayer::Landscape, {{.distance = 60'000, .picture = {1280, 800}}}, props);
        return props;
    }

    static bool lookAlike(const Prop& first, const Prop& second) {
        const Surface& a = first.appearance->surfaces.front();
        const Surface& b = second.appearance->surfaces.front();
        return first.pose == second.pose && a.finish.image == b.finish.image &&
               std::ranges::equal(a.mesh->vertices, b.mesh->vertices, {}, &SurfaceVertex::point, &SurfaceVertex::point);
    }

private Q_SLOTS:
    void keptPatchesFollowEveryDab() {
        Terrain terrain = generated(200, {.seed = 3});
        TerrainPatches kept;
        propsOf(kept, terrain);
        std::mt19937 random(11);
        // Beside the rims of patches and chunks, where a neighbour's shading changes too.
        const auto nearARim = [&] { return static_cast<int>(random() % 7 * 32 + random() % 7) - 3; };
        for (int turn = 0; turn < 40; ++turn) {
            dab(terrain, {.radius = turn % 4 == 0 ? 9.0 : 0.75, .strength = 1},
                terrain.centreOf({nearARim(), nearARim()}));
            TerrainPatches fresh;
            QVERIFY(std::ranges::equal(propsOf(kept, terrain), propsOf(fresh, terrain), lookAlike));
        }
    }

    void aTileInsideOnePatchRebuildsOnlyThat() {
        Terrain terrain = generated(200, {.seed = 3});
        TerrainPatches patches;
        const std::vector<Prop> before = propsOf(patches, terrain);
        QVERIFY(before.size() > 9);
        ++terrain.edit({110, 110}).ground;
        QCOMPARE(std::ranges::count_if(propsOf(patches, terrain),
                                       [&](const Prop& prop) { return std::ranges::count(before, prop) == 0; }),
                 1);
    }
};

TRUNNION_SUITE(PatchesTest);

} // namespace trunnion::test

#include "patches_test.moc"
